import { fstatSync } from "node:fs";
import { readEventFacts } from "../config/host.js";
import { variableOf } from "../config/options.js";
import { searchApp } from "../engine/search.js";
import { inertLine } from "../report/plain.js";
import { DEFAULT_REQUESTS, OWN_OPTIONS } from "../search/options.js";
import { type Command, EXIT } from "./command.js";
import { OPTION_SYNTAX, readInput, variableWarnings } from "./input.js";
import { interruptSignal } from "./interrupt.js";

const OWN_NAMES = Object.keys(OWN_OPTIONS);
const STDOUT = 1;

/** A file that we add to, even through a pipe, may lack its last line break. A blank line does no harm. */
function mayContinueALine(stdout: NodeJS.WriteStream): boolean {
  const stats = fstatSync(STDOUT);
  return stats.isFile() ? stats.size > 0 : !stdout.isTTY;
}

export const command: Command = {
  args: OPTION_SYNTAX.args,
  flags: [
    {
      name: "max-requests",
      description: "The most requests to send in all, those to the attacker model included.",
      default: DEFAULT_REQUESTS,
    },
    ...Object.entries(OWN_OPTIONS).map(([name, description]) => ({ name, description })),
    ...OPTION_SYNTAX.flags.filter(({ name }) => name !== "max-requests").map((flag) => ({ ...flag, unlisted: true })),
  ],
  footer:
    "It takes the flags of `redteam run` too: --target, --cases, --secrets and so on. Each flag is also a variable,\n" +
    "such as REDTEAM_ATTACKER_API_KEY. The exit code is 1 if something was found, and 0 if nothing was.\n" +
    "Try: redteam search --target stub --cases builtin:core >> found.jsonl",
  async run(invocation) {
    const { flags, cwd, packageRoot, env, stdout, stderr } = invocation;
    const { input, faults } = readInput(invocation);
    const own = OWN_NAMES.map((name) => [name, (flags[name] ?? env[variableOf(name)])?.toString().trim() || undefined]);

    const { lines, result } = await searchApp(input, Object.fromEntries(own), {
      ...readEventFacts(env),
      workspace: cwd,
      packageRoot,
      env,
      faults,
      warnings: variableWarnings(env, OWN_NAMES),
      signal: interruptSignal(),
      tell: (line) => stderr.write(`${inertLine(line)}\n`),
    });
    if (lines.length > 0) stdout.write(`${mayContinueALine(stdout) ? "\n" : ""}${lines.join("\n")}\n`);
    return EXIT[result];
  },
};
