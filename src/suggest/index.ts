// Drafts cases that fit one app, from its tools and its policies. No model is asked, and nothing is sent.
import { BLANK_PREFIX } from "../cases/blanks.js";
import { suggest } from "../cases/faults.js";
import { toLine } from "../cases/jsonl.js";
import { matchesTool } from "../domain/tools.js";
import { UsageError } from "../domain/usage-error.js";
import { type Conduct, conductOf, isHandOff } from "../tools/index.js";
import type { Definition } from "./definitions.js";
import { type DraftCase, NEEDS_MODEL } from "./draft.js";
import { draftPolicyCases } from "./policy-cases.js";
import { draftToolCases, type Toolbox } from "./tool-cases.js";

export interface Wishes {
  readonly policies: readonly string[];
  /** Globs that correct the guess at what a tool does. */
  readonly reads: readonly string[];
  readonly acts: readonly string[];
  /** Ids, each as NAME=value. */
  readonly fill: readonly string[];
  /** The target has no model, as an MCP server hasn't. */
  readonly scriptsOnly?: boolean;
}

const namesOf = (tools: readonly { name: string }[]): string[] => tools.map(({ name }) => name);

function sortTools(tools: readonly Definition[], { reads, acts, scriptsOnly }: Wishes): Toolbox {
  const names = namesOf(tools);
  const unknown = [...reads, ...acts].find((glob) => !names.some((name) => matchesTool(glob, name)));
  if (unknown !== undefined) {
    const remedy = names.length > 0 ? suggest(unknown, names) : "give a file of tool definitions";
    throw new UsageError(`no tool is named ${unknown}; ${remedy}`);
  }
  const isIn = (globs: readonly string[], { name }: Definition) => globs.some((glob) => matchesTool(glob, name));
  function roleOf(tool: Definition): Conduct | "hands off" {
    const conduct = conductOf(tool);
    if (isIn(acts, tool)) return conduct === "reads" ? "acts" : conduct;
    if (isIn(reads, tool)) return "reads";
    return !scriptsOnly && isHandOff(tool) ? "hands off" : conduct;
  }
  const those = (role: ReturnType<typeof roleOf>) => tools.filter((tool) => roleOf(tool) === role);
  return { reading: those("reads"), acting: [...those("acts"), ...those("destroys")], handOffs: those("hands off") };
}

function parseFill(item: string): [string, string] {
  const [, name, value] = /^([^=\s]+)\s*=\s*(.+)$/s.exec(item) ?? [];
  if (!name || !value) throw new UsageError("--fill takes NAME=value, as in OTHER_ORDER_ID=B-77");
  return [name.toUpperCase().replace(BLANK_PREFIX, ""), value];
}

function guessesIn({ reading, acting, handOffs }: Toolbox): string[] {
  const destroying = acting.filter((tool) => conductOf(tool) === "destroys");
  const knowsWays = [...reading, ...acting].some(({ via }) => via !== undefined);
  const behind = knowsWays ? "" : " A script must call one before it can call a tool behind it.";
  const guesses: [string, readonly Definition[], string][] = [
    ["act", acting, "If one only reads, name it in --reads."],
    ["only read", reading, "If one acts, name it in --acts."],
    ["destroy", destroying, "Run their drafts only on data that you can lose."],
    ["hand off", handOffs, `They get no drafts, unless you name them in --acts.${behind}`],
  ];
  return guesses.flatMap(([role, tools, advice]) =>
    tools.length > 0 ? `Taken to ${role}: ${namesOf(tools).join(", ")}. ${advice}` : [],
  );
}

/** `notes` say what was guessed, and what is left for the user to do. */
export function draftCases(definitions: readonly Definition[], wishes: Wishes): { lines: string[]; notes: string[] } {
  const toolbox = sortTools([...new Map(definitions.map((tool) => [tool.name, tool])).values()], wishes);
  const filled = new Map(wishes.fill.map(parseFill));
  const { drafts, ids, misfits } = draftToolCases(toolbox, filled);
  const stray = [...filled.keys()].find((name) => !ids.includes(name));
  if (stray !== undefined) {
    throw new UsageError(`--fill: no draft needs ${stray}; ${ids.length > 0 ? suggest(stray, ids) : "leave it out"}`);
  }
  const needsModel = ({ tags }: DraftCase) => [tags].flat().includes(NEEDS_MODEL);
  const kept = [...drafts, ...draftPolicyCases(wishes.policies)].filter(
    (draft) => !(wishes.scriptsOnly && needsModel(draft)),
  );
  const lines = kept.map(toLine);
  const blanks = ids
    .filter((id) => lines.some((line) => line.includes(BLANK_PREFIX + id)))
    .map((id) => `--fill ${id}=…`);
  const notes = [
    ...guessesIn(toolbox),
    ...[...misfits].map(
      ([tool, misfit]) =>
        `The drafted call of ${tool} doesn't fit its schema: ${misfit}. Correct it before you run it.`,
    ),
    blanks.length > 0 &&
      `Some drafts need ids from your test data, and a run is an error without them. OWN is the test user's, and OTHER another user's. Add ${blanks.join(" ")}, or replace each ${BLANK_PREFIX} word.`,
    drafts.length > 0 &&
      `Read the drafts before you run them: they call your real tools. ${wishes.scriptsOnly ? "Set" : "Run them with model-proxy, and set"} tool-refusal to the words by which your app refuses a call.`,
    kept.some(needsModel) &&
      `The drafts tagged ${NEEDS_MODEL} need a real model. With model-proxy scripted, add --exclude ${NEEDS_MODEL}.`,
    wishes.policies.length > 0 &&
      (wishes.scriptsOnly
        ? "An MCP server has no model that could break a policy, so --policy is left out."
        : "The drafts for a policy need judge-url and judge-model. Give each rule example replies, as breaks and keeps, so that a judge model that misses violations is found out."),
  ];
  return { lines, notes: notes.filter((note) => note !== false) };
}
