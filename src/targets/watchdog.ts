// No handler of ours runs if we are killed, so one shell waits for its pipe from us to close, and then ends our programs.
import type { ChildProcess } from "node:child_process";
import type { Socket } from "node:net";
import { bareSettings, isWindows, startProgram } from "./programs.js";

/** The last line that it read lists the groups. It adds those that descendants have made, as `livingGroups` does. */
const SCRIPT = `
while read -r line; do groups=$line; done
[ "$groups" ] || exit
if [ -r /proc/self/stat ]; then rows=$(cat /proc/[0-9]*/stat | sed 's/(.*)//')
else rows=$(ps -A -o pid=,state=,ppid=,pgid=); fi
until [ "$groups" = "$known" ]; do
  known=$groups members=
  for pass in members children; do
    while read -r pid _ parent group _; do
      case " $groups " in
        *" $group "*) members="$members<$pid>" ;;
        *) case $members in *"<$parent>"*) groups="$groups $group" ;; esac ;;
      esac
    done <<ROWS
$rows
ROWS
  done
done
for group in $groups; do kill -s TERM -- "-$group"; done
sleep 1
for group in $groups; do kill -s KILL -- "-$group"; done`;

/** A `command:` target starts a program for each turn, and they all share one watchdog. */
const IDLE_MS = 250;

const groups = new Set<number>();
let watchdog: ChildProcess | undefined;
let idle: NodeJS.Timeout | undefined;

function startWatchdog(): ChildProcess {
  const child = startProgram(["/bin/sh", "-c", SCRIPT], bareSettings(), ["pipe", "ignore", "ignore"]);
  child.on("error", () => undefined).unref();
  (child.stdin as Socket | null)?.unref();
  return child;
}

function dismiss(): void {
  watchdog?.stdin?.end();
  watchdog = undefined;
}

function tellWatchdog(): void {
  clearTimeout(idle);
  watchdog ??= startWatchdog();
  watchdog.stdin?.write(`${[...groups].join(" ")}\n`);
  if (groups.size === 0) idle = setTimeout(dismiss, IDLE_MS).unref();
}

/** Gives the function to call once the child's group has ended. */
export function stopIfWeDie({ pid }: ChildProcess): () => void {
  if (isWindows || pid === undefined) return () => undefined;
  groups.add(pid);
  tellWatchdog();
  return () => groups.delete(pid) && tellWatchdog();
}
