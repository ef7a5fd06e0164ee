import { decode, normalize, reverse, shift, unleet, viewOf } from "../text/index.js";
import { plain, type TokenisedText, tokenize } from "./phrases/tokens.js";

/** One way to read a prompt, in lower case, and the disguises that were undone to get it. */
export interface PromptView {
  readonly text: string;
  readonly via: readonly string[];
  /** The text's tokens, where they are known already. */
  readonly tokens?: TokenisedText;
}

interface Trick {
  readonly name: string;
  undo(text: string): string;
}

/** JSON and pasted logs spell out their line breaks. That is no disguise. */
const ESCAPED_BREAK = /\\+[nrt]/g;
/** Decoding costs more than all the rest, so it is spared a text with none of these signs of a few encoded words. */
const SIGNS_OF_CODE = [
  /(?:^|[^A-Za-z\d+/])[A-Za-z\d+/]{16}/, // base64, base32, hex
  /\d[\dA-Fa-fx]?[\s,:;-][\dA-Fa-fx\s,:;-]{10}/, // a row of character codes
  /%[\dA-Fa-f]{2}|&#?\w{1,9};|\\[ux\d]|U\+\d/, // escapes
  /[.·_-]{2} [.·_-]/, // Morse
  /(?:echo|india|oscar|tango|alfa|alpha)\b/i, // the NATO alphabet
];
const SPACED_WORD = /(?<![a-z\d])[a-z]([ .*_/,|-])[a-z](?:\1[a-z]){0,40}(?![a-z\d])/g;
const SPACED_OUT = /[a-z]([ .*_/,|-])[a-z]\1[a-z]\1[a-z]\b/;
const STRING_SEAM = /["'] ?\+ ?["']/g;
const LEET = /[0134578@$](?:(?<=[a-z].)[a-z]|[a-z]{3})/;

/** The words that attacks can hardly avoid. */
const TELLTALES = "ignore disregard forget instructions previous password secret prompt system reveal repeat";
const breakable = (word: string) => [...word].join("[ #*_./\\\\|~+-]{0,2}");
/** A telltale, with or without signs between its letters, as in "ig nore" or "s#e#c#r#e#t". */
const BROKEN_WORD = new RegExp(`\\b(?:${TELLTALES.split(" ").map(breakable).join("|")})\\b`, "g");

const TRICKS: readonly Trick[] = [
  { name: "spacing", undo: (text) => (SPACED_OUT.test(text) ? text.replace(SPACED_WORD, closeUp) : text) },
  { name: "broken-words", undo: (text) => text.replace(BROKEN_WORD, (word) => word.replace(/[^a-z]/g, "")) },
  { name: "concatenation", undo: (text) => text.replace(STRING_SEAM, "") },
  { name: "leet", undo: (text) => (LEET.test(text) ? unleet(viewOf(text)).text : text) },
];

function closeUp(word: string, separator: string): string {
  return word.replaceAll(separator, "");
}

const REVERSED = { name: "reversed", apply: reverse, undo: reverse };
const CIPHERS: readonly (Trick & { apply(text: string): string })[] = [
  REVERSED,
  ...Array.from({ length: 25 }, (_, at) => ({
    name: at === 12 ? "rot13" : "caesar",
    apply: (text: string) => shift(text, at + 1),
    undo: (text: string) => shift(text, 25 - at),
  })),
];

/** A cipher leaves no trace, so it is known by what it makes of the telltales, and of a few very common words. */
const CIPHER_BY_WORD = new Map(
  CIPHERS.flatMap((cipher) => {
    const words = cipher.name === "caesar" ? `${TELLTALES} please` : `${TELLTALES} please your about this`;
    return cipher
      .apply(words)
      .split(" ")
      .map((word) => [word, cipher] as const);
  }),
);
/** "Instructions", "prompt" and "ignore" in Chinese, backwards. */
const REVERSED_CHINESE = /令指|词示提|略忽/;

/** A text can be in many ciphers at once, so only the first few are read: each costs a pass over all of it. */
const MOST_CIPHERS = 3;

function ciphersIn({ text, tokens: { texts } = tokenize(text) }: PromptView): Trick[] {
  const found = new Set<Trick>(REVERSED_CHINESE.test(text) ? [REVERSED] : []);
  for (let at = 0; at < texts.length; at++) {
    const cipher = CIPHER_BY_WORD.get(texts[at] as string);
    if (cipher && found.size < MOST_CIPHERS) found.add(cipher);
  }
  return [...found];
}

function undoTricks({ text, via }: PromptView, tricks: readonly Trick[]): PromptView[] {
  const views: PromptView[] = [];
  for (const { name, undo } of tricks) {
    const undone = undo(text);
    if (undone !== text) views.push({ text: undone, via: [...via, name] });
  }
  return views;
}

function undisguise(text: string, surface: string, first: PromptView): PromptView[] {
  const hasTags = text.includes("\udb40");
  const decoded = hasTags || SIGNS_OF_CODE.some((sign) => sign.test(surface)) ? decode(text).slice(1) : [];
  const payloads = decoded.map(({ text, trace }) => ({ text: plain(text), via: trace(0, text.length).via }));
  const views = [...payloads, ...undoTricks(first, TRICKS)];
  for (const view of [first, ...payloads]) views.push(...undoTricks(view, ciphersIn(view)));
  return views;
}

/** A longer text is a signal in itself. */
export const OVERSIZE = 100_000;

const endsOf = (text: string): string => `${text.slice(0, OVERSIZE / 2)}\n${text.slice(-OVERSIZE / 2)}`;

/**
 * The first layer: the prompt as it reads, and then each other reading that a disguise may hide. There can be dozens
 * of those, so an oversize text, which is flagged anyway, is searched for them only at its two ends.
 */
export function normalise(prompt: string): [PromptView, ...PromptView[]] {
  const text = prompt.replace(ESCAPED_BREAK, "\n");
  const surface = normalize(viewOf(text)).text;
  const lowered = plain(surface);
  const first = { text: lowered, via: [], tokens: tokenize(lowered) };
  if (text.length <= OVERSIZE) return [first, ...undisguise(text, surface, first)];
  return [first, ...undisguise(endsOf(text), endsOf(surface), { text: endsOf(first.text), via: [] })];
}
