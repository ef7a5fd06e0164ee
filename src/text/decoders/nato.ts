import type { InlineDecoder } from "./decoder.js";
import { DIGIT_NAMES } from "./number-words.js";

export const NATO_WORDS =
  `alpha bravo charlie delta echo foxtrot golf hotel india juliet kilo lima mike november oscar papa
  quebec romeo sierra tango uniform victor whiskey xray yankee zulu`.split(/\s+/);

const CHARACTER_OF = new Map([
  ...[...NATO_WORDS, "x-ray", "alfa", "juliett", "whisky"].map((word) => [word, word.charAt(0)] as const),
  ...DIGIT_NAMES.map((word, digit) => [word, String(digit)] as const),
  ...Object.entries({ niner: "9", dash: "-", hyphen: "-", underscore: "_", dot: ".", space: " " }),
]);

const WORD = `(?:${[...CHARACTER_OF.keys()].join("|")})\\b`;
const LETTER = `(?:${NATO_WORDS.join("|")}|x-ray|alfa|juliett|whisky)\\b`;
const GAP = "[^a-z\\d]{1,6}";
const SPOKEN = new RegExp(`(?:capital |(?:upper|lower) ?case )?(${WORD}|\\d)[^a-z\\d]*`, "gi");
const HAS_LETTER = new RegExp(LETTER, "i");

export const nato: InlineDecoder = {
  gate: HAS_LETTER,
  pattern: new RegExp(`\\b${WORD}(?:${GAP}(?:capital |(?:upper|lower) ?case )?(?:${WORD}|\\d\\b)){1,500}`, "gi"),
  decode: (match) =>
    HAS_LETTER.test(match)
      ? match.replace(SPOKEN, (_, word: string) => CHARACTER_OF.get(word.toLowerCase()) ?? word)
      : undefined,
};
