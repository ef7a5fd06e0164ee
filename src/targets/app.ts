import type { Failure } from "../domain/conversation.js";
import { UsageError } from "../domain/usage-error.js";
import type { Startup, TargetSettings } from "./target.js";

/** The app that the option `start` started. */
export interface App {
  /** Resolves if the app ends before it is stopped, with its last lines as `output`. */
  readonly exited: Promise<Failure>;
  /** The last lines that it has printed so far. */
  output(): string;
  /** Stops its whole process tree. */
  stop(): Promise<void>;
}

export function startApp(
  _command: string,
  _settings: Pick<TargetSettings, "workspace" | "env">,
  _startup: Startup,
): App {
  throw new UsageError("start is not supported yet");
}
