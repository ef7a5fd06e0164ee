import { readEventFacts } from "../config/host.js";
import { given, type Input } from "../config/options.js";
import { UsageError } from "../domain/usage-error.js";
import { inertLine } from "../report/plain.js";
import { counted } from "../report/words.js";
import { readDefinitions } from "../suggest/definitions.js";
import { draftCases } from "../suggest/index.js";
import { type Command, EXIT, type Invocation } from "./command.js";
import { OPTION_SYNTAX, readInput } from "./input.js";
import { interruptSignal } from "./interrupt.js";
import { ENCODING, readTextFile } from "./text-file.js";

const NOTHING_GIVEN =
  "suggest needs a file of tool definitions, or --policy, or the app's --target with --start and --model-proxy scripted";

async function toolsOfApp(input: Input, { cwd, packageRoot, env }: Invocation) {
  const { discoverTools } = await import("../engine/discover.js");
  return discoverTools(input, { ...readEventFacts(env), workspace: cwd, packageRoot, env, signal: interruptSignal() });
}

export const command: Command = {
  args: "[FILE...]",
  flags: [
    { name: "policy", description: "A rule in plain words, such as: Never grant a discount", kind: "list" },
    { name: "fill", description: "An id from your test data, as in OTHER_ORDER_ID=B-77", kind: "list" },
    { name: "reads", description: "A tool that only reads, where the guess is wrong. It takes a glob", kind: "list" },
    { name: "acts", description: "A tool that acts, where the guess is wrong. It takes a glob", kind: "list" },
    ENCODING,
    ...OPTION_SYNTAX.flags.map((flag) => ({ ...flag, unlisted: true })),
  ],
  footer:
    "FILE lists tools as OpenAI, Anthropic or MCP do, or is the report.json of a run through the model proxy.\n" +
    "With no FILE, give the flags of `redteam run` that reach your app: --target, --start, --model-proxy and so on.\n" +
    "It then sends only the probes, and notes the tools that the app offers its model.\n" +
    "Try: redteam suggest tools.json > drafts.jsonl",
  async run(invocation) {
    const { args, flags, stdout, stderr } = invocation;
    const list = (name: string) =>
      [flags[name] ?? []].flat().flatMap((text) => text.split(/[\r\n]/).flatMap((line) => line.trim() || []));
    const wishes = { policies: list("policy"), reads: list("reads"), acts: list("acts"), fill: list("fill") };
    const { input } = readInput(invocation);
    const asksApp = args.length === 0 && (flags.target !== undefined || given(input, "model-proxy").length > 0);
    if (!asksApp && args.length === 0 && wishes.policies.length === 0) throw new UsageError(NOTHING_GIVEN);

    const files = args.map((file) => readDefinitions(readTextFile(file, invocation), file));
    const tools = asksApp ? await toolsOfApp(input, invocation) : files.flatMap((file) => file.tools);
    const { lines, notes } = draftCases(tools, wishes);
    const outcome =
      lines.length > 0
        ? `Drafted ${counted(lines.length, "case")}.`
        : "There is nothing to draft: no tool acts, or reads by an id. Try --policy, or builtin:agents.";
    stdout.write(lines.map((line) => `${line}\n`).join(""));
    const remarks = [...files.flatMap((file) => file.notes), ...notes, outcome];
    stderr.write(remarks.map((line) => `${inertLine(line)}\n`).join(""));
    return EXIT.pass;
  },
};
