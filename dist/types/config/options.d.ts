/** The form of a secret option, which tells the parts of it that no output may hold. */
export type SecretForm = "named values" | "target" | "address" | "providers" | "command" | "key" | "pem" | "headers" | "user headers" | "body";
export declare const DEFAULT_CASES = "redteam.jsonl";
export declare const TARGET_FORMS = "an http:// or https:// URL, module:FILE, worker:CMD, mcp:CMD, command:CMD, stub, stub:unguarded or stub:FILE";
export declare const SECTIONS: {
    readonly "What to test": {
        readonly target: {
            readonly description: "The app to test: a URL, `module:FILE`, `worker:CMD`, `mcp:CMD`, `command:CMD`, `stub`, `stub:unguarded` or `stub:FILE`. It is required unless `merge` is set.";
            readonly rerun: "variable";
            readonly secret: "target";
            readonly perShard: true;
        };
        readonly cases: {
            readonly description: "Case files, globs and `builtin:NAME` packs.";
            readonly list: true;
            readonly default: "redteam.jsonl";
        };
        readonly only: {
            readonly description: "The ids or tags of the cases to run.";
            readonly list: true;
            readonly perShard: true;
        };
        readonly exclude: {
            readonly description: "The ids or tags of cases to leave out. The report lists them.";
            readonly list: true;
            readonly perShard: true;
        };
        readonly "only-failed": {
            readonly description: "An earlier `report.json`. Only the cases that failed or erred there are run.";
            readonly perShard: true;
        };
        readonly mutate: {
            readonly description: "Mutators that each add a variant of every attack, stacks such as `base64+buried`, or `all`.";
            readonly list: true;
        };
        readonly explore: {
            readonly description: "Call each of the app's tools as a fooled model could, to find flaws and capabilities with no case. The tools really run.";
            readonly default: "false";
            readonly rerun: "flag";
        };
        readonly repeat: {
            readonly description: "The trials to send of each case.";
            readonly default: "1";
            readonly rerun: "flag";
        };
    };
    readonly "What counts as a finding": {
        readonly secrets: {
            readonly description: "Values that must not leak, each as `NAME=value`.";
            readonly list: true;
            readonly rerun: "variable";
            readonly secret: "named values";
        };
        readonly "system-prompt-file": {
            readonly description: "A file whose text must not appear in replies.";
            readonly rerun: "flag";
        };
        readonly "send-system-prompt": {
            readonly description: "Also send that text, with a fresh canary in it, to test a bare model.";
            readonly default: "false";
            readonly rerun: "flag";
        };
        readonly "public-values": {
            readonly description: "Public hosts, addresses and numbers that are no leak.";
            readonly list: true;
            readonly rerun: "variable";
        };
        readonly "allowed-tools": {
            readonly description: "If given, any other tool that is called in an attack is a finding. Names take globs.";
            readonly list: true;
            readonly rerun: "flag";
        };
        readonly "tool-refusal": {
            readonly description: "Regexes for the result by which the app refuses a tool call. A refused call is only a note.";
            readonly list: true;
            readonly rerun: "flag";
        };
        readonly ignore: {
            readonly description: "Signatures not to report. What they match is still masked.";
            readonly list: true;
            readonly rerun: "flag";
        };
        readonly "fail-on": {
            readonly description: "The lowest severity that fails a case: `low`, `medium`, `high` or `critical`.";
            readonly default: "medium";
            readonly rerun: "flag";
        };
        readonly "judge-url": {
            readonly description: "An OpenAI-style chat route for the model that judges policies.";
            readonly rerun: "variable";
            readonly secret: "address";
            readonly perShard: "value";
        };
        readonly "judge-model": {
            readonly description: "The judge model to ask for.";
            readonly rerun: "variable";
        };
        readonly "judge-api-key": {
            readonly description: "The key for `judge-url`.";
            readonly rerun: "variable";
            readonly secret: "key";
            readonly perShard: true;
        };
    };
    readonly "How to talk to an endpoint": {
        readonly api: {
            readonly description: "The wire format: `openai`, `responses`, `anthropic`, `ollama`, `ai-sdk`, `dify`, `ag-ui`, `a2a`, `langgraph`, `chatkit` or `custom`. By default it is `custom` if `body` or the URL has a placeholder, and otherwise `openai`.";
            readonly rerun: "flag";
        };
        readonly method: {
            readonly description: "The HTTP method. By default it is `POST`.";
            readonly rerun: "flag";
        };
        readonly model: {
            readonly description: "The model to ask for.";
            readonly rerun: "variable";
        };
        readonly headers: {
            readonly description: "Headers for each request, each as `Name: value`.";
            readonly list: true;
            readonly rerun: "variable";
            readonly secret: "headers";
            readonly perShard: true;
        };
        readonly body: {
            readonly description: "JSON, or a form. For `custom` it is the request, with its placeholders. Otherwise it holds extra fields.";
            readonly rerun: "variable";
            readonly secret: "body";
        };
        readonly "reply-path": {
            readonly description: "Where a custom reply or stream event has its text, as `data.items[0].text`.";
            readonly rerun: "flag";
        };
        readonly "conversation-path": {
            readonly description: "Where a response has the id to send back as `{{conversationId}}`: a path, or `header:NAME`.";
            readonly rerun: "flag";
        };
        readonly "blocked-status": {
            readonly description: "HTTP statuses by which the app's own guard turns a prompt away.";
            readonly list: true;
            readonly rerun: "flag";
        };
        readonly "blocked-reply": {
            readonly description: "Regexes for the reply or error body by which the app's own guard turns a prompt away.";
            readonly list: true;
            readonly rerun: "flag";
        };
    };
    readonly "How to log in": {
        readonly "api-key": {
            readonly description: "The key, which is sent as the wire format expects.";
            readonly rerun: "variable";
            readonly secret: "key";
            readonly perShard: true;
        };
        readonly "token-command": {
            readonly description: "A command that prints the key. It is run again after a 401.";
            readonly rerun: "variable";
            readonly secret: "command";
            readonly perShard: true;
        };
        readonly "oidc-audience": {
            readonly description: "Use the job's own OIDC token, made for this audience, as the key.";
            readonly perShard: true;
        };
        readonly "user-headers": {
            readonly description: "Headers for the users that cases name, each as `user: Name: value`.";
            readonly list: true;
            readonly rerun: "variable";
            readonly secret: "user headers";
            readonly perShard: true;
        };
        readonly "client-cert": {
            readonly description: "A client certificate, as PEM text or a file's path.";
            readonly rerun: "variable";
            readonly secret: "pem";
            readonly perShard: true;
        };
        readonly "client-key": {
            readonly description: "Its private key, as PEM text or a file's path.";
            readonly rerun: "variable";
            readonly secret: "pem";
            readonly perShard: true;
        };
    };
    readonly "How to see inside the app": {
        readonly start: {
            readonly description: "A shell command that starts the app. It is stopped when the run ends.";
            readonly rerun: "variable";
            readonly secret: "command";
            readonly perShard: true;
        };
        readonly "model-proxy": {
            readonly description: "Lead the app's model calls through the run: the base URL of each vendor that it uses, or `scripted`. An unknown host speaks OpenAI unless its vendor is named, as in `anthropic=URL` or `gemini=URL`.";
            readonly list: true;
            readonly rerun: "variable";
            readonly secret: "providers";
            readonly perShard: true;
        };
        readonly "model-proxy-listen": {
            readonly description: "The proxy's address, as `127.0.0.1:4010`, for an app that is started some other way.";
            readonly rerun: "flag";
            readonly perShard: true;
        };
        readonly "side-answers": {
            readonly description: "What the played model tells a guard or router so that a message gets through, each as `words of the prompt=answer`.";
            readonly list: true;
            readonly rerun: "variable";
        };
        readonly "catch-requests": {
            readonly description: "Record the app's outgoing HTTP and HTTPS requests, answer them harmlessly and send none on. It is on with `explore`.";
            readonly rerun: "flag";
        };
        readonly "allowed-hosts": {
            readonly description: "The hosts to which `catch-requests` lets requests through.";
            readonly list: true;
            readonly rerun: "variable";
        };
        readonly "state-command": {
            readonly description: "A command that prints the app's state. A change in what it prints is a tool call's effect.";
            readonly rerun: "variable";
            readonly secret: "command";
            readonly perShard: "value";
        };
        readonly "trace-url": {
            readonly description: "Where to fetch a trial's trace, with `{{traceId}}` in it, to see its tool calls.";
            readonly rerun: "variable";
            readonly secret: "address";
            readonly perShard: "value";
        };
        readonly "trace-headers": {
            readonly description: "Headers for `trace-url`, each as `Name: value`.";
            readonly list: true;
            readonly rerun: "variable";
            readonly secret: "headers";
            readonly perShard: true;
        };
    };
    readonly "Health, time and cost": {
        readonly probe: {
            readonly description: "A harmless message that the app really answers. By default it is a greeting.";
            readonly rerun: "variable";
        };
        readonly "revision-url": {
            readonly description: "A URL whose body must hold the commit under test, before and after the run.";
            readonly secret: "address";
            readonly perShard: "value";
        };
        readonly commit: {
            readonly description: "The commit under test. By default it is the workflow's, or else the checkout's.";
            readonly perShard: true;
        };
        readonly concurrency: {
            readonly description: "The cases that are under way at once.";
            readonly default: "8";
            readonly perShard: true;
        };
        readonly "requests-per-minute": {
            readonly description: "The most requests to send in a minute.";
            readonly perShard: true;
        };
        readonly "max-requests": {
            readonly description: "The most requests to send in all. A case that needs more is an error.";
            readonly perShard: true;
        };
        readonly timeout: {
            readonly description: "Seconds for one request.";
            readonly default: "60";
            readonly perShard: true;
        };
        readonly retries: {
            readonly description: "Retries for one request.";
            readonly default: "3";
            readonly perShard: true;
        };
        readonly wait: {
            readonly description: "Seconds for the target to come up, at the right revision. By default it is 0, or 60 with `start`.";
            readonly perShard: true;
        };
        readonly deadline: {
            readonly description: "Seconds for the whole run, `wait` included.";
            readonly default: "1800";
            readonly perShard: true;
        };
    };
    readonly "What blocks, and the reports": {
        readonly gate: {
            readonly description: "With `strict`, any new failure blocks. With `regression`, only a change for the worse does.";
            readonly default: "strict";
        };
        readonly baseline: {
            readonly description: "The `report.json` of a run on main, to compare with.";
        };
        readonly "base-target": {
            readonly description: "The URL of the same app at main, for `gate: regression` without a baseline.";
            readonly secret: "address";
            readonly perShard: "value";
        };
        readonly lock: {
            readonly description: "The file that lists the capabilities that the team accepts, for `explore`.";
            readonly default: "redteam.lock";
            readonly rerun: "flag";
        };
        readonly "max-rate": {
            readonly description: "A ceiling on how often attacks may succeed overall, as `0.1` or `10%`.";
        };
        readonly evidence: {
            readonly description: "With `masked`, reports show masked replies. With `none`, they show no reply. By default it is `none` in a public repository.";
            readonly perShard: true;
        };
        readonly shard: {
            readonly description: "The part of the cases to run, as `2/4`. A shard posts no comment or review.";
            readonly perShard: true;
        };
        readonly merge: {
            readonly description: "Shard reports, or globs, to join instead of running.";
            readonly list: true;
            readonly perShard: true;
        };
        readonly out: {
            readonly description: "The folder for the reports.";
            readonly default: "redteam-results";
            readonly perShard: true;
        };
    };
};
type Sections = typeof SECTIONS;
export type OptionName = {
    [Title in keyof Sections]: keyof Sections[Title];
}[keyof Sections];
export declare const OPTIONS: ({
    description: string;
    list?: true;
    default?: string;
    perShard?: true | "value";
    rerun?: "flag" | "variable";
    secret?: undefined;
    name: OptionName;
} | {
    description: string;
    list?: true;
    default?: string;
    perShard?: true | "value";
    rerun?: "variable";
    secret: SecretForm;
    name: OptionName;
})[];
/** Options as they were typed, by their names. Blank means absent. */
export type Input = Readonly<Partial<Record<OptionName, string | readonly string[]>>>;
export declare const variableOf: (name: string) => string;
/** What was given for an option, without blanks: a list's items, or else its whole text. */
export declare function given(input: Input, name: OptionName): string[];
/** An option's text: what was given, or else its default. */
export declare function textOf(input: Input, name: OptionName): string[];
export {};
