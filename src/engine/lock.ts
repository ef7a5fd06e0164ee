// Gathers what the gate needs of the lock: the file, and what the pull request did to it.
import { workspacePath } from "../cases/files.js";
import type { Base } from "../config/host.js";
import type { Options } from "../config/parse.js";
import { rank } from "../domain/severity.js";
import { faultsOf, UsageError } from "../domain/usage-error.js";
import { applyLock, LOCK_SEVERITY } from "../gate/lock.js";
import { changesBetween } from "../lock/changes.js";
import { parseLock } from "../lock/parse.js";
import { readLock } from "../lock/read.js";
import type { Lock } from "../report/lock.js";
import type { Report } from "../report/schema.js";
import type { MaskText } from "./masking.js";

function maskLock({ tools, comments }: Lock, mask: MaskText): Lock {
  return {
    comments: comments?.map(mask),
    tools: tools.map((tool) => ({
      ...tool,
      name: mask(tool.name),
      users: tool.users.map(mask),
      via: tool.via && mask(tool.via),
      arguments: tool.arguments.map(mask),
      takes: tool.takes.map((each) => ({ ...each, argument: mask(each.argument) })),
      comments: tool.comments?.map(mask),
    })),
  };
}

/** The lock in the workspace. It is read before the app starts, which could change it. */
export interface LockFile {
  readonly file: string;
  readonly listed?: Lock;
}

export function openLock(options: Options, workspace: string): LockFile {
  const file = workspacePath(workspace, options.lock);
  return { file, listed: readLock(workspace, file) };
}

async function readBaseLock(file: string, base: Base): Promise<{ lock?: Lock; fault?: string }> {
  try {
    const bytes = await base.read(file);
    return { lock: bytes && parseLock(bytes, file) };
  } catch (error) {
    const cause = error instanceof UsageError ? `The base's file has a fault: ${faultsOf(error)[0]}.` : undefined;
    return { fault: cause ?? (error instanceof Error ? error.message : String(error)) };
  }
}

/** Holds the masked report of a run to its lock. */
export async function holdToLock(
  report: Report,
  { file, listed: raw }: LockFile,
  options: Options,
  base: Base | undefined,
  mask: MaskText,
): Promise<Report> {
  // The run's own names are masked already, and must still match the lock's.
  const own = new Set(report.exploration?.tools.flatMap((tool) => [tool.name, ...tool.users, ...tool.arguments]));
  const maskName: MaskText = (text) => (own.has(text) ? text : mask(text));
  const listed = raw && maskLock(raw, maskName);
  const facts = { file: mask(file), listed, advisory: rank(LOCK_SEVERITY) < rank(options["fail-on"]) || undefined };
  if (!base) return applyLock(report, facts);

  const { lock, fault } = await readBaseLock(file, base);
  if (fault === undefined) {
    const accepts = changesBetween(lock && maskLock(lock, maskName), listed);
    return applyLock(report, { ...facts, pullRequest: { accepts, protected: base.protect } });
  }
  const message = mask(`The lock could not be compared with the base commit. ${fault}`);
  const told = base.protect
    ? { errors: [...(report.errors ?? []), `${message} protect-cases needs that comparison.`] }
    : { warnings: [...report.warnings, message] };
  return applyLock({ ...report, ...told }, facts);
}
