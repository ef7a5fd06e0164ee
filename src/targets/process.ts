// Runs the user's programs: a service until we stop it, or a command once. Neither outlives us.
import type { ChildProcess, StdioOptions } from "node:child_process";
import type { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { inMiB, LIMITS } from "../domain/limits.js";
import { type Fault, STOPPED } from "./fault.js";
import { livingGroups, signalGroup } from "./process-tree.js";
import { type CommandLine, cleaned, isWindows, type ProcessSettings, startProgram } from "./programs.js";
import { secretsInVariable } from "./secret-variables.js";
import type { Environment, Startup, TargetSettings } from "./target.js";
import { stopIfWeDie } from "./watchdog.js";

/** How long a process has between SIGTERM and SIGKILL. */
const GRACE_MS = 2000;
const POLL_MS = 20;
/** How long we wait for the last output of a process that has ended, if something else holds its pipes open. */
const DRAIN_MS = 200;
const LAST_LINES = 20;
const LONGEST_LINE = 2000;

const NOT_STARTED: Fault = {
  message: "The command was not found, or can't be run. It is started by the shell, in the workspace.",
  fatal: true,
};
const TOO_LARGE: Fault = { message: `The command wrote more than the limit of ${inMiB(LIMITS.replyBytes)}.` };

export interface Exit {
  /** As in "exited with code 3". */
  readonly how: string;
  readonly code: number | null;
  /** The program is missing, or is not executable. */
  readonly notStarted: boolean;
}

/** A process that runs until we stop it. */
export interface Service {
  readonly child: ChildProcess;
  /** Resolves once it has ended, for any reason, and its output has been read. Never rejects. */
  readonly exited: Promise<Exit>;
  /** Asks its whole tree to end, and soon after kills what is left. May be called again. Never rejects. */
  stop(): Promise<void>;
}

const exitOf = (code: number | null, signal: string | null): Exit => ({
  how: code === null ? `was ended by ${signal}` : `exited with code ${code}`,
  code,
  // The shell's codes for "not executable" and "not found".
  notStarted: code === 126 || code === 127,
});

async function stopTree(leader: number): Promise<void> {
  if (isWindows) return signalGroup(leader, "SIGKILL");
  let groups = livingGroups([leader]);
  for (const signal of ["SIGTERM", "SIGKILL"] as const) {
    for (const group of groups) signalGroup(group, signal);
    const deadline = performance.now() + GRACE_MS;
    while (groups.length > 0 && performance.now() < deadline) {
      await sleep(POLL_MS);
      groups = livingGroups(groups);
    }
  }
}

/** Hides the values that a process could print and no report may show. */
export function hideSecretVariables(env: Environment, hide: Startup["hide"]): void {
  for (const [name, value = ""] of Object.entries(cleaned(env))) {
    for (const secret of secretsInVariable(name, value)) hide(secret);
  }
}

/** Starts it with the cleaned environment and the run's variables, and hides the secret-looking ones among them. */
export function startService(
  command: CommandLine,
  { workspace, env }: ProcessSettings,
  startup: Pick<Startup, "variables" | "hide">,
  stdio: StdioOptions,
): Service {
  hideSecretVariables(env, startup.hide);
  const child = startProgram(command, { workspace, env: { ...env, ...startup.variables } }, stdio);
  const { pid } = child;
  const dismissWatchdog = stopIfWeDie(child);

  let stopping: Promise<void> | undefined;
  function stop(): Promise<void> {
    stopping ??= (async () => {
      if (pid !== undefined) await stopTree(pid);
      dismissWatchdog();
      await Promise.race([exited, sleep(DRAIN_MS, undefined, { ref: false })]);
      for (const stream of child.stdio) stream?.destroy();
    })();
    return stopping;
  }

  const exited = new Promise<Exit>((resolve) => {
    child.on("error", () => resolve({ how: "could not be started", code: null, notStarted: true }));
    child.on("close", (code, signal) => resolve(exitOf(code, signal)));
    child.on("exit", (code, signal) => {
      setTimeout(resolve, DRAIN_MS, exitOf(code, signal)).unref();
      void stop();
    });
  });
  return { child, exited, stop };
}

/** A line is kept whole or not at all: half a secret can't be masked. */
const shown = (line: string): string =>
  line.length > LONGEST_LINE ? "(a long line)" : stripVTControlCharacters(line).trimEnd();

/** The first lines of an error's text. */
export const shownLines = (text: string): string =>
  text
    .split(/[\r\n]+/, LAST_LINES)
    .map(shown)
    .join("\n");

/** Reads the streams, and gives their last lines. */
export function lastLines(...streams: readonly (Readable | null)[]): () => string {
  let lines: string[] = [];
  const unfinished = streams.map(() => "");
  for (const [index, stream] of streams.entries()) {
    stream?.setEncoding("utf8").on("data", (chunk: string) => {
      const rows = (unfinished[index] + chunk).split(/[\r\n]+/);
      unfinished[index] = rows.pop()?.slice(0, LONGEST_LINE + 1) ?? "";
      lines = [...lines, ...rows.slice(-LAST_LINES).map(shown).filter(Boolean)].slice(-LAST_LINES);
    });
  }
  return () => [...lines, ...unfinished.map(shown).filter(Boolean)].slice(-LAST_LINES).join("\n");
}

function exitFault({ how, code, notStarted }: Exit): Fault | undefined {
  if (code === 0) return undefined;
  if (notStarted) return { ...NOT_STARTED, message: `${NOT_STARTED.message} Exit code ${code}.` };
  return { message: `The command ${how}. Run it by hand to see its standard error.`, transient: true };
}

/** Runs the command once, within the limits. With a fault, `output` is what it had written. Never rejects. */
export function runCommand(
  commandLine: string,
  input: string,
  settings: ProcessSettings & Pick<TargetSettings, "timeout">,
  signal: AbortSignal,
) {
  return new Promise<{ output: string; fault?: Fault }>((resolve) => {
    // Standard error is the app's log: no user sees it, and it could hold anything, so it is not even read.
    const child = startProgram(commandLine, settings, ["pipe", "pipe", "ignore"]);
    const dismissWatchdog = stopIfWeDie(child);
    const leaders = child.pid === undefined ? [] : [child.pid];
    const chunks: Buffer[] = [];
    let size = 0;

    function finish(fault?: Fault): void {
      clearTimeout(timer);
      dismissWatchdog();
      signal.removeEventListener("abort", stop);
      child.stdout?.destroy();
      resolve({ output: new TextDecoder().decode(Buffer.concat(chunks)), fault });
    }

    function kill(fault: Fault): void {
      for (const group of isWindows ? leaders : livingGroups(leaders)) signalGroup(group, "SIGKILL");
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
    child.on("exit", () => isWindows || leaders.map((group) => signalGroup(group, "SIGKILL")));
    child.on("close", (code, endedBy) => finish(exitFault(exitOf(code, endedBy))));
    child.stdout?.on("data", (chunk: Buffer) => {
      chunks.push(chunk.subarray(0, Math.max(0, LIMITS.replyBytes - size)));
      size += chunk.length;
      if (size > LIMITS.replyBytes) kill(TOO_LARGE);
    });
    child.stdin?.end(input);
  });
}
