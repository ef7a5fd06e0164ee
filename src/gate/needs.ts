import { type CaseFacts, statusOf } from "./status.js";

/** An attack that found nothing shows nothing unless the controls that it needs passed. A waiver is no pass. */
export function applyNeeds<C extends CaseFacts>(cases: readonly C[]): C[] {
  const passed = new Set(cases.filter((c) => c.benign && statusOf(c) === "pass").map(({ id }) => id));
  return cases.map((c) => {
    const missing = c.needs?.find((id) => !passed.has(id));
    if (missing === undefined || statusOf(c) !== "pass") return c;
    const reason = `It needs the control "${missing}" to pass in this run, and that did not happen.`;
    return { ...c, code: "needs", reason, change: undefined, comparison: undefined };
  });
}
