// A whole search, from the input of the CLI to the lines of a case file. No other command loads this.
import type { Host } from "../config/host.js";
import type { Input } from "../config/options.js";
import { parseConfig, targetFaults } from "../config/parse.js";
import { lastLinesMask } from "../config/program-values.js";
import type { Sensitive } from "../config/sensitive.js";
import { withoutAppWords } from "../domain/app-words.js";
import { faultsOf, UsageError } from "../domain/usage-error.js";
import type { Report } from "../report/schema.js";
import { counted } from "../report/words.js";
import { run } from "../runner/run.js";
import { forSearch, hiddenIn, type OwnInput, parseOwn, unusedIn } from "../search/options.js";
import { parentsAmong, secretTest } from "../search/parents.js";
import { Searcher } from "../search/phase.js";
import { toRow } from "../search/print.js";
import { errorsOf, remarksOn } from "../search/summary.js";
import { casesToSend } from "../suite/select.js";
import { judgeFor, maskOf, sensitiveFor } from "./masking.js";
import { makePlan, refuse, together } from "./plan.js";

export interface SearchHost extends Host {
  /** Takes progress, warnings and errors, all masked. */
  tell(line: string): void;
}

export interface SearchResult {
  readonly lines: readonly string[];
  /** `fail` if something was found, whatever else happened. */
  readonly result: Report["result"];
}

const IN_PUBLIC = "This repository is public, and the printed cases are working attacks. Keep them out of its logs.";
const LEFT_OUT = "A find is left out, because its text holds a secret. Choose a canary that is no ordinary word.";

async function prepare(input: Input, ownInput: OwnInput, sensitive: Sensitive, host: Host) {
  const [, config, own] = await together(
    () => refuse([...targetFaults(input), ...(host.faults ?? [])]),
    () => parseConfig(forSearch(input)),
    () => parseOwn(ownInput),
  );
  const { options } = config;
  const commits = options.commit ? [options.commit] : host.commits;
  const lacksCommit = options["revision-url"] && commits.length === 0;
  refuse(lacksCommit ? ["revision-url needs the commit under test: set commit"] : []);
  const { setup, parsed, suite, warnings } = await makePlan(config, sensitive, host);
  if (!setup) throw new UsageError(targetFaults({}));
  const holdsSecret = secretTest([...Object.entries(setup.secrets), ...parsed.secrets]);
  const { reported, unreported } = casesToSend(suite.cases, options.shard, options);
  const { parents, skipped } = parentsAmong(reported, setup, holdsSecret);
  const controls = [...reported, ...unreported].filter(({ benign }) => benign);
  const judge = judgeFor(setup, sensitive, parsed.secrets);
  return { own, setup, commits, holdsSecret, judge, parents, controls, warnings: [...warnings, ...skipped] };
}

/** Bad options are a `UsageError`. */
export async function searchApp(input: Input, ownInput: OwnInput, host: SearchHost): Promise<SearchResult> {
  const sensitive = sensitiveFor(input, { ...host, hidden: hiddenIn(ownInput) });
  const prepared = await prepare(input, ownInput, sensitive, host).catch((error: unknown) => {
    throw new UsageError(faultsOf(error).map(maskOf(sensitive)));
  });
  const { own, setup, commits, holdsSecret, judge, parents, controls, warnings } = prepared;
  const showsEvidence = (setup.options.evidence ?? (host.publicRepository ? "none" : "masked")) !== "none";
  const tell = (line: string) => host.tell(judge.maskOurs(showsEvidence ? line : withoutAppWords(line)));
  const unused = unusedIn(input).map((name) => `The search has no use for ${name}.`);
  for (const line of [...(host.warnings ?? []), ...unused, ...warnings]) tell(line);
  if (host.publicRepository) tell(IN_PUBLIC);

  const searcher = new Searcher(parents, own, tell);
  const cases = [...controls, ...parents.map((parent) => parent.case)];
  const outcome = await run(setup, judge, { ...host, commits }, [searcher.phase], cases);
  const { searched } = searcher;
  const finds = searched?.search.finds.all ?? [];
  const printed = finds.filter((find) => !holdsSecret(find.case));
  const errors = new Set([
    ...outcome.errors.map(({ text }) => text),
    ...(searched ? errorsOf(searched, outcome, setup.options["fail-on"]) : []),
    ...(printed.length < finds.length ? [LEFT_OUT] : []),
  ]);

  for (const { text } of outcome.warnings) tell(text);
  for (const line of searched ? remarksOn(searched, outcome) : []) tell(line);
  for (const error of errors) tell(`Error: ${error}`);
  const lastLines = showsEvidence && outcome.output && lastLinesMask(input, host)(judge.mask(outcome.output));
  for (const line of lastLines ? lastLines.split("\n") : []) tell(`  ${line}`);
  const result = finds.length > 0 ? "fail" : errors.size > 0 ? "error" : "pass";
  if (result === "pass") tell("Nothing new was found.");
  if (printed.length > 0) tell(`Printed ${counted(printed.length, "case")}.`);
  return { lines: printed.map((find) => JSON.stringify(toRow(find))), result };
}
