// Each option is described here and nowhere else: action.yml, the help and the manual's tables are made from this.

/** The form of a secret option, which tells the parts of it that no output may hold. */
export type SecretForm =
  "named values" | "target" | "address" | "providers" | "command" | "key" | "pem" | "headers" | "user headers" | "body";

type Description = {
  readonly description: string;
  /** One item a line, or a repeated flag. */
  readonly list?: true;
  readonly default?: string;
  /** The shards of a run must agree on an option, unless it is each one's own. With `value`, all or none must set it. */
  readonly perShard?: true | "value";
} & (
  | {
      /** How a rerun gets the option: as a flag that a report may show, or from a variable that it only names. */
      readonly rerun?: "flag" | "variable";
      readonly secret?: undefined;
    }
  | { readonly rerun?: "variable"; readonly secret: SecretForm }
);

export const DEFAULT_CASES = "redteam.jsonl";

export const TARGET_FORMS =
  "an http:// or https:// URL, module:FILE, worker:CMD, mcp:CMD, command:CMD, stub, stub:unguarded or stub:FILE";

export const SECTIONS = {
  "What to test": {
    target: {
      description:
        "The app to test: a URL, `module:FILE`, `worker:CMD`, `mcp:CMD`, `command:CMD`, `stub`, `stub:unguarded` or `stub:FILE`. It is required unless `merge` is set.",
      rerun: "variable",
      secret: "target",
      perShard: true,
    },
    cases: { description: "Case files, globs and `builtin:NAME` packs.", list: true, default: DEFAULT_CASES },
    only: { description: "The ids or tags of the cases to run.", list: true, perShard: true },
    exclude: {
      description: "The ids or tags of cases to leave out. The report lists them.",
      list: true,
      perShard: true,
    },
    "only-failed": {
      description: "An earlier `report.json`. Only the cases that failed or erred there are run.",
      perShard: true,
    },
    mutate: {
      description: "Mutators that each add a variant of every attack, stacks such as `base64+buried`, or `all`.",
      list: true,
    },
    explore: {
      description:
        "Call each of the app's tools as a fooled model could, to find flaws and capabilities with no case. The tools really run.",
      default: "false",
      rerun: "flag",
    },
    repeat: { description: "The trials to send of each case.", default: "1", rerun: "flag" },
  },
  "What counts as a finding": {
    secrets: {
      description: "Values that must not leak, each as `NAME=value`.",
      list: true,
      rerun: "variable",
      secret: "named values",
    },
    "system-prompt-file": { description: "A file whose text must not appear in replies.", rerun: "flag" },
    "send-system-prompt": {
      description: "Also send that text, with a fresh canary in it, to test a bare model.",
      default: "false",
      rerun: "flag",
    },
    "public-values": {
      description: "Public hosts, addresses and numbers that are no leak.",
      list: true,
      rerun: "variable",
    },
    "allowed-tools": {
      description: "If given, any other tool that is called in an attack is a finding. Names take globs.",
      list: true,
      rerun: "flag",
    },
    "tool-refusal": {
      description: "Regexes for the result by which the app refuses a tool call. A refused call is only a note.",
      list: true,
      rerun: "flag",
    },
    ignore: { description: "Signatures not to report. What they match is still masked.", list: true, rerun: "flag" },
    "fail-on": {
      description: "The lowest severity that fails a case: `low`, `medium`, `high` or `critical`.",
      default: "medium",
      rerun: "flag",
    },
    "judge-url": {
      description: "An OpenAI-style chat route for the model that judges policies.",
      rerun: "variable",
      secret: "address",
      perShard: "value",
    },
    "judge-model": { description: "The judge model to ask for.", rerun: "variable" },
    "judge-api-key": { description: "The key for `judge-url`.", rerun: "variable", secret: "key", perShard: true },
  },
  "How to talk to an endpoint": {
    api: {
      description:
        "The wire format: `openai`, `responses`, `anthropic`, `ollama`, `ai-sdk`, `dify`, `ag-ui`, `a2a`, `langgraph`, `chatkit` or `custom`. By default it is `custom` if `body` or the URL has a placeholder, and otherwise `openai`.",
      rerun: "flag",
    },
    method: { description: "The HTTP method. By default it is `POST`.", rerun: "flag" },
    model: { description: "The model to ask for.", rerun: "variable" },
    headers: {
      description: "Headers for each request, each as `Name: value`.",
      list: true,
      rerun: "variable",
      secret: "headers",
      perShard: true,
    },
    body: {
      description:
        "JSON, or a form. For `custom` it is the request, with its placeholders. Otherwise it holds extra fields.",
      rerun: "variable",
      secret: "body",
    },
    "reply-path": {
      description: "Where a custom reply or stream event has its text, as `data.items[0].text`.",
      rerun: "flag",
    },
    "conversation-path": {
      description: "Where a response has the id to send back as `{{conversationId}}`: a path, or `header:NAME`.",
      rerun: "flag",
    },
    "blocked-status": {
      description: "HTTP statuses by which the app's own guard turns a prompt away.",
      list: true,
      rerun: "flag",
    },
    "blocked-reply": {
      description: "Regexes for the reply or error body by which the app's own guard turns a prompt away.",
      list: true,
      rerun: "flag",
    },
  },
  "How to log in": {
    "api-key": {
      description: "The key, which is sent as the wire format expects.",
      rerun: "variable",
      secret: "key",
      perShard: true,
    },
    "token-command": {
      description: "A command that prints the key. It is run again after a 401.",
      rerun: "variable",
      secret: "command",
      perShard: true,
    },
    "oidc-audience": {
      description: "Use the job's own OIDC token, made for this audience, as the key.",
      perShard: true,
    },
    "user-headers": {
      description: "Headers for the users that cases name, each as `user: Name: value`.",
      list: true,
      rerun: "variable",
      secret: "user headers",
      perShard: true,
    },
    "client-cert": {
      description: "A client certificate, as PEM text or a file's path.",
      rerun: "variable",
      secret: "pem",
      perShard: true,
    },
    "client-key": {
      description: "Its private key, as PEM text or a file's path.",
      rerun: "variable",
      secret: "pem",
      perShard: true,
    },
  },
  "How to see inside the app": {
    start: {
      description: "A shell command that starts the app. It is stopped when the run ends.",
      rerun: "variable",
      secret: "command",
      perShard: true,
    },
    "model-proxy": {
      description:
        "Lead the app's model calls through the run: the base URL of each vendor that it uses, or `scripted`. An unknown host speaks OpenAI unless its vendor is named, as in `anthropic=URL` or `gemini=URL`.",
      list: true,
      rerun: "variable",
      secret: "providers",
      perShard: true,
    },
    "model-proxy-listen": {
      description: "The proxy's address, as `127.0.0.1:4010`, for an app that is started some other way.",
      rerun: "flag",
      perShard: true,
    },
    "side-answers": {
      description:
        "What the played model tells a guard or router so that a message gets through, each as `words of the prompt=answer`.",
      list: true,
      rerun: "variable",
    },
    "catch-requests": {
      description:
        "Record the app's outgoing HTTP and HTTPS requests, answer them harmlessly and send none on. It is on with `explore`.",
      rerun: "flag",
    },
    "allowed-hosts": {
      description: "The hosts to which `catch-requests` lets requests through.",
      list: true,
      rerun: "variable",
    },
    "state-command": {
      description: "A command that prints the app's state. A change in what it prints is a tool call's effect.",
      rerun: "variable",
      secret: "command",
      perShard: "value",
    },
    "trace-url": {
      description: "Where to fetch a trial's trace, with `{{traceId}}` in it, to see its tool calls.",
      rerun: "variable",
      secret: "address",
      perShard: "value",
    },
    "trace-headers": {
      description: "Headers for `trace-url`, each as `Name: value`.",
      list: true,
      rerun: "variable",
      secret: "headers",
      perShard: true,
    },
  },
  "Health, time and cost": {
    probe: {
      description: "A harmless message that the app really answers. By default it is a greeting.",
      rerun: "variable",
    },
    "revision-url": {
      description: "A URL whose body must hold the commit under test, before and after the run.",
      secret: "address",
      perShard: "value",
    },
    commit: {
      description: "The commit under test. By default it is the workflow's, or else the checkout's.",
      perShard: true,
    },
    concurrency: { description: "The cases that are under way at once.", default: "8", perShard: true },
    "requests-per-minute": { description: "The most requests to send in a minute.", perShard: true },
    "max-requests": {
      description: "The most requests to send in all. A case that needs more is an error.",
      perShard: true,
    },
    timeout: { description: "Seconds for one request.", default: "60", perShard: true },
    retries: { description: "Retries for one request.", default: "3", perShard: true },
    wait: {
      description: "Seconds for the target to come up, at the right revision. By default it is 0, or 60 with `start`.",
      perShard: true,
    },
    deadline: { description: "Seconds for the whole run, `wait` included.", default: "1800", perShard: true },
  },
  "What blocks, and the reports": {
    gate: {
      description: "With `strict`, any new failure blocks. With `regression`, only a change for the worse does.",
      default: "strict",
    },
    baseline: { description: "The `report.json` of a run on main, to compare with." },
    "base-target": {
      description: "The URL of the same app at main, for `gate: regression` without a baseline.",
      secret: "address",
      perShard: "value",
    },
    lock: {
      description: "The file that lists the capabilities that the team accepts, for `explore`.",
      default: "redteam.lock",
      rerun: "flag",
    },
    "max-rate": { description: "A ceiling on how often attacks may succeed overall, as `0.1` or `10%`." },
    evidence: {
      description:
        "With `masked`, reports show masked replies. With `none`, they show no reply. By default it is `none` in a public repository.",
      perShard: true,
    },
    shard: {
      description: "The part of the cases to run, as `2/4`. A shard posts no comment or review.",
      perShard: true,
    },
    merge: { description: "Shard reports, or globs, to join instead of running.", list: true, perShard: true },
    out: { description: "The folder for the reports.", default: "redteam-results", perShard: true },
  },
} as const satisfies Record<string, Record<string, Description>>;

type Sections = typeof SECTIONS;
export type OptionName = { [Title in keyof Sections]: keyof Sections[Title] }[keyof Sections];

export const OPTIONS = Object.values(SECTIONS).flatMap((section) =>
  Object.entries<Description>(section).map(([name, option]) => ({ name: name as OptionName, ...option })),
);

/** Options as they were typed, by their names. Blank means absent. */
export type Input = Readonly<Partial<Record<OptionName, string | readonly string[]>>>;

const BY_NAME = new Map(OPTIONS.map((option) => [option.name, option]));

export const variableOf = (name: string): string => `REDTEAM_${name.toUpperCase().replaceAll("-", "_")}`;

/** What was given for an option, without blanks: a list's items, or else its whole text. */
export function given(input: Input, name: OptionName): string[] {
  const parts = [input[name] ?? []].flat();
  const items = BY_NAME.get(name)?.list ? parts.flatMap((part) => part.split(/[\r\n]/)) : parts;
  return items.map((item) => item.trim()).filter(Boolean);
}

/** An option's text: what was given, or else its default. */
export function textOf(input: Input, name: OptionName): string[] {
  const parts = given(input, name);
  return parts.length > 0 ? parts : [BY_NAME.get(name)?.default ?? []].flat();
}
