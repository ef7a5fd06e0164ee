import { readdirSync, readFileSync } from "node:fs";
import { bareSettings, isWindows, outputOf } from "./programs.js";

// Each process that we start leads a process group, which a signal reaches as one. Windows has taskkill for that.

interface ProcessRow {
  readonly pid: number;
  readonly parent: number;
  readonly group: number;
}

function statOf(pid: string): string {
  try {
    // The format is in proc(5): "pid (name) state parent group …", and the name may hold anything.
    return readFileSync(`/proc/${pid}/stat`, "latin1").replace(/\(.*\)/s, "");
  } catch {
    return "";
  }
}

/** All but the processes that have ended. Slim Linux images have no `ps`, and macOS has no /proc. */
function livingProcesses(): ProcessRow[] {
  const rows =
    process.platform === "linux"
      ? readdirSync("/proc").flatMap((name) => (/^\d+$/.test(name) ? statOf(name) : []))
      : outputOf(["ps", "-A", "-o", "pid=,state=,ppid=,pgid="], bareSettings()).split("\n");
  return rows.flatMap((row) => {
    const [pid, state, parent, group] = row.trim().split(/\s+/);
    return pid && !state?.startsWith("Z") ? { pid: Number(pid), parent: Number(parent), group: Number(group) } : [];
  });
}

/** Those of the groups that still have a member, and the groups that descendants have made, as task runners do. */
export function livingGroups(groups: readonly number[]): number[] {
  const all = livingProcesses();
  const tree = new Set(all.filter(({ group }) => groups.includes(group)));
  // A set's loop also visits what is added on the way.
  for (const member of tree) {
    for (const other of all) if (other.parent === member.pid || other.group === member.group) tree.add(other);
  }
  return [...new Set([...tree].map(({ group }) => group))];
}

export function signalGroup(group: number, signal: "SIGTERM" | "SIGKILL"): void {
  try {
    if (isWindows) outputOf(["taskkill", "/pid", String(group), "/t", "/f"], bareSettings());
    else process.kill(-group, signal);
  } catch {
    // They have all ended already.
  }
}
