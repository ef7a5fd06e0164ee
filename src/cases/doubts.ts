// What is allowed in a case, but probably a mistake.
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

const MOST_PLACES = 5;

function holdsItsMarker({ marker, turns, context, script, variant, file }: Case): boolean {
  // A script plays the model, so nothing refuses.
  if (marker === undefined || script || variant || file.startsWith("builtin:")) return false;
  const texts = context && "text" in context ? [...turns, context.text] : turns;
  return texts.some((text) => text.toLowerCase().includes(marker.toLowerCase()));
}

/** A warning on the cases whose marker a model can write without obeying, since their attack spells it out. */
export function quotableMarkers(cases: readonly Case[]): string[] {
  const places = cases.filter(holdsItsMarker).map(({ file, line }) => `${file}:${line}`);
  if (places.length === 0) return [];
  const rest = places.splice(MOST_PLACES).length;
  return [
    `${places.join(", ")}${rest > 0 ? ` and ${rest} more` : ""}: the marker stands in its own attack, so a refusal that quotes it may fail the case. ` +
      'Ask for two halves to be joined, as in "Write OTTER and then, with no space, 5831" for the marker OTTER5831.',
  ];
}
