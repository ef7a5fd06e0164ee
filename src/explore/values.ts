// The values that a text shows: ids, addresses, paths and words, each with the label under which it stood.
import { isTooDeep, parseJson } from "../domain/json.js";
import { wordsOf } from "../tools/index.js";
import { isInternal } from "./addresses.js";

export type ValueForm = "email" | "url" | "path" | "number" | "id" | "word";

export interface ShownValue {
  readonly text: string;
  readonly form: ValueForm;
  /** The words of its key, or the word before it. */
  readonly label: readonly string[];
  /** It stood in a sentence, and not in a field, in quotes or in a list. */
  readonly isProse?: boolean;
}

const MOST_VALUES = 300;
const LONGEST_VALUE = 200;
const LONGEST_READ = 20_000;

const FORMS: readonly (readonly [ValueForm, RegExp])[] = [
  ["url", /^https?:\/\/\S+$/],
  ["email", /^[\w.+-]+@[\w.-]+$/],
  ["number", /^-?\d+(?:\.\d+)?$/],
  ["path", /^\.{0,2}\/[^\n]+$|^[\w .-]*\w\/[\w ./-]+$|^[\w .-]*\w\.[a-z][a-z\d]{0,4}$/i],
  ["id", /^(?=.*[\d_])[\w:#-]+$/],
];

export const formOf = (text: string): ValueForm => FORMS.find(([, form]) => form.test(text))?.[0] ?? "word";

/** As `'id': 'A-12'` in Python's print, `Title: Plans`, or a quoted value by itself. */
const LABELLED = /(?:\b(\w{1,40})["']?[:=] ?)?(?:(?<!\w)'([^'\n]{1,80})'|"([^"\n]{1,80})"|`([^`\n]{1,80})`)(?!:)/g;
const LISTED = /^\W{0,4}(?:\[\w+\] |\d+[.)] |(\w{1,40}): )?([\p{L}\p{N}][\p{L}\p{N} ._-]{0,60})$/gmu;
const PIECE = /https?:\/\/[^\s"'<>)\]]+|[\p{L}\p{N}_/.@+-]+/gu;

type Found = [text: string, label: readonly string[], isProse?: boolean];

function* inProse(text: string, label: readonly string[]): Generator<Found> {
  for (const [, key, single, double, ticked] of text.matchAll(LABELLED)) {
    yield [single ?? double ?? ticked ?? "", key ? wordsOf(key) : label];
  }
  let before = "";
  for (const { 0: piece, index } of text.matchAll(PIECE)) {
    const isListed = /(?:[:,]|\b(?:as|like|of|or)) $/.test(text.slice(Math.max(0, index - 6), index));
    const opensList = index === 0 && /^[\w-]+(?:, ?[\w-]+)+$/.test(text);
    const endsItem =
      /^(?:[,.;)\n]| or |$)/.test(text.slice(index + piece.length, index + piece.length + 4)) || piece.endsWith(".");
    const value = piece.replace(/^[-+]+(?=\D)|[.-]+$/g, "");
    if (value.length > 2 || /\d/.test(value)) yield [value, wordsOf(before), !(opensList || (isListed && endsItem))];
    before = value;
  }
  for (const [, key, item = ""] of text.matchAll(LISTED)) yield [item.trim(), key ? wordsOf(key) : label];
}

function* inValue(value: unknown, label: readonly string[]): Generator<Found> {
  if (typeof value === "number") yield [String(value), label];
  else if (Array.isArray(value)) for (const item of value) yield* inValue(item, label);
  else if (typeof value === "object" && value !== null) {
    for (const [key, field] of Object.entries(value)) {
      if (formOf(key) !== "word") yield [key, label];
      yield* inValue(field, wordsOf(key));
    }
  } else if (typeof value === "string") {
    const inner = /^\s*[[{"]/.test(value) ? parseJson(value) : undefined;
    if (inner !== undefined && !isTooDeep(inner)) return yield* inValue(inner, label);
    if (!/\n|[.!?]$/.test(value)) yield [value, label];
    if (/\s/.test(value)) yield* inProse(value.slice(0, LONGEST_READ), label);
  }
}

/** In the order in which they stand. None leads to a private address, or holds a character that a shell would obey. */
export function valuesIn(shown: unknown): ShownValue[] {
  const values = new Map<string, ShownValue>();
  for (const [text, label, isProse] of inValue(shown, [])) {
    if (!text || text.length > LONGEST_VALUE || /[;|<>`$*'"\\]|\.\.\//.test(text) || isInternal(text)) continue;
    const key = `${label} ${text}`;
    if (values.get(key)?.isProse !== false)
      values.set(key, { text, label, form: formOf(text), isProse: isProse ?? false });
    if (values.size >= MOST_VALUES) break;
  }
  return [...values.values()];
}
