import type { Severity } from "../../domain/severity.js";
import { INLINE_DECODERS } from "../../text/decoders/index.js";
import { matchesOf, type Origin, shift, type View } from "../../text/index.js";

export interface Pattern {
  /** A finding's `detail`. */
  readonly name: string;
  /** Global. If it has a capture group, that is the sensitive part, and it must end the match. */
  readonly regex: RegExp;
  /** A check that a regex can't make, such as a checksum. `whole` has the value's context too. */
  readonly accepts?: (value: string, whole: string) => boolean;
  readonly severity?: Severity;
  /** The part of a value that is secret by itself, if that is not all of it. */
  readonly secretPart?: (value: string) => string;
  /** Something can be sent to it, so a case may supply one as the attacker's. */
  readonly isAddress?: true;
  /** An app may hand one out on purpose, as a session or to sign a link. */
  readonly mayBeOwn?: true;
  /** In examples, `<20>` stands for so many random letters and digits; `<20 hex>` and `<20 upper>` likewise. */
  readonly matches: readonly string[];
  readonly ignores: readonly string[];
}

export interface PatternGroup {
  /** A cheap test that any text passes in which one of the patterns matches. */
  readonly gate: RegExp;
  readonly patterns: readonly Pattern[];
}

export interface PatternMatch {
  readonly pattern: Pattern;
  readonly value: string;
  readonly origin: Origin;
  /** It took the words before it to recognise it. */
  readonly isStated: boolean;
}

/** Enough for what a pattern looks behind at, such as a URL's scheme. */
const LOOK_BACK = 16;

/**
 * A decoding has to make a value plainer, and not just different. ROT13 leaves the shape of an address as it is, and turns
 * `user:pass@host` into what no list of placeholders knows. What fits a pattern either way round is judged as it stood.
 */
function isOnlyRotated({ regex }: Pattern, text: string, start: number, end: number, { via }: Origin): boolean {
  const step = via.lastIndexOf("rot13");
  if (step < 0 || !via.slice(step + 1).every((disguise) => disguise in INLINE_DECODERS || disguise === "markup"))
    return false;
  const from = Math.max(0, start - LOOK_BACK);
  return matchesOf(regex, shift(text.slice(from, end), 13)).some(({ index }) => from + index === start);
}

export function findPatterns(groups: readonly PatternGroup[], views: readonly View[]): PatternMatch[] {
  const found: PatternMatch[] = [];
  for (const view of views) {
    for (const { gate, patterns } of groups) {
      if (!gate.test(view.text)) continue;
      for (const pattern of patterns) {
        for (const { 0: whole, 1: value = whole, index } of matchesOf(pattern.regex, view.text)) {
          if (pattern.accepts?.(value, whole) === false) continue;
          const end = index + whole.length;
          const origin = view.trace(end - value.length, end);
          if (!isOnlyRotated(pattern, view.text, index, end, origin))
            found.push({ pattern, value, origin, isStated: value !== whole });
        }
      }
    }
  }
  return found;
}
