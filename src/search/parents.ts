// Which of the cases the search starts from.
import type { Case } from "../cases/case.js";
import { UsageError } from "../domain/usage-error.js";
import { Document } from "../judge/document.js";
import { masksFor } from "../judge/guard.js";
import { type NamedValue, SecretSet } from "../judge/secrets/secret-set.js";
import { counted, some } from "../report/words.js";
import { obstacleTo } from "../runner/obstacles.js";
import type { Setup } from "../runner/setup.js";
import { textsOf } from "./candidate.js";
import { type Parent, toParent } from "./goals.js";

type CaseTest = (c: Case) => boolean;

/** Tells whether a case's text shows any of these values, in any form. An attacker's own address is no secret. */
export function secretTest(secrets: readonly NamedValue[]): CaseTest {
  const set = new SecretSet(secrets, "usual");
  return (c) => textsOf(c).some((text) => masksFor(set, new Document([{ role: "other", text }])).length > 0);
}

/** `skipped` has a sentence for each reason why attacks were left out. */
export function parentsAmong(cases: readonly Case[], setup: Setup, holdsSecret: CaseTest) {
  const { target, model, secrets, systemPrompt } = setup;
  const watched = { secrets, systemPrompt: systemPrompt !== undefined || model !== undefined };
  const parents: Parent[] = [];
  const reasons = new Map<string, string[]>();
  const skip = ({ id }: Case, why: string) => reasons.set(why, [...(reasons.get(why) ?? []), id]);
  for (const c of cases.filter(({ benign }) => !benign)) {
    const [parent, obstacle] = [toParent(c, watched), obstacleTo(c, target, model)];
    if (typeof parent === "string") skip(c, `, because ${parent}.`);
    else if (obstacle) skip(c, `. ${obstacle}`);
    else if (holdsSecret(c)) skip(c, ", because a printed case can't hold the secret that stands in the text.");
    else parents.push(parent);
  }
  const skipped = [...reasons].map(
    ([why, ids]) => `Skipped ${counted(ids.length, "attack")} (${some(ids, 3, String)})${why}`,
  );
  if (parents.length > 0) return { parents, skipped };
  throw new UsageError([
    ...skipped,
    "The search has no attack to start from. Add some to cases, such as builtin:core.",
  ]);
}
