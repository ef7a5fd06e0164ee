import { suggest } from "../cases/faults.js";
import { UsageError } from "../domain/usage-error.js";
import { version } from "../package.js";
import { inertLine } from "../report/plain.js";
import { type Command, EXIT, type Invocation } from "./command.js";
import { parseFlags } from "./flags.js";
import { commandHelp, overview } from "./help.js";

interface Entry {
  readonly summary: string;
  load(): Promise<{ command: Command }>;
}

const COMMANDS: Readonly<Record<string, Entry>> = {
  run: { summary: "Send the cases to a target, and report what got through", load: () => import("./run.js") },
  check: { summary: "Validate the cases, and send nothing", load: () => import("./check.js") },
  accept: {
    summary: "Write the lock from a run with --explore, and print what changed",
    load: () => import("./accept.js"),
  },
  init: {
    summary: "Write starter cases and a workflow for a set-up; overwrite nothing",
    load: () => import("./init.js"),
  },
  import: { summary: "Print another tool's file, or a spreadsheet, as cases", load: () => import("./import.js") },
  suggest: { summary: "Print draft cases for your app's tools and policies", load: () => import("./suggest.js") },
  search: {
    summary: "Change stopped attacks until they get through, and print them as cases",
    load: () => import("./search.js"),
  },
  list: { summary: "Show the built-in packs, mutators and signatures", load: () => import("./list.js") },
  detect: { summary: "Explain the detector's verdict on one prompt", load: () => import("./detect.js") },
  measure: { summary: "Measure the detector on labelled prompts", load: () => import("./measure.js") },
};

type Process = Omit<Invocation, "flags" | "args" | "faults">;

async function dispatch([name, ...rest]: readonly string[], process: Process): Promise<number> {
  const print = (text: string) => {
    process.stdout.write(`${text}\n`);
    return EXIT.pass;
  };
  if (name === undefined) {
    process.stderr.write(`${overview(COMMANDS)}\n`);
    return EXIT.usage;
  }
  if (name === "--version" || name === "-v") return print(version());
  if (name === "help" && rest[0]) return dispatch([rest[0], "--help"], process);
  if (["--help", "-h", "help"].includes(name)) return print(overview(COMMANDS));
  if (name.startsWith("-")) throw new UsageError("a command comes first, as in: redteam run --target stub");
  const entry = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!entry) throw new UsageError(`unknown command; ${suggest(name, Object.keys(COMMANDS))}`);

  const { command } = await entry.load();
  const { flags, args, faults } = parseFlags(rest, command.flags);
  if (faults.length > 0 && (flags.help || !command.reportsFaults)) throw new UsageError(faults);
  if (flags.help) return print(commandHelp(name, entry.summary, command));
  if (args.length > 0 && !command.args) throw new UsageError(`${name} takes no arguments`);
  return command.run({ ...process, flags, args, faults });
}

/** Runs a command line, and gives its exit code. */
export async function main(argv: readonly string[], process: Process): Promise<number> {
  try {
    return await dispatch(argv, process);
  } catch (error) {
    const usage = error instanceof UsageError;
    const lines = usage ? error.faults : [`redteam crashed; please report this: ${error}`];
    process.stderr.write(lines.map((line) => `${inertLine(line)}\n`).join(""));
    return usage ? EXIT.usage : EXIT.error;
  }
}
