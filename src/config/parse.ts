import * as z from "zod";
import { validate } from "../cases/faults.js";
import { SEVERITIES } from "../domain/severity.js";
import { SIGNATURE_IDS } from "../domain/signatures.js";
import { UsageError } from "../domain/usage-error.js";
import { APIS } from "../targets/target.js";
import * as address from "./addresses.js";
import { effectConflicts, hosts } from "./effects.js";
import { given, type Input, OPTIONS, type OptionName, TARGET_FORMS, textOf, variableOf } from "./options.js";
import { readSecretItem } from "./secret-items.js";
import * as value from "./values.js";

const text = z.string().optional();
const texts = z.array(z.string());
const url = z.string().refine(value.isHttpUrl, "must be an http:// or https:// URL").optional();

const schema = z.object({
  target: address.target.optional(),
  cases: texts,
  only: texts,
  exclude: texts,
  "only-failed": text,
  mutate: value.mutators,
  explore: value.boolean,
  repeat: value.whole(1, 1000),
  secrets: value.secrets,
  "system-prompt-file": text,
  "send-system-prompt": value.boolean,
  "public-values": value.names,
  "allowed-tools": value.names,
  "tool-refusal": value.regexes,
  ignore: value.words(SIGNATURE_IDS),
  "fail-on": value.word(SEVERITIES),
  "judge-url": url,
  "judge-model": text,
  "judge-api-key": text,
  api: value.word(APIS).optional(),
  method: value.word(["POST", "GET", "PUT", "PATCH"]).optional(),
  model: text,
  headers: value.headers,
  body: value.body.optional(),
  "reply-path": text,
  "conversation-path": text,
  "blocked-status": value.statuses,
  "blocked-reply": value.regexes,
  "api-key": text,
  "token-command": text,
  "oidc-audience": text,
  "user-headers": value.userHeaders,
  "client-cert": text,
  "client-key": text,
  start: text,
  "model-proxy": address.providers,
  "model-proxy-listen": address.listen.optional(),
  "side-answers": value.sideAnswers,
  "catch-requests": value.boolean.optional(),
  "allowed-hosts": hosts,
  "state-command": text,
  "trace-url": url,
  "trace-headers": value.headers,
  probe: text,
  "revision-url": url,
  commit: z
    .string()
    .regex(/^[\da-f]{7,64}$/i, "must be a commit hash of 7 characters or more")
    .optional(),
  concurrency: value.whole(1, 1000),
  "requests-per-minute": value.whole(1, 1_000_000).optional(),
  "max-requests": value.whole(1, 1_000_000_000).optional(),
  timeout: value.seconds(0.001),
  retries: value.whole(0, 100),
  wait: value.seconds(0).optional(),
  deadline: value.seconds(0.001),
  gate: value.word(["strict", "regression"]),
  baseline: text,
  "base-target": url,
  lock: z.string(),
  "max-rate": value.share.optional(),
  evidence: value.word(["masked", "none"]).optional(),
  shard: value.shard.optional(),
  merge: texts,
  out: z.string(),
} satisfies Record<OptionName, z.ZodType>);

export type Options = Readonly<z.infer<typeof schema>>;

/** The options, and all else that is learnt from how they were typed. Nothing later sees the input. */
export interface Config {
  readonly options: Options;
  /** Not yet masked. */
  readonly warnings: readonly string[];
  readonly rerun: { readonly flags: readonly string[]; readonly variables: readonly string[] };
}

/** The first of each pair is of no use without the second. */
const NEEDS: readonly (readonly [OptionName, OptionName])[] = [
  ["model-proxy-listen", "model-proxy"],
  ["side-answers", "model-proxy"],
  ["trace-headers", "trace-url"],
  ["judge-model", "judge-url"],
  ["judge-api-key", "judge-url"],
];

const EXCLUSIVE: readonly (readonly [OptionName, OptionName])[] = [
  ["shard", "merge"],
  ["only-failed", "merge"],
  ["baseline", "base-target"],
  ["base-target", "start"],
  ["base-target", "model-proxy"],
];

