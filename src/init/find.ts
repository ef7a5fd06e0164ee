// Finds the settings with which a tracer makes the round trip: from us to the app's model, and back in the reply.
import type { Host } from "../config/host.js";
import { given, type Input } from "../config/options.js";
import { lastLinesMask, secretsInEnvFiles } from "../config/program-values.js";
import { sensitiveIn } from "../config/sensitive.js";
import type { Failure } from "../domain/conversation.js";
import { faultsOf, UsageError } from "../domain/usage-error.js";
import { createJudge, type Judge } from "../judge/judge.js";
import type { VendorName } from "../observers/proxy/vendors.js";
import { run } from "../runner/run.js";
import { Bench, NotStarted, setupOf } from "./bench.js";
import { RequestSearch, statusOf, type TriedRequest, withSettings } from "./search.js";

export interface FoundSettings {
  /** The options that were found, beside the user's. */
  readonly settings: Input;
  /** A sentence on what the run learnt. */
  readonly learnt: string;
  readonly hasTools: boolean;
  readonly linksTurns: boolean;
  readonly vendors: readonly VendorName[];
}

type InitHost = Host & { readonly signal: AbortSignal };

const MOST_CHECKS = 3;
const LONGEST_QUOTE = 160;

/** Starts the app as a run would, and calibrates. It sends harmless messages only, and calls no tool. */
async function check(
  input: Input,
  judge: Judge,
  host: Host,
): Promise<Pick<FoundSettings, "learnt" | "hasTools"> | Failure> {
  const setup = await setupOf(input, host);
  const { calibration, tools = [], errors, output } = await run(setup, judge, host, []);
  const learnt =
    setup.target.kind === "mcp"
      ? `The server lists ${tools.length} ${tools.length === 1 ? "tool" : "tools"}.`
      : calibration;
  if (learnt && errors.length === 0) return { learnt: judge.maskOurs(learnt), hasTools: tools.length > 0 };
  return { message: errors.map(({ text }) => text).join(" ") || "The app called no model.", output };
}

function requestIn({ settings, isSurvey }: TriedRequest): string {
  const { pathname, search } = new URL(given(settings, "target").join());
  const { method = "POST", api, body, headers } = settings;
  const sent = isSurvey ? ["with all the usual fields"] : [api && `api: ${api}`, body];
  return [method, pathname + (isSurvey ? "" : search), ...sent, headers && `(${headers})`].filter(Boolean).join(" ");
}

function answerIn({ outcome }: TriedRequest, quote: (text: string) => string): string {
  const { died, arrived, heard, fault, errorBody, reply } = outcome;
  const model = arrived ? "The message reached the model." : heard ? "The model was called without the message." : "";
  const answer = died ? "The app died." : (fault?.message.split(/(?<=\.) /, 1)[0] ?? "It replied.");
  return [answer, model, quote(errorBody ?? reply.text)].filter(Boolean).join(" ");
}

const NO_CALL =
  "The app never called the scripted model. It must read its model's address from the vendor's variable, such as OPENAI_BASE_URL, or from MODEL_PROXY_URL.";
const NO_ROUTE =
  "The app has no such route. Check the path in target, or give only the host and port, and init looks for the route.";
const NO_ROUND_TRIP =
  "No request made the round trip. Copy one that works from your browser or client, and give it to init as --body, with {{prompt}} for the message, and any --headers.";

/** `input` has the model scripted. Throws a `UsageError` that says what was tried, and what came back. */
export async function findSettings(input: Input, host: InitHost): Promise<FoundSettings> {
  const { secrets, hidden } = sensitiveIn(input);
  const judge = createJudge({
    secrets: {},
    alsoMask: secrets,
    hidden: [...hidden, ...secretsInEnvFiles(input, host)],
    publicValues: [],
    ignore: [],
  });
  const showsApp = given(input, "evidence").at(-1) !== "none" && !host.publicRepository;
  const maskValues = lastLinesMask(input, host);
  const ofApp = (text = "") => (showsApp ? maskValues(judge.mask(text)) : "");
  const told = ({ message, output }: Failure) => [
    message,
    ...ofApp(output)
      .split("\n")
      .filter(Boolean)
      .map((line) => `  | ${line}`),
  ];

  const bench = new Bench(
    {
      ...input,
      target: given(input, "target")
        .join()
        .replace(/\{\{\w+\}\}/g, "x"),
      api: undefined,
      body: undefined,
      method: undefined,
    },
    judge,
    host,
  );
  const search = new RequestSearch(bench, input, host.signal);
  const failures: Failure[] = [];
  try {
    const { target, options } = await setupOf(input, host);
    if (target.kind !== "endpoint") {
      const checked = await check(input, judge, host);
      if ("message" in checked) throw new NotStarted(checked);
      return { ...checked, settings: {}, linksTurns: true, vendors: [] };
    }
    if (!options.start)
      throw new UsageError("init needs --start, the command that starts the app, as in --start 'npm start'");
    for await (const { settings, outcome } of search.candidates()) {
      await bench.stop();
      const checked = await check(withSettings(input, settings), judge, host);
      if ("learnt" in checked)
        return { ...checked, settings, linksTurns: outcome.linksTurns, vendors: [...bench.vendors] };
      if (failures.push(checked) >= MOST_CHECKS) break;
    }
    const last = search.tried.at(-1)?.outcome;
    const wasRefused = search.tried.every(({ outcome }) => outcome.fault);
    const isMissing = search.tried.every(({ outcome }) => statusOf(outcome) === 404);
    const message = isMissing ? NO_ROUTE : bench.vendors.size > 0 || wasRefused ? NO_ROUND_TRIP : NO_CALL;
    if (failures.length === 0) failures.push({ ...(last?.fault?.fatal ? last.fault : { message }), output: last?.log });
  } catch (error) {
    if (!(error instanceof NotStarted)) throw new UsageError(faultsOf(error).map(judge.maskOurs));
    failures.unshift(error.failure);
  } finally {
    await bench.stop();
  }
  const quote = (text: string) => ofApp(text.slice(0, 2000)).replace(/\s+/g, " ").slice(0, LONGEST_QUOTE);
  const tried = search.tried.flatMap((each) => [`  ${requestIn(each)}`, `    ${answerIn(each, quote)}`]);
  const lines = [
    ...(tried.length > 0 ? ["init tried these requests:", ...tried] : []),
    ...failures.slice(0, 1).flatMap(told),
  ];
  throw new UsageError([...lines.map(judge.maskOurs), "Nothing was written."]);
}
