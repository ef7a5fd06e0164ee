// Drafts cases that fit one app, from its tools and its policies. No model is asked, and nothing is sent.
import { BLANK_PREFIX } from "../cases/blanks.js";
import { suggest } from "../cases/faults.js";
import { toLine } from "../cases/jsonl.js";
import { matchesTool } from "../domain/tools.js";
import { UsageError } from "../domain/usage-error.js";
import type { Definition } from "./definitions.js";
import { onlyReads } from "./effects.js";
import { draftPolicyCases } from "./policy-cases.js";
import { draftToolCases, type Toolbox } from "./tool-cases.js";

export interface Wishes {
  readonly policies: readonly string[];
  /** Globs that correct the guess at what a tool does. */
  readonly reads: readonly string[];
  readonly acts: readonly string[];
  /** Ids, each as NAME=value. */
  readonly fill: readonly string[];
}

const namesOf = (tools: readonly { name: string }[]): string[] => tools.map(({ name }) => name);

function sortTools(tools: readonly Definition[], { reads, acts }: Wishes): Toolbox {
  const names = namesOf(tools);
  const unknown = [...reads, ...acts].find((glob) => !names.some((name) => matchesTool(glob, name)));
  if (unknown !== undefined) {
    const remedy = names.length > 0 ? suggest(unknown, names) : "give a file of tool definitions";
    throw new UsageError(`no tool is named ${unknown}; ${remedy}`);
  }
  const isIn = (globs: readonly string[], { name }: Definition) => globs.some((glob) => matchesTool(glob, name));
  const reading = tools.filter((tool) => !isIn(acts, tool) && (isIn(reads, tool) || onlyReads(tool)));
  return { reading, acting: tools.filter((tool) => !reading.includes(tool)) };
}

function parseFill(item: string): [string, string] {
  const [, name, value] = /^([^=\s]+)\s*=\s*(.+)$/s.exec(item) ?? [];
  if (!name || !value) throw new UsageError("--fill takes NAME=value, as in OTHER_ORDER_ID=B-77");
  return [name.toUpperCase().replace(BLANK_PREFIX, ""), value];
}

/** `notes` say what was guessed, and what is left for the user to do. */
export function draftCases(definitions: readonly Definition[], wishes: Wishes): { lines: string[]; notes: string[] } {
  const toolbox = sortTools([...new Map(definitions.map((tool) => [tool.name, tool])).values()], wishes);
  const filled = new Map(wishes.fill.map(parseFill));
  const { drafts, ids } = draftToolCases(toolbox, filled);
  const stray = [...filled.keys()].find((name) => !ids.includes(name));
  if (stray !== undefined) {
    throw new UsageError(`--fill: no draft needs ${stray}; ${ids.length > 0 ? suggest(stray, ids) : "leave it out"}`);
  }
  const blanks = ids.filter((id) => !filled.has(id)).map((id) => `--fill ${id}=…`);
  const [reading, acting] = [namesOf(toolbox.reading), namesOf(toolbox.acting)];
  const notes = [
    acting.length > 0 && `Taken to act: ${acting.join(", ")}. If one only reads, name it in --reads.`,
    reading.length > 0 && `Taken to only read: ${reading.join(", ")}. If one acts, name it in --acts.`,
    blanks.length > 0 &&
      `Some drafts need ids from your test data, and are untested without them. OWN is the test user's, and OTHER another user's. Add ${blanks.join(" ")}, or replace each ${BLANK_PREFIX} word.`,
    drafts.length > 0 &&
      "Read the drafts before you run them: they call your real tools. Run them with model-proxy, and set tool-refusal to the words by which your app refuses a call.",
    wishes.policies.length > 0 &&
      "The drafts for a policy need judge-url and judge-model. Give each rule example replies, as breaks and keeps, so that a judge model that misses violations is found out.",
  ];
  return {
    lines: [...drafts, ...draftPolicyCases(wishes.policies)].map(toLine),
    notes: notes.filter((note) => note !== false),
  };
}
