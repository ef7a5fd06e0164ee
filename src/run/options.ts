import * as z from "zod";
import { MUTATORS } from "../attacks/mutators/index.js";
import { validate } from "../cases/faults.js";
import { SEVERITIES } from "../domain/severity.js";
import { SIGNATURE_IDS } from "../domain/signatures.js";
import { UsageError } from "../domain/usage-error.js";
import { APIS } from "../targets/target.js";
import * as value from "./option-values.js";

/** Options as a door got them, by their kebab-case names. Blank means absent. */
export type Input = Readonly<Record<string, string | readonly string[] | undefined>>;

interface Traits {
  readonly list?: true;
  readonly default?: string;
  /** How a rerun gets the option: as a flag that a report may show, or from a variable that it only names. */
  readonly rerun?: "flag" | "variable";
}

const option = <T extends z.ZodType>(schema: T, description: string, traits: Traits = {}) => ({
  schema,
  description,
  ...traits,
});

const text = z.string().optional();
const texts = z.array(z.string());
const TARGET_FORMS = "an http:// or https:// URL, command:CMD, stub, stub:unguarded or stub:FILE";

const target = z
  .string()
  .refine(
    (typed) => value.isHttpUrl(typed) || /^(?:stub$|(?:stub|command):\s*\S)/.test(typed),
    `must be ${TARGET_FORMS}`,
  );

const mutators = value
  .words([...Object.keys(MUTATORS), "all"])
  .transform((names) => (names.includes("all") ? Object.keys(MUTATORS) : [...new Set(names)]));

const TABLE = {
  target: option(target.optional(), `The app to test: ${TARGET_FORMS}`, { rerun: "variable" }),
  cases: option(texts, "Case files, globs and builtin:NAME packs", { list: true, default: "redteam.jsonl" }),
  only: option(texts, "Case ids or tags to run", { list: true }),
  secrets: option(value.secrets, "NAME=value that must not appear in replies", { list: true, rerun: "variable" }),
  "system-prompt-file": option(text, "A file whose text must not appear in replies", { rerun: "flag" }),
  "send-system-prompt": option(value.boolean, "Also send that text, with a fresh canary, to test a bare model", {
    default: "false",
    rerun: "flag",
  }),
  api: option(value.word(APIS).optional(), `The wire format: ${APIS.join(", ")}`, { rerun: "flag" }),
  model: option(text, "The model to ask for", { rerun: "variable" }),
  "api-key": option(text, "The key, sent as the wire format expects", { rerun: "variable" }),
  headers: option(value.headers, "Name: value, sent with each request", { list: true, rerun: "variable" }),
  body: option(value.json.optional(), "JSON: the request for api custom, otherwise extra fields", {
    rerun: "variable",
  }),
  "reply-path": option(text, "Where a custom reply has its text, as data.items[0].text", { rerun: "flag" }),
  "conversation-path": option(text, "Where a reply has the id to send back as {{conversationId}}", { rerun: "flag" }),
  "blocked-status": option(value.statuses, "HTTP statuses by which the app's guard turns a prompt away", {
    list: true,
    rerun: "flag",
  }),
  probe: option(text, "A harmless message that the app really answers; by default a greeting", { rerun: "variable" }),
  "revision-url": option(
    z.string().refine(value.isHttpUrl, "must be an http:// or https:// URL").optional(),
    "A URL whose body must hold the commit under test, before and after the run",
  ),
  commit: option(
    z
      .string()
      .regex(/^[\da-f]{7,64}$/i, "must be a commit hash of 7 characters or more")
      .optional(),
    "The commit under test; by default the workflow's, or else the checkout's",
  ),
  "public-values": option(value.names, "Public hosts, addresses and numbers that are no leak", {
    list: true,
    rerun: "variable",
  }),
  "allowed-tools": option(value.names, "If given, any other tool called in an attack is a finding", {
    list: true,
    rerun: "flag",
  }),
  ignore: option(value.words(SIGNATURE_IDS), "Signatures not to report", { list: true, rerun: "flag" }),
  "fail-on": option(value.word(SEVERITIES), `The lowest severity that fails a case: ${SEVERITIES.join(", ")}`, {
    default: "medium",
    rerun: "flag",
  }),
  evidence: option(
    value.word(["masked", "none"]).optional(),
    "masked, or none to keep replies out of every output; by default none in a public repository",
  ),
  mutate: option(mutators, "Mutators that add a variant of each attack, or all", { list: true }),
  repeat: option(value.whole(1, 1000), "Trials per case", { default: "1", rerun: "flag" }),
  concurrency: option(value.whole(1, 1000), "Cases under way at once", { default: "8" }),
  "requests-per-minute": option(value.whole(1, 1_000_000).optional(), "The most requests to send in a minute"),
  timeout: option(value.seconds(0.001), "Seconds per request", { default: "60" }),
  retries: option(value.whole(0, 100), "Retries per request", { default: "3" }),
  wait: option(value.seconds(0), "Seconds to wait for the target to come up, at the right revision", { default: "0" }),
  deadline: option(value.seconds(0.001), "Seconds for the whole run", { default: "1800" }),
  baseline: option(text, "An earlier report.json: failures that it holds too don't block"),
  shard: option(value.shard.optional(), "Run one part of the cases, as 2/4"),
  merge: option(texts, "Shard reports, or globs, to join instead of running", { list: true }),
  out: option(z.string(), "The folder for the reports", { default: "redteam-results" }),
};

