// Review comments on the lines by which a pull request makes the lock accept more.
import { groupBy } from "../report/groups.js";
import { gains, type LockChange, type LockReport } from "../report/lock.js";
import { lockName } from "../report/lock-file.js";
import type { ChangedFile, Position } from "./api.js";
import type { Checkout } from "./checkout.js";
import { digest } from "./marker.js";
import { firstChange, type PatchLine } from "./patch.js";
import { diffOf } from "./threads.js";

/** With more tools than this, as in a first lock, one comment speaks of all. */
const MAX_THREADS = 5;

export const LOCK_SUBJECT = "lock";

export interface LockThread {
  readonly subject: string;
  /** Absent if GitHub shows no such line. */
  readonly position?: Position;
  readonly edits: readonly LockChange[];
}

export function planLockThreads(lock: LockReport, files: readonly ChangedFile[], checkout: Checkout): LockThread[] {
  const diff = diffOf(files, checkout, lock.file);
  const at = (change: PatchLine | undefined): Position | undefined =>
    diff && change && { path: diff.path, line: change.line, side: change.kind === "removed" ? "LEFT" : "RIGHT" };
  const lines = diff?.lines ?? [];
  const edits = gains(lock.pullRequest?.accepts);
  const byTool = groupBy(edits, ({ tool }) => tool);
  if (byTool.size > MAX_THREADS) return [{ subject: LOCK_SUBJECT, position: at(firstChange(lines)), edits }];
  return Array.from(byTool, ([tool, ofTool]) => {
    const own = lines.filter(({ text }) => text.trimStart().startsWith(`${lockName(tool)}:`));
    const change = own.find(({ kind }) => kind === "added") ?? firstChange(own) ?? firstChange(lines);
    return { subject: `${LOCK_SUBJECT}-${digest(tool)}`, position: at(change), edits: ofTool };
  });
}
