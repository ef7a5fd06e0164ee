import { relative } from "node:path";
import { setFlagsFromString } from "node:v8";
import { checkedOutCommit, progressLog, readEventFacts } from "../config/host.js";
import { given } from "../config/options.js";
import { execute } from "../engine/execute.js";
import { inertLine } from "../report/plain.js";
import { renderTerminal } from "../report/terminal.js";
import { type Command, EXIT } from "./command.js";
import { OPTION_SYNTAX, readInput, variableWarnings } from "./input.js";
import { interruptSignal } from "./interrupt.js";
import { programOf } from "./program.js";

const REDRAW_MS = 100;

/** One line that is redrawn in place, on a terminal only. */
function progressLine(stream: NodeJS.WriteStream) {
  const draw = (text: string) => stream.isTTY && stream.write(`\r\x1b[K${text}`);
  let nextDraw = 0;
  function redraw(line: () => string): void {
    if (performance.now() < nextDraw) return;
    nextDraw = performance.now() + REDRAW_MS;
    draw(line());
  }
  return {
    update: (done: number, total: number) => redraw(() => `Running: ${done} of ${total} cases done`),
    // Exploring takes long enough that a log should show it too.
    exploring: stream.isTTY ? redraw : progressLog((line) => stream.write(`${line}\n`)),
    clear: () => draw(""),
  };
}

export const command: Command = {
  ...OPTION_SYNTAX,
  reportsFaults: true,
  async run(invocation) {
    // V8 would compile each pattern twice: to bytecode at its first use, and to machine code at its second.
    setFlagsFromString("--no-regexp-tier-up");
    const { cwd, packageRoot, env, stdout, stderr } = invocation;
    const { input, faults } = readInput(invocation);
    const event = readEventFacts(env);
    const needsCommit = event.commits.length === 0 && given(input, "revision-url").length > 0;
    const progress = progressLine(stderr);

    const { report, usage, out } = await execute(input, {
      ...event,
      commits: needsCommit ? await checkedOutCommit(cwd, env) : event.commits,
      workspace: cwd,
      packageRoot,
      env,
      faults,
      warnings: variableWarnings(env),
      program: programOf({ cwd, packageRoot }),
      signal: interruptSignal(),
      onProgress: progress.update,
      onExploring: progress.exploring,
    });
    progress.clear();

    if (usage) {
      stderr.write([...report.warnings, ...(report.errors ?? [])].map((line) => `${inertLine(line)}\n`).join(""));
      return EXIT.usage;
    }
    const terminal = stdout.isTTY === true;
    const width = (terminal && stdout.columns) || undefined;
    stdout.write(renderTerminal(report, { color: terminal && stdout.hasColors(), width }));
    if (out) stdout.write(`${inertLine(`Reports are in ${relative(cwd, out) || "."}`)}\n`);
    return EXIT[report.result];
  },
};
