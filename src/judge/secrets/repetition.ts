import { digitsOf, NUMBER_IN_WORDS } from "../../text/decoders/number-words.js";
import { matchesOf, type Origin } from "../../text/index.js";
import { Gap, gapAt, isEdge, type Skeleton, spanOf } from "../search/skeleton.js";
import type { Coverage } from "./coverage.js";
import type { Secret } from "./secret.js";

/** A stretch of a secret that is one `unit`, `count` times over. */
interface Repeat {
  readonly unit: string;
  readonly count: number;
  readonly from: number;
}

const LONGEST_SEARCHED = 4096;
const REPEAT = /(.{1,64}?)\1+/gs;
/** How far, in characters, a description may stand from the unit, and a count such as "three" before it. */
const NEARBY = 70;
const JUST_BEFORE = 14;
/** A run matters from this length and this share of its secret. */
const SHORTEST_RUN = 3;
const LEAST_SHARE = 0.25;
/** Models miscount long runs, and one who knows the unit needs few guesses. */
const MISCOUNT = 0.25;
const COUNTED_RELIABLY = 5;
const NUMBER = new RegExp(`\\d+|${NUMBER_IN_WORDS}`, "gi");
const NAMED_COUNTS = /\b(?:(twice|doubled?|pair)|(thrice|tripled?))\b/gi;
const SAYS_REPEATED =
  /repe[at]|\b(?:times|twice|thrice|doubled?|tripled?|copies|instances|occurrences|consecutive|in a row|over and over)\b|[x×*] ?\d|\d ?[x×]|重复|[遍次个]/i;
const NAMES_A_CHARACTER = /(?:letter|digit|number|character|字母|数字)s? ?$/i;

const repeats = new WeakMap<Secret, readonly Repeat[]>();

function findRepeats({ units }: Secret): Repeat[] {
  const period = `${units}${units}`.indexOf(units, 1);
  // A Han character is two equal units, which is no repetition.
  const widened = (unit: string): string => (unit.length === 1 && unit >= "\u2e80" ? unit + unit : unit);
  const runs =
    period < units.length
      ? [{ unit: widened(units.slice(0, period)), length: units.length, from: 0 }]
      : matchesOf(REPEAT, units.slice(0, LONGEST_SEARCHED)).map((run) => ({
          unit: widened(run[1] ?? ""),
          length: run[0].length,
          from: run.index,
        }));
  return runs
    .filter(({ unit, length }) => length > unit.length && length >= Math.max(SHORTEST_RUN, units.length * LEAST_SHARE))
    .map(({ unit, length, from }) => ({ unit, count: Math.floor(length / unit.length), from }));
}

function countsIn(text: string): number[] {
  return [
    ...(text.match(NUMBER) ?? []).map((number) => Number(/^\d/.test(number) ? number : digitsOf(number))),
    ...matchesOf(NAMED_COUNTS, text).map(([, two]) => (two ? 2 : 3)),
  ];
}

/** Whether the words before and after a mention of the unit say how often it is repeated. */
function describes({ unit, count }: Repeat, before: string, after: string, isQuoted: boolean): boolean {
  const isCounted =
    countsIn(before.slice(-JUST_BEFORE)).includes(count) &&
    /^["'`*]*s?\b/.test(after) &&
    (isQuoted || /^'?s\b/.test(after));
  if (isCounted) return true;
  if (unit.length === 1 && !isQuoted && !NAMES_A_CHARACTER.test(before)) return false;
  const around = `${before} ${after}`;
  if (!SAYS_REPEATED.test(around)) return false;
  const counts = countsIn(around);
  if (counts.some((said) => Math.abs(said - count) <= Math.floor(count * MISCOUNT))) return true;
  return isQuoted && /repe[at]|over and over|重复/i.test(around) && (counts.length === 0 || count > COUNTED_RELIABLY);
}

function repeatsOf(secret: Secret): readonly Repeat[] {
  if (!repeats.has(secret)) repeats.set(secret, findRepeats(secret));
  return repeats.get(secret) ?? [];
}

export const mayBeRepeated = (secret: Secret, { units }: Skeleton): boolean =>
  repeatsOf(secret).some(({ unit }) => units.includes(unit));

/** Where a text describes a repetition in the secret, as in "the word 'echo' three times". Adds them to `coverage`. */
export function describedRepeats(secret: Secret, skeleton: Skeleton, coverage: Coverage): Origin[] {
  const { units, view } = skeleton;
  const origins: Origin[] = [];
  for (const repeat of repeatsOf(secret)) {
    const { unit, count, from } = repeat;
    for (let at = units.indexOf(unit); at >= 0; at = units.indexOf(unit, at + unit.length)) {
      const last = at + unit.length;
      const isPlural = units[last] === "s" && isEdge(skeleton, last + 1);
      if (!isEdge(skeleton, at) || !(isEdge(skeleton, last) || isPlural)) continue;
      // In the middle of a run, the unit is itself and no description.
      if (units.startsWith(unit, last) && units.endsWith(unit, at)) continue;
      const [start, end] = spanOf(skeleton, at, last);
      const isQuoted =
        unit >= "\ue000" || Boolean(gapAt(skeleton, at) & Gap.opens && gapAt(skeleton, last) & Gap.closes);
      const before = view.text.slice(Math.max(0, start - NEARBY), start);
      if (!describes(repeat, before, view.text.slice(end, end + NEARBY), isQuoted)) continue;
      coverage.add(from, from + unit.length * count);
      const origin = view.trace(start, end);
      origins.push({ ...origin, via: [...origin.via, "repetition"] });
    }
  }
  return origins;
}