function* conflicts(options: Options, has: (name: OptionName) => boolean): Generator<string> {
  for (const [one, other] of NEEDS) if (has(one) && !has(other)) yield `${one} needs ${other}`;
  for (const [one, other] of EXCLUSIVE) if (has(one) && has(other)) yield `give ${one} or ${other}, not both`;
  if (options["send-system-prompt"] && !has("system-prompt-file")) yield "send-system-prompt needs system-prompt-file";
  if (has("base-target") && options.gate !== "regression") yield "base-target needs gate: regression";
  if (options.gate === "regression" && !has("baseline") && !has("base-target") && !has("merge")) {
    yield "gate: regression needs a baseline (the report.json of a run on main with repeat: 20), or a base-target";
  }

  const { target, "base-target": base } = options;
  if (target?.kind === "endpoint" && base && address.isSameAddress(target.url, base)) {
    yield "base-target and target are the same address, so every failure would be excused. Give base-target the app at main";
  }

  const kind = target?.kind;
  for (const name of ["base-target", "trace-url"] as const) {
    if (has(name) && kind && kind !== "endpoint") yield `${name} is for a target that is a URL`;
  }
  for (const name of ["start", "model-proxy"] as const) {
    if (has(name) && kind === "stub") yield `${name} is for a real app, and the target is a stub`;
  }
  for (const name of ["model-proxy", "user-headers"] as const) {
    if (has(name) && kind === "mcp") yield `leave ${name} out: an MCP server's tools are called directly`;
  }
  if (options.explore && kind && kind !== "mcp") {
    if (kind !== "module" && kind !== "worker" && !has("start")) {
      yield "explore really runs the app's tools, so it needs an app that this run starts: set start, or give module:, worker: or mcp: as the target";
    } else if (!has("model-proxy")) yield "explore plays the app's model, so it needs model-proxy, such as scripted";
  }
  if (has("model-proxy") && kind === "endpoint" && !has("start") && !has("model-proxy-listen")) {
    yield "model-proxy needs start, to give the app the proxy's address, or model-proxy-listen, for an app that is started some other way";
  }
}

/** A rerun goes to a folder of its own, so that the full report stays. */
function rerunOf(input: Input, options: Options): Config["rerun"] {
  const isShown: Partial<Record<OptionName, boolean>> = {
    target: options.target?.kind === "stub" || options.target?.kind === "module",
    "model-proxy": Object.keys(options["model-proxy"] ?? {}).length === 0,
  };
  const set = OPTIONS.filter(
    ({ name, rerun, default: usual }) => rerun && textOf(input, name).join() !== (usual ?? ""),
  );
  const asFlags = set.filter(({ name, rerun }) => rerun === "flag" || isShown[name]);
  return {
    flags: [
      ...asFlags.flatMap(({ name }) => given(input, name).map((item) => `--${name}=${item}`)),
      "--out=redteam-results/rerun",
    ],
    variables: set.filter((option) => !asFlags.includes(option)).map(({ name }) => variableOf(name)),
  };
}

/** The fault of a run that has nothing to test. */
export function targetFaults(input: Input): string[] {
  if (given(input, "target").length + given(input, "merge").length > 0) return [];
  return [`target is empty: give ${TARGET_FORMS}. If it comes from a secret, is that set? Forks get no secrets`];
}

export function parseConfig(input: Input): Config {
  const typed = OPTIONS.map(({ name, list }) => [name, list ? textOf(input, name) : textOf(input, name).at(-1)]);
  const parsed = validate(schema, Object.fromEntries(typed));
  if (parsed.faults) throw new UsageError(parsed.faults);
  const options = parsed.value;
  const faults = [...conflicts(options, (name) => given(input, name).length > 0), ...effectConflicts(options)];
  if (given(input, "body").some(value.isWrittenAsForm) && !/form/i.test(options.headers["content-type"] ?? "")) {
    faults.push("body is a form and not JSON; add Content-Type: application/x-www-form-urlencoded to headers");
  }
  if (faults.length > 0) throw new UsageError(faults);
  const warnings = given(input, "secrets").flatMap((line, index) => readSecretItem(line, index).warning ?? []);
  return { options, warnings, rerun: rerunOf(input, options) };
}
