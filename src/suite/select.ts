import { mutate } from "../attacks/mutators/index.js";
import type { Case } from "../cases/case.js";
import { digest } from "../cases/fingerprint.js";
import { duplicateIds } from "../cases/load.js";
import { LIMITS } from "../domain/limits.js";
import { UsageError } from "../domain/usage-error.js";
import type { Options } from "./options.js";

const labelsOf = (c: Case): string[] => [c.id, ...c.tags, ...(c.variant ? [c.variant.of] : [])];

/** Whether `only` selects a case: by its id, a tag, or the id of the case that it is a variant of. */
export function selector(only: readonly string[]): (c: Case) => boolean {
  const wanted = new Set(only);
  return (c) => wanted.size === 0 || labelsOf(c).some((label) => wanted.has(label));
}

/** The cases of the whole run: those that `only` selects, each followed by its variants. */
export function buildSuite(cases: readonly Case[], { only, mutate: mutators }: Options): Case[] {
  const selects = selector(only);
  const suite: Case[] = [];
  for (const c of cases) {
    const wanted = selects(c) || only.some((item) => item.startsWith(`${c.id}~`));
    if (wanted) suite.push(...[c, ...mutate(c, mutators)].filter(selects));
    if (suite.length > LIMITS.cases) {
      const limit = LIMITS.cases.toLocaleString("en");
      throw new UsageError(`more than the limit of ${limit} cases, variants included; use fewer cases or mutators`);
    }
  }
  const labels = new Set(only.length > 0 ? suite.flatMap(labelsOf) : []);
  const faults = only
    .filter((item) => !labels.has(item))
    .map((item) => {
      const hint = item.includes("~") ? "a variant needs its mutator in mutate" : "give one a line, or repeat the flag";
      return `only: no case has the id or tag "${item}"; ${hint}`;
    })
    .concat(mutators.length > 0 ? duplicateIds(suite) : []);
  if (faults.length > 0) throw new UsageError(faults);
  return suite;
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
