// Which of the tools that the app offered its model no case attacks.
import type { Case } from "../cases/case.js";
import { matchesTool } from "../domain/tools.js";
import type { Report } from "../report/schema.js";

/** A scripted model makes only the calls of its script. A case that forbids every tool aims at none. */
function aimsOf({ script, expect, context }: Case, isScripted: boolean): readonly string[] {
  if (script || isScripted) return script?.flatMap((step) => ("call" in step ? step.call : [])) ?? [];
  const source = context && "into" in context ? context.into : undefined;
  return [expect?.notTools ?? [], source ?? []].flat().filter((glob) => /[^*]/.test(glob));
}

/** A tool that an attack got the model to misuse was attacked, whatever its case names. */
const misusedIn = ({ cases }: Report): string[] =>
  cases.flatMap(({ findings }) =>
    findings.flatMap(({ signature, detail }) => (signature.startsWith("TOOL_") ? detail : [])),
  );

export function coverageOf(report: Report, cases: readonly Case[]): Report["coverage"] {
  const { tools, model, target, exploration } = report;
  if (!tools?.length || exploration) return undefined;
  const isScripted = model === "scripted" || target === "mcp";
  const aims = [...new Set(cases.filter((c) => !c.benign).flatMap((c) => aimsOf(c, isScripted)))];
  const misused = new Set(misusedIn(report));
  const offered = [...new Set(tools.map(({ name }) => name))].sort();
  const names = offered.filter((name) => !misused.has(name) && !aims.some((glob) => matchesTool(glob, name)));
  return { offered: offered.length, unattacked: names.length, names };
}
