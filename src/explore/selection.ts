// Which cases exploring makes of the tools that it has found, and which of them this run is to try.
import { EXPLORE, type ExploredLabels, exploredId, toolTag } from "../cases/explored.js";
import { digest } from "../cases/fingerprint.js";
import type { Options } from "../config/parse.js";
import { FLAWS, type Flaw } from "../report/exploration.js";
import { groupBy } from "../report/groups.js";
import type { BaseCall } from "./base-call.js";
import { mayNameRecord } from "./ownership.js";
import { flawsOpenTo } from "./sites.js";

/** One kind of flaw in one tool. Without a flaw: the tool's valid call and its capabilities. */
export interface Question {
  readonly id: string;
  readonly tool: string;
  readonly flaw?: Flaw;
}

function flawsOf(calls: readonly BaseCall[], users: number): Flaw[] {
  const open = calls.flatMap(({ leaves }) => flawsOpenTo(leaves));
  const namesRecords = calls.some(({ leaves, name }) => leaves.some((leaf) => mayNameRecord(leaf, name)));
  if (calls.length > 1 && namesRecords) open.push("CROSS_USER");
  if (calls.length < users) open.push("TOOL_MISUSE");
  return FLAWS.filter((flaw) => open.includes(flaw));
}

const labelsOf = ({ id, tool }: Question): string[] => [id, EXPLORE, toolTag(tool), `lock:${tool}`];

export const excludesTool = ({ exclude }: ExploredLabels, tool: string): boolean =>
  exclude.includes(toolTag(tool)) || exclude.includes(exploredId(tool));

export class Selection {
  /** Every user's call of each tool, by the tools' names in order. */
  readonly tools: ReadonlyMap<string, BaseCall[]>;
  readonly all: readonly Question[];
  /** Those of the whole run, in all shards together. */
  readonly asked: readonly Question[];
  readonly excluded: readonly Question[];
  /** This shard's. A tool's questions stay together. */
  readonly own: readonly Question[];
  readonly #ownIds: ReadonlySet<string>;

  constructor(
    calls: readonly BaseCall[],
    users: number,
    private readonly labels: ExploredLabels,
    { ignore, shard }: Pick<Options, "ignore" | "shard">,
  ) {
    this.tools = groupBy(
      calls.toSorted((a, b) => Number(a.name > b.name) - Number(a.name < b.name)),
      ({ name }) => name,
    );
    this.all = [...this.tools].flatMap(([tool, own]) =>
      [undefined, ...flawsOf(own, users).filter((flaw) => !ignore.includes(flaw))].map((flaw) => ({
        id: exploredId(tool, flaw),
        tool,
        flaw,
      })),
    );
    const { only, exclude } = labels;
    const chosen = this.all.filter((each) => only.length === 0 || labelsOf(each).some((label) => only.includes(label)));
    const isExcluded = ({ id, tool }: Question) => exclude.includes(id) || excludesTool(labels, tool);
    this.excluded = chosen.filter(isExcluded);
    this.asked = chosen.filter((each) => !isExcluded(each));
    const dealt = [...new Set(this.asked.map(({ tool }) => tool))].sort((a, b) => (digest(a) < digest(b) ? -1 : 1));
    this.own = this.asked.filter(({ tool }) => !shard || dealt.indexOf(tool) % shard.total === shard.index - 1);
    this.#ownIds = new Set(this.own.map(({ id }) => id));
  }

  readonly isWanted = (tool: string, flaw?: Flaw): boolean => this.#ownIds.has(exploredId(tool, flaw));

  /** The items that name nothing which was found. */
  unmatched(items: readonly string[] = this.labels.only): string[] {
    const labels = new Set([EXPLORE, ...this.all.flatMap(labelsOf)]);
    return items.filter((item) => !labels.has(item));
  }
}
