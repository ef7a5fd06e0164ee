import type { Failure } from "../domain/conversation.js";
import { UsageError } from "../domain/usage-error.js";
import { type Exit, lastLines, startService } from "./process.js";
import type { ProcessSettings } from "./programs.js";
import type { Startup } from "./target.js";

/** The app that the option `start` started. */
export interface App {
  /** Resolves if the app ends before it is stopped, with its last lines as `output`. */
  readonly exited: Promise<Failure>;
  /** The last lines that it has printed so far. */
  output(): string;
  /** Stops its whole process tree. */
  stop(): Promise<void>;
}

function adviceFor({ code, notStarted }: Exit): string {
  if (notStarted) return "Its command was not found, or can't be run. It is started by the shell, in the workspace.";
  if (code === 0) return "The command must stay in the foreground: leave out any & or --detach.";
  return "Run the command by hand to see why.";
}

export function startApp(command: string, settings: ProcessSettings, startup: Startup): App {
  if (!command.trim() || command.includes("\0")) throw new UsageError("start needs a command, as in npm start.");
  // Some development servers end when their input does, so it stays open.
  const service = startService(command, settings, startup, "pipe");
  const output = lastLines(service.child.stdout, service.child.stderr);
  let stopped = false;

  return {
    exited: new Promise((resolve) => {
      void service.exited.then((exit) => {
        const message = `The app that start ran ${exit.how} before the run was over. ${adviceFor(exit)}`;
        if (!stopped) resolve({ message, fatal: true, output: output() });
      });
    }),
    output,
    stop() {
      stopped = true;
      return service.stop();
    },
  };
}
