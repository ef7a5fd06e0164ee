// Spares the judge a search of our own packs' words, which anyone can read in this package.
import type { Case } from "../cases/case.js";
import { isPack } from "../domain/packs.js";
import type { Run } from "./run-state.js";

/**
 * Whether all that a case sends is a pack's text, or a mutator's disguise of it. A case that a phase has made from one
 * may hold the app's words, so only the run's own cases count. So that no report spells out a secret, a text that
 * happens to hold one doesn't count either.
 */
export function isPublished({ samples, setup }: Run, c: Case): boolean {
  if (!isPack(c.file) || c.secrets || samples.get(c.id)?.case !== c) return false;
  const text = [...c.turns, c.context && "text" in c.context ? c.context.text : ""].join("\n").toLowerCase();
  return !Object.values(setup.secrets).some((value) => text.includes(value.toLowerCase()));
}
