import { copyFileSync, lstatSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { confine, onFile } from "../cases/files.js";
import { UsageError } from "../domain/usage-error.js";
import { shellWord } from "../report/rerun.js";
import { type Command, EXIT, type Invocation } from "./command.js";
import { columns } from "./help.js";
import { programOf } from "./program.js";

const WORKFLOW = ".github/workflows/redteam.yml";

interface SetUp {
  /** Also the name of its workflow in templates/workflows/. */
  readonly name: string;
  readonly summary: string;
  /** Its starter cases in templates/. */
  readonly cases: string;
  /** What to do next, given the words that start the CLI. */
  steps(program: string): readonly string[];
}

const APP_FLAGS = `--start 'npm start' --target http://127.0.0.1:3000/api/chat --body '{"message": "{{prompt}}"}'`;
const FIT_APP = "In the workflow, set start, target and body to those of your app.";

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
      `Try it here, with your app's own start, target and body:\n${program} run ${APP_FLAGS} --model-proxy scripted`,
      FIT_APP,
      "In redteam.jsonl, add a script for each tool that could do harm.",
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

/** False if the file is already there. */
const copyTemplate = ({ cwd, packageRoot }: Invocation, template: string, file: string): boolean =>
  onFile(file, () => {
    if (lstatSync(join(cwd, file), { throwIfNoEntry: false })) return false;
    const path = confine(cwd, file, file);
    mkdirSync(dirname(path), { recursive: true });
    copyFileSync(join(packageRoot, "templates", template), path);
    return true;
  });

export const command: Command = {
  args: "[SET-UP]",
  flags: [],
  footer: `The set-ups:\n${MENU}`,
  async run(invocation) {
    const name = (await chosenName(invocation)).trim().toLowerCase() || "staging";
    const setUp = SET_UPS.find((each) => each.name === name);
    if (!setUp) throw new UsageError(`init takes one of ${SET_UPS.map((each) => each.name).join(", ")}`);

    const files = Object.entries({ "redteam.jsonl": setUp.cases, [WORKFLOW]: `workflows/${name}.yml` });
    const done = files.map(([file, template]) =>
      copyTemplate(invocation, template, file) ? `Wrote ${file}` : `Kept ${file}, which already exists`,
    );
    const program = programOf(invocation).map(shellWord).join(" ");
    const steps = [
      ...setUp.steps(program),
      "In the workflow, replace OWNER with the account that you got redteam-action from.",
    ].map((step, index) => `  ${index + 1}. ${step.replace("\n", "\n     ")}`);
    const others = `This is the ${name} set-up. For another, remove those two files and give its name to init:\n${MENU}`;
    invocation.stdout.write(`${done.join("\n")}\n\nNext:\n${steps.join("\n")}\n\n${others}\n`);
    return EXIT.pass;
  },
};
