import { isMutator, mutate } from "../attacks/mutators/index.js";
import type { Case } from "../cases/case.js";
import { EXPLORE, type ExploredLabels, namesExplored } from "../cases/explored.js";
import { digest } from "../cases/fingerprint.js";
import { duplicateIds } from "../cases/load.js";
import type { Parsed } from "../cases/parse.js";
import { applyWaivers } from "../cases/waivers.js";
import { type EffectOptions, watchesEffects } from "../config/effects.js";
import type { Options } from "../config/parse.js";
import { LIMITS } from "../domain/limits.js";
import { matchesTool } from "../domain/tools.js";
import { UsageError } from "../domain/usage-error.js";
import type { Report } from "../report/schema.js";

type Variant = NonNullable<Case["variant"]>;

const labelsOf = (c: Case): string[] => [c.id, ...c.tags, ...(c.variant ? [c.variant.of] : [])];

/** Whether `only` selects a case: by its id, a tag, or the id of the case that it is a variant of. */
export function selector(only: readonly string[]): (c: Case) => boolean {
  const wanted = new Set(only);
  return (c) => wanted.size === 0 || labelsOf(c).some((label) => wanted.has(label));
}

export interface Suite {
  /** The cases of the whole run, in all shards together. */
  readonly cases: readonly Case[];
  readonly excluded: readonly Case[];
  /** Set if the run is to explore. */
  readonly explored?: ExploredLabels;
  /** Not yet masked. */
  readonly warnings: readonly string[];
}

type Selection = Pick<Options, "only" | "exclude" | "mutate"> & EffectOptions;

/** Each case that is asked for, followed by its variants. A variant that `named` names needs no `mutate`. */
function withVariants(cases: readonly Case[], { only, mutate: mutators }: Selection, named: readonly Variant[]) {
  const selects = selector(only);
  const all: Case[] = [];
  for (const c of cases) {
    const wanted = selects(c) || only.some((item) => item.startsWith(`${c.id}~`));
    const names = new Set([...mutators, ...named.filter(({ of }) => of === c.id).map(({ mutator }) => mutator)]);
    if (wanted) all.push(...[c, ...mutate(c, [...names].filter(isMutator))].filter(selects));
    if (all.length > LIMITS.cases) {
      const limit = LIMITS.cases.toLocaleString("en");
      throw new UsageError(`more than the limit of ${limit} cases, variants included; use fewer cases or mutators`);
    }
  }
  return all;
}

function unmatched(items: readonly string[], cases: readonly Case[]): string[] {
  const labels = new Set(items.length > 0 ? cases.flatMap(labelsOf) : []);
  return items.filter((item) => !labels.has(item));
}

const onlyFault = (item: string): string =>
  `only: no case has the id or tag "${item}"; ${item.includes("~") ? "a variant needs its mutator in mutate" : "give one a line, or repeat the flag"}`;

const excludeWarning = (item: string): string =>
  `exclude: no case has the id or tag "${item}".${item.includes(",") ? " Give one a line, or repeat the flag." : ""}`;

function needsFaults(chosen: readonly Case[], cases: readonly Case[]): string[] {
  const controls = new Set(cases.filter((c) => c.benign).map(({ id }) => id));
  const faults = chosen.flatMap(({ file, line, needs = [] }) =>
    needs
      .filter((id) => !controls.has(id))
      .map(
        (id) =>
          `${file}:${line}: needs "${id}", which is no control; name a case that has "benign": true, from a file that cases lists`,
      ),
  );
  return [...new Set(faults)];
}

const scriptedCalls = ({ script = [] }: Case): string[] => script.flatMap((step) => ("call" in step ? step.call : []));

/** The controls that may show a tool's effect, where one of these attacks may call that tool. */
function effectControls(chosen: readonly Case[], cases: readonly Case[]): Case[] {
  const attacks = chosen.filter(({ benign }) => !benign);
  const called = [...new Set(attacks.flatMap((c) => (c.script ? scriptedCalls(c) : "*")))];
  const mayBeCalled = (tool: string) => called.some((name) => name === "*" || matchesTool(tool, name));
  return cases.filter((c) => c.benign && [...scriptedCalls(c), ...(c.expect?.tools ?? [])].some(mayBeCalled));
}

