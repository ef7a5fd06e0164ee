// Reading and checking all that a run needs. `check` stops here; `run` goes on to send.
import type { Case } from "../cases/case.js";
import { doubtsAbout } from "../cases/doubts.js";
import { readCases } from "../cases/load.js";
import { faultsOf, UsageError } from "../domain/usage-error.js";
import { weakSecretWarning } from "../judge/weak-secrets.js";
import type { Host } from "./host.js";
import { given, type Input, type Options } from "./options.js";
import { readSecretItem } from "./secret-items.js";
import { inputMask } from "./sensitive.js";
import { readStoredReport } from "./stored-report.js";
import { buildSuite } from "./suite.js";

const MOST_WARNINGS = 10;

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

/** Every case in the files, and those to run. Faults are masked here, since only here are the cases' secrets known. */
export async function loadSuite(
  input: Input,
  options: Options,
  host: Pick<Host, "workspace" | "packageRoot" | "hidden">,
) {
  const { cases, faults, secrets } = await readCases(options.cases, host);
  try {
    refuse(faults);
    return { cases, suite: buildSuite(cases, options), secrets };
  } catch (error) {
    throw new UsageError(faultsOf(error).map(inputMask(input, host.hidden, secrets)));
  }
}

export const readBaseline = ({ baseline }: Options, workspace: string) =>
  baseline === undefined ? undefined : readStoredReport(workspace, baseline, `baseline ${baseline}`);

/** Secrets and checks that may not do what was meant. Not yet masked. */
export function setupWarnings(input: Input, options: Options, suite: readonly Case[]): string[] {
  const first = (warnings: readonly string[]) => [...new Set(warnings)].slice(0, MOST_WARNINGS);
  const secrets = [options, ...suite].flatMap((each) => Object.entries(each.secrets ?? {}));
  return [
    ...first(given(input, "secrets").flatMap((line, index) => readSecretItem(line, index).warning ?? [])),
    ...first(secrets.flatMap((pair) => weakSecretWarning(...pair) ?? [])),
    ...first(suite.flatMap(doubtsAbout)),
  ];
}
