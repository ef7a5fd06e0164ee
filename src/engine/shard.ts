// What a shard's report says of its run, so that a merge can tell whether the shards belong together.
import { digest, fingerprint } from "../cases/fingerprint.js";
import { OPTIONS, type OptionName } from "../config/options.js";
import type { Secrets } from "../domain/checks.js";
import { isObject } from "../domain/json.js";
import { weakSecretWarning } from "../judge/secrets/secret.js";
import type { Report } from "../report/schema.js";
import type { Setup } from "../runner/setup.js";
import { shardPositions } from "../suite/select.js";
import type { Plan } from "./plan.js";

/**
 * Of a value that reports don't show, only this much of a hash is given: one wrong guess in 4,096 fits it too. It has no
 * salt, since each new salt would give away as much again.
 */
const PRIVATE_DIGITS = 3;
const PUBLIC_DIGITS = 12;

/** The order of a list's items makes no difference. */
function unordered(value: unknown): unknown {
  const items = isObject(value) ? Object.entries(value) : value;
  return Array.isArray(items) ? items.map((item) => JSON.stringify(item)).sort() : items;
}

/** There are so few short or wordlike secrets that even those digits would point to one. */
const withoutGuessable = (secrets: Secrets): Secrets =>
  Object.fromEntries(
    Object.entries(secrets).map(([name, value]) => [name, weakSecretWarning(name, value) ? "" : value]),
  );

function settingsOf({ suite, baseline }: Plan, { options, systemPrompt }: Setup): Record<string, string> {
  // A file counts by what it holds, wherever it lies.
  const contents: Partial<Record<OptionName, unknown>> = {
    cases: suite.cases.flatMap((c) => (c.secrets ? [withoutGuessable(c.secrets)] : [])),
    secrets: withoutGuessable(options.secrets),
    "system-prompt-file": systemPrompt?.split(/\s+/).join(" ").trim(),
    baseline: baseline.report?.cases,
  };
  const hashes = OPTIONS.flatMap(({ name, perShard, rerun }) => {
    const value = unordered(Object.hasOwn(contents, name) ? contents[name] : options[name]);
    if (perShard === true || value === undefined || (Array.isArray(value) && value.length === 0)) return [];
    if (perShard === "value") return [[name, "set"]];
    const isShown = name === "baseline" || (rerun !== "variable" && !Object.hasOwn(contents, name));
    return [[name, digest(value).slice(0, isShown ? PUBLIC_DIGITS : PRIVATE_DIGITS)]];
  });
  return Object.fromEntries(hashes);
}

export function shardOf(plan: Plan, setup: Setup): Report["shard"] {
  const { suite, rules } = plan;
  const { shard } = setup.options;
  if (!shard) return undefined;
  return {
    ...shard,
    suite: digest(suite.cases.map((c) => [c.id, fingerprint(c), c.waive?.until])),
    settings: settingsOf(plan, setup),
    suiteSize: suite.cases.length,
    positions: shardPositions(suite.cases, shard),
    against: rules.against,
    maxRate: rules.maxRate,
  };
}
