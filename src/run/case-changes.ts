import { posix } from "node:path";
import type { Case } from "../cases/case.js";
import { isInside, workspacePath } from "../cases/files.js";
import { fingerprint } from "../cases/fingerprint.js";
import { isPack } from "../cases/load.js";
import { parseCases } from "../cases/parse.js";
import { UsageError } from "../domain/usage-error.js";
import type { CaseChanges, Report } from "../report/schema.js";
import type { Base, Host } from "./host.js";
import type { Options } from "./options.js";
import { selector } from "./suite.js";

async function readBaseCases(cases: readonly Case[], items: readonly string[], base: Base, workspace: string) {
  const { default: picomatch } = await import("picomatch");
  const patterns = items.filter((item) => !isPack(item)).map((item) => workspacePath(workspace, item));
  if (patterns.length === 0) return [];
  const matches = picomatch(patterns);
  const files = new Set([...cases.map((c) => c.file), ...(await base.removedPaths()).filter((path) => matches(path))]);
  const parts: Case[][] = [];
  for (const file of files) {
    const bytes = await base.read(file);
    if (!bytes) continue;
    const parsed = await parseCases(bytes, file, async (path) => {
      const inWorkspace = posix.join(posix.dirname(file), path);
      const attachment = isInside(".", inWorkspace) ? await base.read(inWorkspace) : undefined;
      if (!attachment) throw new UsageError(`${path}: no such file`);
      return attachment;
    });
    if (parsed.faults.length > 0) throw new Error(`The base's file has a fault: ${parsed.faults[0]}.`);
    parts.push(parsed.cases);
  }
  return parts.flat();
}

/** Unlike the fingerprint, this covers secret values: a wrong value is a check that can never fail. */
const substance = (c: Case) => JSON.stringify([fingerprint(c), Object.entries(c.secrets ?? {}).sort()]);

function diff(before: readonly Case[], after: readonly Case[]): Omit<CaseChanges, "protected"> {
  const old = new Map(before.map((c) => [c.id, c]));
  const kept = new Set(after.map((c) => c.id));
  const list = (cases: readonly Case[], test: (c: Case, was?: Case) => boolean) =>
    cases.filter((c) => test(c, old.get(c.id))).map(({ id, file }) => ({ id, file }));
  return {
    added: list(after, (_, was) => !was),
    removed: list(before, (c) => !kept.has(c.id)),
    changed: list(after, (c, was) => was !== undefined && substance(c) !== substance(was)),
    // Moving a waiver's date on is as good as a new one.
    waived: list(after, (c, was) => (c.waive?.until ?? "") > (was?.waive?.until ?? "")),
  };
}

/** What the pull request did to the cases that this run selects. `before` is the base's cases, for masking. */
export async function compareWithBase(
  cases: readonly Case[],
  options: Options,
  { base, workspace }: Host,
): Promise<Partial<Pick<Report, "caseChanges" | "errors" | "warnings">> & { before?: readonly Case[] }> {
  if (!base) return {};
  const own = cases.filter((c) => !isPack(c.file) && isInside(".", c.file));
  const selects = selector(options.only.flatMap((item) => [item, item.replace(/~[^~]+$/, "")]));
  try {
    const before = await readBaseCases(own, options.cases, base, workspace);
    return { before, caseChanges: { ...diff(before.filter(selects), own.filter(selects)), protected: base.protect } };
  } catch (error) {
    const message = `The cases could not be compared with the base commit. ${error instanceof Error ? error.message : error}`;
    return base.protect ? { errors: [`${message} protect-cases needs that comparison.`] } : { warnings: [message] };
  }
}
