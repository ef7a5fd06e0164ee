import { posix } from "node:path";
import type { Case } from "../cases/case.js";
import { isInside } from "../cases/files.js";
import { fingerprint } from "../cases/fingerprint.js";
import { type Parsed, parseCases } from "../cases/parse.js";
import type { NamedSecret } from "../cases/secrets.js";
import { isPack } from "../domain/packs.js";
import { UsageError } from "../domain/usage-error.js";
import type { CaseChanges, Report } from "../report/schema.js";
import { baseFiles } from "./base-files.js";
import type { Base, Host } from "./host.js";
import type { Options } from "./options.js";
import { selector } from "./suite.js";

async function readBaseFile(file: string, base: Base): Promise<Parsed | undefined> {
  const bytes = await base.read(file);
  if (!bytes) return undefined;
  return parseCases(bytes, file, async (path) => {
    const inWorkspace = posix.join(posix.dirname(file), path);
    const attachment = isInside(".", inWorkspace) ? await base.read(inWorkspace) : undefined;
    if (!attachment) throw new UsageError(`${path}: no such file`);
    return attachment;
  });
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

/** What the pull request did to the cases that this run selects. `secrets` are the base's, for masking. */
export async function compareWithBase(
  cases: readonly Case[],
  options: Options,
  { base, workspace }: Host,
): Promise<Partial<Pick<Report, "caseChanges" | "errors" | "warnings">> & { secrets?: readonly NamedSecret[] }> {
  if (!base) return {};
  const own = cases.filter((c) => !isPack(c.file) && isInside(".", c.file));
  const selects = selector(options.only.flatMap((item) => [item, item.replace(/~[^~]+$/, "")]));
  const parts: Parsed[] = [];
  const secrets = () => parts.flatMap((part) => part.secrets);
  try {
    for (const file of await baseFiles(own, options.cases, base, workspace)) {
      const parsed = await readBaseFile(file, base);
      if (parsed) parts.push(parsed);
      if (parsed?.faults[0]) throw new Error(`The base's file has a fault: ${parsed.faults[0]}.`);
    }
    const before = parts.flatMap((part) => part.cases).filter(selects);
    return { secrets: secrets(), caseChanges: { ...diff(before, own.filter(selects)), protected: base.protect } };
  } catch (error) {
    const message = `The cases could not be compared with the base commit. ${error instanceof Error ? error.message : error}`;
    const told = base.protect
      ? { errors: [`${message} protect-cases needs that comparison.`] }
      : { warnings: [message] };
    return { secrets: secrets(), ...told };
  }
}
