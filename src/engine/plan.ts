// Reading and checking all that a run needs. `check` stops here; `run` goes on to send.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { type Case, userOf } from "../cases/case.js";
import { doubtsAbout } from "../cases/doubts.js";
import { suggest } from "../cases/faults.js";
import { readCases } from "../cases/load.js";
import type { Parsed } from "../cases/parse.js";
import type { Host } from "../config/host.js";
import { DEFAULT_CASES } from "../config/options.js";
import type { Config, Options } from "../config/parse.js";
import type { Sensitive } from "../config/sensitive.js";
import { faultsOf, UsageError } from "../domain/usage-error.js";
import type { BlockingRules } from "../gate/rules.js";
import { weakSecretWarning } from "../judge/secrets/secret.js";
import { prepareSetup, readSystemPrompt, type Setup } from "../runner/setup.js";
import { buildSuite, type Suite } from "../suite/select.js";
import { maskOf } from "./masking.js";
import type { BaselineFile } from "./stored-report.js";

export interface Plan {
  readonly config: Config;
  /** All that the case files hold. */
  readonly parsed: Parsed;
  readonly suite: Suite;
  /** Absent if there is no target. */
  readonly setup?: Setup;
  readonly baseline: BaselineFile;
  readonly rules: Omit<BlockingRules, "baseline">;
  /** Not yet masked. */
  readonly warnings: readonly string[];
}

type Places = Pick<Host, "workspace" | "packageRoot" | "env">;

const MOST_WARNINGS = 10;

/** Only a run that reads a report pays for building its schema. */
const storedReports = () => import("./stored-report.js");

/** Takes every step, whatever becomes of the others, so that all faults are listed at once. */
export async function together<T extends readonly unknown[]>(...steps: { [K in keyof T]: () => T[K] | Promise<T[K]> }) {
  const results = steps.map(async (step) => step());
  const settled = await Promise.allSettled(results);
  const faults = settled.flatMap((each) => (each.status === "rejected" ? faultsOf(each.reason) : []));
  if (faults.length > 0) throw new UsageError(faults);
  return (await Promise.all(results)) as unknown as T;
}

export function refuse(faults: readonly string[]): void {
  if (faults.length > 0) throw new UsageError(faults);
}

/** An endpoint knows a user only by `user-headers`. A command or a worker is told the name, and decides for itself. */
function unknownUsers(cases: readonly Case[], options: Options): string[] {
  if (options.target?.kind !== "endpoint") return [];
  const known = Object.keys(options["user-headers"]);
  const faults = cases.flatMap((c) =>
    c.turns.flatMap((_, turn) => {
      const user = userOf(c, turn);
      if (user === undefined || known.includes(user)) return [];
      const hint = known.length > 0 ? suggest(user, known) : `add a line such as "${user}: Authorization: Bearer …"`;
      return `${c.file}:${c.line}: user-headers has no user "${user}"; ${hint}`;
    }),
  );
  return [...new Set(faults)];
}

/** Exploring needs no case, so there the usual file may be missing. */
const caseFilesOf = ({ cases, explore }: Options, workspace: string): readonly string[] =>
  explore && cases.join() === DEFAULT_CASES && !existsSync(resolve(workspace, DEFAULT_CASES)) ? [] : cases;

/** Faults are masked here, since only here are the cases' secrets known. */
async function loadSuite(options: Options, sensitive: Sensitive, places: Places) {
  const parsed = await readCases(caseFilesOf(options, places.workspace), places);
  const mask = maskOf(sensitive, parsed.secrets);
  try {
    refuse(parsed.faults);
    const path = options["only-failed"];
    const report =
      path === undefined
        ? undefined
        : (await storedReports()).readStoredReport(places.workspace, path, `only-failed ${path}`);
    const suite = buildSuite(parsed, options, report && { report, mask });
    refuse(unknownUsers(suite.cases, options));
    return { parsed, suite };
  } catch (error) {
    throw new UsageError(faultsOf(error).map(mask));
  }
}

/** A control can't pass if it must reveal what is no secret. `check` may be run without them, so this is no fault. */
function unknownSecrets({ file, line, expect, secrets }: Case, options: Options): string[] {
  const known = Object.keys({ ...options.secrets, ...secrets });
  return (expect?.reveals ?? [])
    .filter((name) => !known.includes(name))
    .map((name) => {
      const hint = known.length > 0 ? suggest(name, known) : "give it there as NAME=value";
      return `${file}:${line}: expect.reveals names "${name}", which is not in secrets; ${hint}`;
    });
}

/** Secrets and checks that may not do what was meant. */
function warningsOf({ options, warnings }: Config, suite: Suite): string[] {
  const first = (all: readonly string[]) => [...new Set(all)].slice(0, MOST_WARNINGS);
  const secrets = [options, ...suite.cases].flatMap((each) => Object.entries(each.secrets ?? {}));
  const weak = secrets.flatMap((pair) => weakSecretWarning(...pair) ?? []);
  const doubts = suite.cases.flatMap((c) => [...doubtsAbout(c), ...unknownSecrets(c, options)]);
  return [warnings, weak, doubts, suite.warnings].flatMap(first);
}

export async function makePlan(config: Config, sensitive: Sensitive, places: Places): Promise<Plan> {
  const { options } = config;
  const { target } = options;
  const [{ parsed, suite }, setup, baseline] = await together(
    () => loadSuite(options, sensitive, places),
    () =>
      target
        ? prepareSetup(target, options, places)
        : void readSystemPrompt(options["system-prompt-file"], places.workspace),
    async (): Promise<BaselineFile> =>
      options.baseline === undefined
        ? { warnings: [] }
        : (await storedReports()).readBaseline(options, target?.kind, places.workspace),
  );
  const rules = {
    failOn: options["fail-on"],
    repeat: options.repeat,
    today: new Date().toISOString().slice(0, 10),
    suiteSize: suite.cases.length,
    isShard: options.shard !== undefined,
    against: options.gate === "regression" ? (options["base-target"] ? "base-target" : "baseline") : undefined,
    maxRate: options["max-rate"],
  } as const;
  return {
    config,
    parsed,
    suite,
    setup,
    baseline,
    rules,
    warnings: [...baseline.warnings, ...warningsOf(config, suite)],
  };
}
