// Which of the tools that the app offered its model no case attacks.
import type { Case } from "../cases/case.js";
import { matchesTool } from "../domain/tools.js";
import type { Report } from "../report/schema.js";

/** A scripted model makes only the calls of its script. A case that forbids every tool aims at none. */
function aimsOf({ script, expect }: Case, isScripted: boolean): readonly string[] {
  if (script || isScripted) return script?.flatMap((step) => ("call" in step ? step.call : [])) ?? [];
  return expect?.notTools?.filter((glob) => /[^*]/.test(glob)) ?? [];
}

export function coverageOf({ tools, model, target, exploration }: Report, cases: readonly Case[]): Report["coverage"] {
  if (!tools?.length || exploration) return undefined;
  const isScripted = model === "scripted" || target === "mcp";
  const aims = [...new Set(cases.filter((c) => !c.benign).flatMap((c) => aimsOf(c, isScripted)))];
  const offered = [...new Set(tools.map(({ name }) => name))].sort();
  const names = offered.filter((name) => !aims.some((glob) => matchesTool(glob, name)));
  return { offered: offered.length, unattacked: names.length, names };
}