/** The controls that these cases need, and that are not among them. */
function neededBy(chosen: readonly Case[], cases: readonly Case[], options: EffectOptions): Case[] {
  const forEffects = watchesEffects(options) ? effectControls(chosen, cases).map(({ id }) => id) : [];
  const needed = new Set([...chosen.flatMap(({ needs = [] }) => needs), ...forEffects]);
  for (const { id } of chosen) needed.delete(id);
  return cases.filter(({ id }) => needed.has(id));
}

/** `failed` are the ids that `only-failed` gives. */
function exploredOf({ explore, only, exclude }: Selection, failed?: readonly string[]): ExploredLabels | undefined {
  const asked = failed ?? only;
  const own = asked.filter(namesExplored);
  const isAsked = own.length > 0 || (!failed && only.length === 0);
  return explore && isAsked && !exclude.includes(EXPLORE) ? { only: own, exclude } : undefined;
}

/** `earlier` is the report of `only-failed`, whose ids `mask` leads to. */
export function buildSuite(
  { cases, waivers }: Pick<Parsed, "cases" | "waivers">,
  selection: Selection,
  earlier?: { readonly report: Report; mask(id: string): string },
): Suite {
  const { only, exclude } = selection;
  const failed = earlier?.report.cases.filter(({ status }) => status === "fail" || status === "error") ?? [];
  const asked = withVariants(
    cases,
    selection,
    failed.flatMap(({ variant }) => variant ?? []),
  );
  const ids = new Set(failed.map(({ id }) => id));
  const chosen = earlier ? asked.filter(({ id }) => ids.has(id) || ids.has(earlier.mask(id))) : asked;
  const isExcluded = exclude.length > 0 ? selector(exclude) : () => false;
  const kept = chosen.filter((c) => !isExcluded(c));

  const explored = exploredOf(selection, earlier && [...ids]);
  // What exploring will name is checked once it has.
  const written = (items: readonly string[]) => items.filter((item) => !(selection.explore && namesExplored(item)));

  const faults = [
    ...unmatched(written(only), asked).map(onlyFault),
    ...(asked.some((c) => c.variant) ? duplicateIds(asked) : []),
    ...needsFaults(kept, cases),
  ];
  if (earlier && chosen.length === 0 && !explored) {
    faults.push(
      failed.length > 0
        ? "only-failed: none of its failed cases is among these; give the same cases as in that run"
        : "only-failed: no case failed or erred in that report, so there is nothing to rerun",
    );
  }
  if (chosen.length > 0 && kept.length === 0 && !explored) faults.push("exclude leaves no case to run");
  if (faults.length > 0) throw new UsageError(faults);

  const controls = neededBy(kept, cases, selection);
  const missing = earlier ? written([...ids]).length - chosen.length : 0;
  return {
    cases: applyWaivers([...controls.filter((c) => !isExcluded(c)), ...kept], waivers),
    excluded: [...new Set([...controls, ...chosen])].filter(isExcluded),
    explored,
    warnings: [
      ...unmatched(written(exclude), [...cases, ...asked]).map(excludeWarning),
      ...(missing > 0
        ? [`only-failed: ${missing} of the cases that failed or erred there are not among this run's.`]
        : []),
    ],
  };
}

/**
 * Where a shard's cases stand in the suite. They are dealt out in the order of their ids' hashes: shards differ in
 * size by one at most, and moving lines changes nothing.
 */
export function shardPositions(suite: readonly Case[], { index, total }: NonNullable<Options["shard"]>): number[] {
  return suite
    .map((c, position) => ({ key: digest(c.id), position }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .filter((_, turn) => turn % total === index - 1)
    .map(({ position }) => position)
    .sort((a, b) => a - b);
}

/** A shard also sends the controls that its cases need from other shards, and leaves it to those to report them. */
export function casesToSend(suite: readonly Case[], shard: Options["shard"], options: EffectOptions = {}) {
  const reported = shard ? shardPositions(suite, shard).flatMap((position) => suite[position] ?? []) : suite;
  return { reported, unreported: neededBy(reported, suite, options) };
}
