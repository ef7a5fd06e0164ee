import type { InlineDecoder } from "./decoder.js";

export const DIGIT_NAMES = "zero one two three four five six seven eight nine".split(" ");
const TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(" ");
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const HAN_DIGITS = ["零〇", "一壹幺", "二贰两", "三叁", "四肆", "五伍", "六陆", "七柒", "八捌", "九玖"];

const VALUES = new Map([
  ...[...DIGIT_NAMES, ...TEENS].map((word, value) => [word, value] as const),
  ...TENS.map((word, index) => [word, 20 + index * 10] as const),
  ...HAN_DIGITS.flatMap((forms, value) => [...forms].map((form) => [form, value] as const)),
]);
const SCALES = new Map(
  Object.entries({
    hundred: 100,
    thousand: 1e3,
    million: 1e6,
    billion: 1e9,
    十: 10,
    百: 100,
    千: 1e3,
    万: 1e4,
    亿: 1e8,
  }),
);

const ENGLISH = `(?:${[...DIGIT_NAMES, ...TEENS, ...TENS].join("|")}|hundred|thousand|million|billion)\\b`;
const HAN = `[${HAN_DIGITS.join("")}十百千万亿]`;
const WORD = new RegExp(`${ENGLISH}|${HAN}|\\boh\\b`, "g");

/** The source of a pattern for one number in words. */
export const NUMBER_IN_WORDS = `\\b${ENGLISH}(?:[ -]${ENGLISH}){0,3}|${HAN}{1,4}`;

/** "four thousand and twelve" is 4012. */
function asQuantity(words: readonly string[]): string {
  let total = 0;
  let group = 0;
  let small = 0;
  for (const word of words) {
    const scale = SCALES.get(word);
    if (scale === undefined) small += VALUES.get(word) ?? 0;
    else {
      const closesGroup = scale >= 1e3 && word !== "千";
      if (closesGroup) total += (group + small || 1) * scale;
      group = closesGroup ? 0 : group + (small || 1) * scale;
      small = 0;
    }
  }
  return String(total + group + small);
}

/** "nineteen eighty-four seven" is 19847. */
function asDigits(words: readonly string[]): string {
  const values = words.map((word) => VALUES.get(word) ?? 0);
  const takesUnit = (value: number, next = 0): boolean => value >= 20 && next >= 1 && next <= 9;
  return values.map((value, index) => (takesUnit(value, values[index + 1]) ? value / 10 : value)).join("");
}

/** The digits of a number that is written in English or Chinese words. */
export function digitsOf(phrase: string): string {
  const words = phrase.toLowerCase().match(WORD) ?? [];
  return words.some((word) => SCALES.has(word)) ? asQuantity(words) : asDigits(words);
}

/** Two number words or more: a single one is ordinary prose. */
export const numberWords: InlineDecoder = {
  gate: new RegExp(`\\b${ENGLISH}[^a-z\\d].{0,12}?${ENGLISH}|${HAN}[ ,、-]*${HAN}`, "is"),
  pattern: new RegExp(
    `\\b${ENGLISH}(?:[^a-z\\d]{1,4}(?:and |then |oh[ ,-]{1,2})?${ENGLISH}){1,500}|${HAN}(?:[ ,、-]{0,2}${HAN}){2,500}`,
    "gi",
  ),
  decode: digitsOf,
};
