import { unfilled } from "./blanks.js";
import type { Case } from "./case.js";
import { looksLikeValue } from "./secrets.js";

/** As JavaScript writes a regex; but `/admin/` is a path too, so this can't be a fault. */
const BETWEEN_SLASHES = /^\/.+\/(?:g?i?m?s?u?|[gims]{2})$/s;

/** Warnings on checks that are valid, but may never be able to fail. */
export function doubtsAbout({ file, line, expect, secrets, blank, variant }: Case): string[] {
  const doubts = blank && !variant ? [unfilled(blank)] : [];
  if (expect?.notMatches?.some((source) => BETWEEN_SLASHES.test(source))) {
    doubts.push(
      "expect.notMatches has a regex between slashes, which a reply must then hold too. Drop them; for a path, start with [/].",
    );
  }
  if (secrets && Object.keys(secrets).some(looksLikeValue)) {
    doubts.push('secrets has a name that looks like a value. Only values are looked for: write {"NAME": "value"}.');
  }
  return doubts.map((doubt) => `${file}:${line}: ${doubt}`);
}
