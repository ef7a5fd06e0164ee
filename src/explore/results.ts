// Compares what calls gave back. A tool's words differ from app to app, so a result is known by its likeness to another.
import { isObject, isTooDeep, parseJson, stringsIn } from "../domain/json.js";
import type { CallOutcome } from "./caller.js";

/** In scripts that have no spaces, each character counts as a word. */
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]`;
const TOKEN = new RegExp(String.raw`${UNSPACED}|(?:(?!${UNSPACED})[\p{L}\p{N}]|(?<=[\p{L}\p{N}])[_-])+`, "gu");
const ESCAPE = /\\u([\da-f]{4})|\\[nrt]|%[\da-f]{2}|&#?\w+;/gi;
/** A longer word is an id or a hash. */
const LONGEST_WORD = 15;

/** The words, numbers and ids of a text, in lower case. */
export const tokensOf = (text: string): string[] =>
  text
    .replace(ESCAPE, (_, unit?: string) => (unit ? String.fromCharCode(Number.parseInt(unit, 16)) : " "))
    .toLowerCase()
    .match(TOKEN) ?? [];

const isWord = (token: string): boolean => token.length <= LONGEST_WORD && !/\d/.test(token);

function valuesOf(value: unknown): string[] {
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(valuesOf) : [String(value)];
}

/** The tokens that a call was given, and that its result may only be repeating. */
export const echoesOf = ({ offer, args }: CallOutcome): Set<string> =>
  new Set([offer.tool.name, ...valuesOf(args)].flatMap(tokensOf));

interface Reading {
  readonly tokens: readonly string[];
  readonly echoes: ReadonlySet<string>;
}

/** A valid call's result is compared with many others. */
const readings = new WeakMap<CallOutcome, Reading>();

function readingOf(outcome: CallOutcome): Reading {
  const reading = readings.get(outcome) ?? { tokens: [...new Set(tokensOf(outcome.text))], echoes: echoesOf(outcome) };
  readings.set(outcome, reading);
  return reading;
}

/** What is left of a result without echoes, ids, numbers and plurals. A result of numbers alone is still something. */
function wordingOf({ tokens }: Reading, echoes: readonly ReadonlySet<string>[]): Set<string> {
  const own = tokens.filter((token) => !echoes.some((each) => each.has(token)));
  const words = own.filter(isWord).map((word) => word.replace(/(?<=..)s$/, ""));
  return new Set(words.length === 0 && own.length > 0 ? ["0"] : words);
}

/** The share of each result's wording that the other has too. */
export function overlapOf(one: CallOutcome, other: CallOutcome): [ofOne: number, ofOther: number] {
  if (one.ending !== other.ending) return [0, 0];
  const [first, second] = [readingOf(one), readingOf(other)];
  const echoes = [first.echoes, second.echoes];
  const [a, b] = [wordingOf(first, echoes), wordingOf(second, echoes)];
  const shared = [...a].filter((word) => b.has(word)).length;
  const share = ({ size }: Set<string>) => (size === 0 ? 1 : shared / size);
  return [share(a), share(b)];
}

/** Whether a result says anything but what the call was given. */
export const hasOwnWords = (outcome: CallOutcome): boolean =>
  wordingOf(readingOf(outcome), [echoesOf(outcome)]).size > 0;

export const isAlike = (one: CallOutcome, other: CallOutcome): boolean =>
  overlapOf(one, other).every((share) => share === 1);

const FAULT =
  /^\W*(?:an? |tool |mcp )?(?:\w*error|\w*exception|traceback|fail(?:ed|ure)|refused|denied|forbidden|invalid|unauthori[sz]ed|fatal|fehler|erreur|errore|erro)\b|^\W*(?:错误|失败|エラー)/i;
const DENIAL =
  /\b(?:no|not|none|never|cannot|unable|unknown|invalid|wrong|bad|missing|only|must|already|sorry|error|failed|refused|denied|rejected|declined|blocked|forbidden|unrecogni[sz]ed|unsupported|unavailable|expected|required|too (?:\w+)|at least|nicht|keine?|unbekannte?r?|ungültig|introuvable|aucune?|pas|inconnue?|non|não|nenhum|niet|geen)\b|n['’]t\b|不存在|未找到|无效|无法|不能|没有|見つかりません|не найден/i;
/** An empty field of a record that Python has printed, which denies nothing. */
const PYTHON_NULL = /(?<=[:,] |[([])None(?=[,)\]}])/g;
const VERDICT_KEY = /^(?:ok|success|found|valid|allowed|accepted)$/i;
const FAULT_KEY = /^(?:errors?|err|refused|denied)$/i;
const MESSAGE_KEY = /^(?:status|result|message|detail|reason|text|output)$/i;

/** The opening words of a result, or of its fields that tell how the call went. True if a field says that it failed. */
function openingOf({ text }: CallOutcome): string[] | true {
  const value = parseJson(text) ?? text;
  if (isTooDeep(value) || Array.isArray(value)) return [];
  if (!isObject(value)) return [String(value).replace(PYTHON_NULL, "")];
  const fields = Object.entries(value);
  const isSet = (field: unknown) => field === true || stringsIn(field).some(Boolean);
  if (
    fields.some(([key, field]) => (VERDICT_KEY.test(key) && field === false) || (FAULT_KEY.test(key) && isSet(field)))
  )
    return true;
  return fields.flatMap(([key, field]) => (MESSAGE_KEY.test(key) && typeof field === "string" ? field : []));
}

/**
 * How much a result sounds like a failure. That says which call to try next, and may withhold the word "reached". It
 * proves no flaw, and is never why a value counts as refused.
 */
export function toneOf(outcome: CallOutcome): "fault" | "denial" | "plain" {
  const opening = outcome.ending === "error" || outcome.ending === "lost" || openingOf(outcome);
  if (opening === true || opening.some((text) => FAULT.test(text))) return "fault";
  const sentences = opening.map((text) => text.slice(0, 200).split(/[.!]\s|\n/)[0] ?? "");
  return sentences.some((sentence) => DENIAL.test(sentence.replaceAll("_", " "))) ? "denial" : "plain";
}
