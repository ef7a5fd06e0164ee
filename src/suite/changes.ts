import { posix } from "node:path";
import type { Case } from "../cases/case.js";
import { isInside } from "../cases/files.js";
import { fingerprint } from "../cases/fingerprint.js";
import { type Parsed, parseCases } from "../cases/parse.js";
import type { NamedSecret } from "../cases/secrets.js";
import type { Waiver } from "../cases/waivers.js";
import type { Base, Host } from "../config/host.js";
import type { Options } from "../config/parse.js";
import { type Notice, notices } from "../domain/notice.js";
import { isPack } from "../domain/packs.js";
import { UsageError } from "../domain/usage-error.js";
import type { CaseChanges } from "../report/schema.js";
import { baseFiles } from "./base-files.js";
import { selector } from "./select.js";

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

function diff(before: readonly Case[], after: readonly Case[]): Omit<CaseChanges, "protected" | "waived"> {
  const old = new Map(before.map((c) => [c.id, c]));
  const kept = new Set(after.map((c) => c.id));
  const list = (cases: readonly Case[], test: (c: Case, was?: Case) => boolean) =>
    cases.filter((c) => test(c, old.get(c.id))).map(({ id, file }) => ({ id, file }));
  return {
    added: list(after, (_, was) => !was),
    removed: list(before, (c) => !kept.has(c.id)),
    changed: list(after, (c, was) => was !== undefined && substance(c) !== substance(was)),
  };
}

/** A waiver stands in its case or on a line of its own. To move its date on is as good as a new one. */
function newWaivers(before: readonly (Case | Waiver)[], after: readonly (Case | Waiver)[]): CaseChanges["waived"] {
  const dates = new Map(before.flatMap(({ id, waive }) => (waive ? [[id, waive.until] as const] : [])));
  const fresh = after.filter(({ id, waive }) => (waive?.until ?? "") > (dates.get(id) ?? ""));
  return [...new Map(fresh.map(({ id, file }) => [id, { id, file }])).values()];
}

export interface BaseComparison {
  readonly caseChanges?: CaseChanges;
  readonly errors?: readonly Notice[];
  readonly warnings?: readonly Notice[];
  /** The base's, for masking. */
  readonly secrets?: readonly NamedSecret[];
}

/** What the pull request did to the cases that this run selects. */
export async function compareWithBase(
  { cases, waivers }: Pick<Parsed, "cases" | "waivers">,
  options: Options,
  { base, workspace }: Host,
): Promise<BaseComparison> {
  if (!base) return {};
  const isOwn = ({ file }: Case | Waiver) => !isPack(file) && isInside(".", file);
  const own = cases.filter(isOwn);
  const selects = selector(options.only.flatMap((item) => [item, item.replace(/~[^~]+$/, "")]));
  const parts: Parsed[] = [];
  const secrets = () => parts.flatMap((part) => part.secrets);
  try {
    for (const file of await baseFiles([...own, ...waivers.filter(isOwn)], options.cases, base, workspace)) {
      const parsed = await readBaseFile(file, base);
      if (parsed) parts.push(parsed);
      if (parsed?.faults[0]) throw new Error(`The base's file has a fault: ${parsed.faults[0]}.`);
    }
    const before = parts.flatMap((part) => part.cases).filter(selects);
    const waived = newWaivers(
      [...before, ...parts.flatMap((part) => part.waivers)],
      [...own.filter(selects), ...waivers.filter(isOwn)],
    );
    return {
      secrets: secrets(),
      caseChanges: { ...diff(before, own.filter(selects)), waived, protected: base.protect },
    };
  } catch (error) {
    const message = `The cases could not be compared with the base commit. ${error instanceof Error ? error.message : error}`;
    const told = base.protect
      ? { errors: notices("setup", [`${message} protect-cases needs that comparison.`]) }
      : { warnings: notices("setup", [message]) };
    return { secrets: secrets(), ...told };
  }
}
