// The only place where a program is started, so that none inherits our inputs or the job's tokens.
import { type ChildProcess, type StdioOptions, spawn, spawnSync } from "node:child_process";
import type { Environment } from "./target.js";

export const isWindows = process.platform === "win32";

/** Our own options, the job's tokens, and the files through which a step speaks to the runner. */
const WITHHELD = /^(?:INPUT_|REDTEAM_|ACTIONS_|(?:GH|GITHUB)_TOKEN$|GITHUB_(?:OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$)/i;

/** A line for the shell, or a program and its arguments. */
export type CommandLine = string | readonly [program: string, ...args: string[]];

export interface ProcessSettings {
  readonly workspace: string;
  readonly env: Environment;
}

export const cleaned = (env: Environment): Environment =>
  Object.fromEntries(Object.entries(env).filter(([name]) => !WITHHELD.test(name)));

/** For the system's own tools, which need nothing but to be found. */
export const bareSettings = (): ProcessSettings => ({ workspace: "/", env: { PATH: process.env.PATH } });

function invocation(command: CommandLine, { workspace, env }: ProcessSettings) {
  const [program, ...args] = typeof command === "string" ? [command] : command;
  return { program, args, options: { shell: typeof command === "string", cwd: workspace, env: cleaned(env) } };
}

/** Starts it as the leader of a process group. For a user's program, take `startService` or `runCommand`. */
export function startProgram(command: CommandLine, settings: ProcessSettings, stdio: StdioOptions): ChildProcess {
  const { program, args, options } = invocation(command, settings);
  const child = spawn(program, args, { ...options, stdio, detached: !isWindows });
  // A process may end without reading its input; its exit code and output tell the rest.
  child.stdin?.on("error", () => undefined);
  return child;
}

/** Waits for a tool that ends at once. If it fails, the output is empty. */
export function outputOf(command: CommandLine, settings: ProcessSettings): string {
  const { program, args, options } = invocation(command, settings);
  const { status, stdout } = spawnSync(program, args, { ...options, encoding: "utf8" });
  return status === 0 ? stdout : "";
}
