// Joins exploring to a run: its phases, and its part of the report. A run without `explore` never loads this.
import { setFlagsFromString } from "node:v8";
import { EXPLORED_FILE, type ExploredLabels, namesExplored } from "../cases/explored.js";
import { digest } from "../cases/fingerprint.js";
import { notices } from "../domain/notice.js";
import { type Explored, Explorer } from "../explore/index.js";
import { exploredCases } from "../gate/explored.js";
import type { Draft } from "../gate/gate.js";
import type { BlockingRules } from "../gate/rules.js";
import type { Plan } from "./plan.js";

export function explorerFor(labels: ExploredLabels, { parsed }: Plan): Explorer {
  // Thousands of calls leave little that lives, but V8 would let the heap grow to four times that between collections.
  setFlagsFromString("--heap-growing-percent=50");
  // The optimiser's threads compete with the app for the cores, and inlining is most of their work.
  setFlagsFromString("--no-turbo-inlining");
  return new Explorer(labels, parsed.cases);
}

/** The explored cases stand after the written ones, so that a merge can tell that it has each of them once. */
function shardWith({ shard }: Draft, { asked, answers }: Explored): Draft["shard"] {
  if (!shard) return undefined;
  const positions = answers.map(({ id }) => shard.suiteSize + asked.indexOf(id));
  return {
    ...shard,
    suite: digest([shard.suite, asked]),
    suiteSize: shard.suiteSize + asked.length,
    positions: [...shard.positions, ...positions],
  };
}

export function withExplored(draft: Draft, explored: Explored, plan: Plan, rules: BlockingRules): Draft {
  const { only, exclude } = plan.config.options;
  const { cases, waivers } = plan.parsed;
  const unknown = (items: readonly string[]) =>
    explored.unmatched(
      items.filter((item) => namesExplored(item) && !cases.some((c) => c.id === item || c.tags.includes(item))),
    );
  const [unknownOnly, unknownExclude] = [only, exclude].map((items, at) =>
    unknown(items).map(
      (item) => `${at === 0 ? "only" : "exclude"}: no tool or case that exploring found has the id or tag "${item}".`,
    ),
  );
  const stale = waivers
    .filter(({ id }) => unknown([id]).length > 0)
    .map(({ id, file, line }) => `${file}:${line}: exploring made no case with the id "${id}" to waive.`);
  const { caught } = draft;
  const excluded = [...(draft.excluded ?? []), ...explored.excluded.map((id) => ({ id, file: EXPLORED_FILE }))];
  return {
    ...draft,
    errors: [...draft.errors, ...explored.errors, ...notices("setup", unknownOnly)],
    warnings: [...draft.warnings, ...notices("setup", [...(unknownExclude ?? []), ...stale])],
    excluded: excluded.length > 0 ? excluded : undefined,
    exploration: explored.exploration,
    // A tool may build a host's name from a payload.
    caught: caught && { ...caught, other: caught.other && [...new Set(caught.other.map(explored.plain))].sort() },
    shard: shardWith(draft, explored),
    cases: [...draft.cases, ...exploredCases(explored.answers, waivers, rules)],
  };
}
