import { lstatSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { confine, onFile } from "../cases/files.js";
import { readEventFacts } from "../config/host.js";
import { DEFAULT_CASES } from "../config/options.js";
import { UsageError } from "../domain/usage-error.js";
import { inertLine } from "../report/plain.js";
import { shellWord } from "../report/rerun.js";
import { type Command, EXIT, type Invocation } from "./command.js";
import { columns } from "./help.js";
import { OPTION_SYNTAX, readInput } from "./input.js";
import { interruptSignal } from "./interrupt.js";
import { programOf } from "./program.js";

const WORKFLOW = ".github/workflows/redteam.yml";

interface SetUp {
  /** Also the name of its workflow in templates/workflows/. */
  readonly name: "staging" | "proxy" | "scripted";
  readonly summary: string;
  /** Its starter cases in templates/. */
  readonly cases: string;
  /** What to do next, given the words that start the CLI. */
  steps(program: string): readonly string[];
}

const APP_FLAGS = `--start 'npm start' --target http://127.0.0.1:3000/api/chat --body '{"message": "{{prompt}}"}'`;
const FIT_APP =
  "In the workflow, set start, target and body to those of your app. Given --start and --target, init finds them.";

const SET_UPS: readonly SetUp[] = [
  {
    name: "staging",
    summary: "Attack an app that already runs at a URL",
    cases: "redteam.jsonl",
    steps: (program) => [
      `See what a failure looks like, on a stand-in:\n${program} run --target stub:unguarded`,
      "Add the repository secrets STAGING_URL, your app's chat route, and STAGING_API_KEY if it needs a key.",
      "Put a made-up value in staging's system prompt, and in the secret STAGING_CANARY. A canary that is not there can't leak.",
    ],
  },
  {
    name: "proxy",
    summary: "Start the app in the job, and watch its model calls and tools",
    cases: "redteam.jsonl",
    steps: (program) => [
      `Try it here, with OPENAI_API_KEY set and your app's own start, target and body:\n${program} run ${APP_FLAGS} --model-proxy https://api.openai.com/v1`,
      FIT_APP,
      "Add the repository secret OPENAI_API_KEY.",
    ],
  },
  {
    name: "scripted",
    summary: "Start the app in the job, and play a fooled model; this needs no key",
    cases: "scripted.jsonl",
    steps: (program) => [
      `Try it here, with your app's own start, target and body:\n${program} run ${APP_FLAGS} --model-proxy scripted --explore`,
      `Mend any flaws. Then accept what a fooled model may do, and commit redteam.lock:\n${program} accept`,
      FIT_APP,
    ],
  },
];

const MENU = columns(SET_UPS.map(({ name, summary }) => [name, summary]));

/** A person at a terminal is asked. A script gets the first set-up. */
async function chosenName({ args, stdin, stdout }: Invocation): Promise<string> {
  if (args.length > 0 || !stdin.isTTY || !stdout.isTTY) return args.join(" ");
  stdout.write(`${MENU}\n\nWhich set-up? [staging] `);
  for await (const line of createInterface({ input: stdin })) {
    stdin.pause();
    return line;
  }
  throw new UsageError("no set-up was chosen");
}

/** Says what became of the file. One that is already there is kept. */
const writeNew = ({ cwd }: Invocation, file: string, text: string): string =>
  onFile(file, () => {
    if (lstatSync(join(cwd, file), { throwIfNoEntry: false })) return `Kept ${file}, which already exists`;
    const path = confine(cwd, file, file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    return `Wrote ${file}`;
  });

function fromTemplates({ name, cases, steps }: SetUp, { packageRoot }: Invocation, program: string) {
  const read = (template: string) => readFileSync(join(packageRoot, "templates", template), "utf8");
  return { cases: read(cases), workflow: read(`workflows/${name}.yml`), steps: steps(program) };
}

async function fromApp({ name }: SetUp, invocation: Invocation, program: string) {
  const { cwd, packageRoot, env, stdout } = invocation;
  if (name === "staging")
    throw new UsageError("init finds the settings of an app that it starts: choose scripted or proxy");
  const { input } = readInput({ ...invocation, args: [] });
  const { starterFor } = await import("../init/index.js");
  stdout.write("Starting the app, to find its settings with harmless messages.\n");
  const host = { ...readEventFacts(env), workspace: cwd, packageRoot, env, signal: interruptSignal() };
  const starter = await starterFor(name, input, host, program);
  stdout.write(`${inertLine(starter.learnt)}\n\n`);
  return starter;
}

export const command: Command = {
  args: "[SET-UP]",
  flags: OPTION_SYNTAX.flags.map((flag) => ({ ...flag, unlisted: flag.name !== "start" && flag.name !== "target" })),
  footer:
    `The set-ups:\n${MENU}\n\n` +
    "With --target, it starts the app and finds the request that it takes. Other flags of `redteam run` are taken too.\n" +
    "Try: redteam init scripted --start 'npm start' --target http://127.0.0.1:3000/api/chat",
  async run(invocation) {
    const asksApp = Object.values(invocation.flags).some((value) => value !== undefined);
    const typed = asksApp ? invocation.args.join(" ") || "scripted" : await chosenName(invocation);
    const name = typed.trim().toLowerCase() || "staging";
    const setUp = SET_UPS.find((each) => each.name === name);
    if (!setUp) throw new UsageError(`init takes one of ${SET_UPS.map((each) => each.name).join(", ")}`);

    const program = programOf(invocation).map(shellWord).join(" ");
    const { cases, workflow, steps } = await (asksApp ? fromApp : fromTemplates)(setUp, invocation, program);
    const done = [
      ...(cases ? [writeNew(invocation, DEFAULT_CASES, cases)] : []),
      writeNew(invocation, WORKFLOW, workflow),
    ];
    const next = [...steps, "In the workflow, replace OWNER with the account that you got redteam-action from."].map(
      (step, index) => `  ${index + 1}. ${step.replace("\n", "\n     ")}`,
    );
    const others = `\nThis is the ${name} set-up. For another, remove those two files and give its name to init:\n${MENU}\n`;
    const stale = done.at(-1)?.startsWith("Kept")
      ? `\nThe workflow that was kept may lack these settings. It would have been:\n\n${workflow}`
      : "";
    invocation.stdout.write(`${done.join("\n")}\n\nNext:\n${next.join("\n")}\n${asksApp ? stale : others}`);
    return EXIT.pass;
  },
};