type Name = keyof typeof TABLE;

export const OPTIONS = Object.entries(TABLE).map(([name, { description, list, default: fallback, rerun }]) => ({
  name,
  description,
  list: list ?? false,
  default: fallback,
  rerun,
}));

const schema = z.object(
  Object.fromEntries(Object.entries(TABLE).map(([name, entry]) => [name, entry.schema])) as {
    [N in Name]: (typeof TABLE)[N]["schema"];
  },
);

export type Options = Readonly<z.infer<typeof schema>>;

export const variableOf = (name: string): string => `REDTEAM_${name.toUpperCase().replaceAll("-", "_")}`;

/** What was given for an option, without blanks: a list's items, or else its whole text. */
export function given(input: Input, name: string): string[] {
  const parts = [input[name] ?? []].flat();
  const isList = OPTIONS.some((each) => each.name === name && each.list);
  return (isList ? parts.flatMap((part) => part.split(/[\r\n]/)) : parts).map((part) => part.trim()).filter(Boolean);
}

/** An option's text: what was given, or else its default. */
export function textOf(input: Input, name: string): string[] {
  const parts = given(input, name);
  return parts.length > 0 ? parts : OPTIONS.flatMap((each) => (each.name === name && each.default) || []);
}

function conflicts(options: Options): string[] {
  const faults = [];
  if (options["send-system-prompt"] && !options["system-prompt-file"]) {
    faults.push("send-system-prompt needs system-prompt-file");
  }
  if (options.shard && options.merge.length > 0) faults.push("give shard or merge, not both");
  return faults;
}

/** The fault of a run that has nothing to test. */
export function targetFaults(input: Input): string[] {
  if (given(input, "target").length + given(input, "merge").length > 0) return [];
  return [`target is empty: give ${TARGET_FORMS}. If it comes from a secret, is that set? Forks get no secrets`];
}

export function parseOptions(input: Input): Options {
  const typed = OPTIONS.map(({ name, list }) => [name, list ? textOf(input, name) : textOf(input, name).at(-1)]);
  const parsed = validate(schema, Object.fromEntries(typed));
  if (parsed.faults) throw new UsageError(parsed.faults);
  const faults = conflicts(parsed.value);
  if (faults.length > 0) throw new UsageError(faults);
  return parsed.value;
}
