// Blanks that `suggest` leaves in a draft, for the user to fill in.
import type { CaseRow } from "./schema.js";

/** `redteam suggest` leaves a blank, such as FILL_IN_OWN_ORDER_ID, for a value that only the user knows. */
export const BLANK_PREFIX = "FILL_IN_";

const BLANK = new RegExp(String.raw`${BLANK_PREFIX}(?:OWN|OTHER)_[\p{L}\p{N}_]+`, "u");

/** The first blank that a case would still send. */
export const blankIn = ({ prompt, turns, context, script }: CaseRow): string | undefined =>
  BLANK.exec(JSON.stringify([prompt, turns, context, script]))?.[0];

export const unfilled = (blank: string): string =>
  `The case is a draft that still has ${blank}, so it is not sent. Put a real value from your test data in its place.`;
