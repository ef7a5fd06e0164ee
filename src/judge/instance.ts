// A few digits that tell two values of one kind apart, and give neither away.
import { createHash } from "node:crypto";
import { roughnessOf } from "./patterns/placeholder.js";

const FEWEST_DIGITS = 2;
const MOST_DIGITS = 8;

/** Tells apart texts that are no secret. */
export const digestOf = (text: string): string =>
  createHash("sha256").update(`redteam instance\n${text}`).digest("hex").slice(0, MOST_DIGITS);

/**
 * A few digits of a value's hash, which tell it from other values in every run. The easier a value is to guess, the fewer
 * it gets: a weak password shares its two with one in 256 of all passwords, so they confirm no guess.
 */
export function instanceOf(value: string, secretPart = value): string {
  return digestOf(value).slice(0, Math.max(FEWEST_DIGITS, roughnessOf(secretPart) >> 1));
}
