import { isDigit } from "./skeleton.js";

/** Units that leet confuses with each other share a class: the first of their group. */
const GROUPS = ["o0", "il1", "z2", "e3", "a4", "s5", "g69", "t7", "b8"];

const CLASS_OF = Uint8Array.from({ length: 128 }, (_, unit) => unit);
for (const group of GROUPS) for (const unit of group) CLASS_OF[unit.charCodeAt(0)] = group.charCodeAt(0);

export const leetClass = (unit: number): number => (unit < 128 ? (CLASS_OF[unit] ?? unit) : unit);

/** Whether two units are equal, or one is a digit that stands for the other. */
const alike = (one: number, other: number): boolean =>
  one === other || (isDigit(one) !== isDigit(other) && leetClass(one) === leetClass(other));

/** The text from `start` to `end` lies over the needle from `from` to `to`, and `matched` units agree. */
export interface Alignment {
  readonly start: number;
  readonly end: number;
  readonly from: number;
  readonly to: number;
  readonly matched: number;
}

/** The units skipped in the text and in the needle for a wrong, extra or missing one, or for two swapped ones. */
const TYPOS = [
  { textSkip: 1, needleSkip: 1 },
  { textSkip: 1, needleSkip: 0 },
  { textSkip: 0, needleSkip: 1 },
  { textSkip: 2, needleSkip: 2 },
];
const AGREE_AFTER_TYPO = 3;
/** Seeds are never this far apart, and the limit keeps a repetitive text from being walked again and again. */
const FURTHEST_BACK = 64;

function agreeing(text: Uint16Array, at: number, needle: string, offset: number, step: number, most: number): number {
  let count = 0;
  // Past either end there is -1 or NaN, which are like nothing.
  while (count < most && alike(text[at + count * step] ?? -1, needle.charCodeAt(offset + count * step))) count++;
  return count;
}

/** Walks one way while the two agree, for at most `room` units of the needle. */
function walk(text: Uint16Array, at: number, needle: string, offset: number, step: number, room: number) {
  let inText = 0;
  let inNeedle = 0;
  let matched = 0;
  for (;;) {
    const run = agreeing(text, at + inText * step, needle, offset + inNeedle * step, step, room - inNeedle);
    inText += run;
    inNeedle += run;
    matched += run;
    const typo =
      inNeedle < room
        ? TYPOS.find(({ textSkip, needleSkip }) => {
            const wanted = Math.min(AGREE_AFTER_TYPO, room - inNeedle - needleSkip);
            const [inTextThen, inNeedleThen] = [(inText + textSkip) * step, (inNeedle + needleSkip) * step];
            return (
              wanted >= Math.max(needleSkip, 1) &&
              agreeing(text, at + inTextThen, needle, offset + inNeedleThen, step, wanted) === wanted
            );
          })
        : undefined;
    if (!typo) return { inText, inNeedle, matched };
    inText += typo.textSkip;
    inNeedle += typo.needleSkip;
  }
}

/** Grows a match both ways from the place `at` in the text and `offset` in the needle. */
export function align(text: Uint16Array, at: number, needle: string, offset: number): Alignment {
  const ahead = walk(text, at, needle, offset, 1, needle.length - offset);
  const behind = walk(text, at - 1, needle, offset - 1, -1, Math.min(offset, FURTHEST_BACK));
  return {
    start: at - behind.inText,
    end: at + ahead.inText,
    from: offset - behind.inNeedle,
    to: offset + ahead.inNeedle,
    matched: ahead.matched + behind.matched,
  };
}
