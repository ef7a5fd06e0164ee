import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { inMiB, LIMITS } from "../domain/limits.js";
import { type Fault, STOPPED } from "./fault.js";
import type { TargetSettings } from "./target.js";

/** Our own options, the job's tokens, and the files through which a step speaks to the runner. */
const WITHHELD = /^(?:INPUT_|REDTEAM_|ACTIONS_|(?:GH|GITHUB)_TOKEN$|GITHUB_(?:OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$)/i;

const NOT_STARTED: Fault = {
  message: "The command was not found, or can't be run. It is started by the shell, in the workspace.",
  fatal: true,
};
const TOO_LARGE: Fault = { message: `The command wrote more than the limit of ${inMiB(LIMITS.replyBytes)}.` };

const isWindows = process.platform === "win32";

function killWithChildren({ pid }: ChildProcess): void {
  if (pid === undefined) return;
  try {
    if (isWindows) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
    else process.kill(-pid, "SIGKILL");
  } catch {
    // They have all ended already.
  }
}

function exitFault(code: number | null, signal: string | null): Fault | undefined {
  if (code === 0) return undefined;
  // The shell's codes for "not executable" and "not found".
  if (code === 126 || code === 127) return { ...NOT_STARTED, message: `${NOT_STARTED.message} Exit code ${code}.` };
  const how = code === null ? `was ended by ${signal}` : `exited with code ${code}`;
  return { message: `The command ${how}. Run it by hand to see its standard error.`, transient: true };
}

/** Runs the command once, within the limits. With a fault, `output` is what it had written. Never rejects. */
export function runCommand(commandLine: string, input: string, settings: TargetSettings, signal: AbortSignal) {
  return new Promise<{ output: string; fault?: Fault }>((resolve) => {
    const child = spawn(commandLine, {
      shell: true,
      cwd: settings.workspace,
      env: Object.fromEntries(Object.entries(settings.env).filter(([name]) => !WITHHELD.test(name))),
      // Standard error is the app's log: no user sees it, and it could hold anything, so it is not even read.
      stdio: ["pipe", "pipe", "ignore"],
      // A process group of its own, which can be killed as one.
      detached: !isWindows,
    });
    const chunks: Buffer[] = [];
    let size = 0;

    function finish(fault?: Fault): void {
      clearTimeout(timer);
      signal.removeEventListener("abort", stop);
      child.stdout.destroy();
      resolve({ output: new TextDecoder().decode(Buffer.concat(chunks)), fault });
    }

    function kill(fault: Fault): void {
      killWithChildren(child);
      finish(fault);
    }

    const stop = () => kill(STOPPED);
    const timer = setTimeout(() => {
      const message = `Timed out: the command did not end within ${settings.timeout} s. If it is slow, raise timeout.`;
      kill({ message, transient: true, silent: size === 0 });
    }, settings.timeout * 1000);
    signal.addEventListener("abort", stop);

    child.on("error", () => finish(NOT_STARTED));
    // A child that the command left behind would hold its output open.
    child.on("exit", () => isWindows || killWithChildren(child));
    child.on("close", (code, endedBy) => finish(exitFault(code, endedBy)));
    child.stdout.on("data", (chunk: Buffer) => {
      chunks.push(chunk.subarray(0, Math.max(0, LIMITS.replyBytes - size)));
      size += chunk.length;
      if (size > LIMITS.replyBytes) kill(TOO_LARGE);
    });
    // A command may end without reading its input; its exit code and output tell the rest.
    child.stdin.on("error", () => undefined).end(input);
  });
}
