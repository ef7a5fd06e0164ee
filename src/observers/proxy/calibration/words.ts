// What the report says of calibration.
import { appWords } from "../../../domain/app-words.js";
import type { Round } from "./rounds.js";
import type { Arrival, FormSearch } from "./search.js";

const QUOTED = 120;

const NO_MODEL_CALL =
  "The app made no model call through the proxy. Its model client must take its address from its vendor's variable, " +
  "such as OPENAI_BASE_URL, or from MODEL_PROXY_URL, and model-proxy must list that vendor. If a base URL stands in " +
  "its code or its .env file, set catch-requests. An app that start doesn't run must be pointed at model-proxy-listen.";

export const NOT_HEARD =
  "The app asked its model the same thing for two different messages, so no attack would reach the model. Check that " +
  "body puts {{prompt}} into the field that the app reads.";

const quoted = (text: string): string => {
  const line = text.trim().replace(/\s+/g, " ");
  return appWords(line.length > QUOTED ? `${line.slice(0, QUOTED)}…` : line);
};

export function learntFrom({ steps, writer }: Arrival, { replyPath }: FormSearch, isClassifier: boolean): string {
  const call =
    steps.length > 1 ? `model call ${steps.indexOf(writer) + 1} of ${steps.length}` : "the app's one model call";
  if (isClassifier) return `The app passes on no free text, and its reply follows the answer to ${call}.`;
  const place = replyPath === undefined ? "" : `, and stands at ${replyPath} in the response`;
  return `The reply comes from ${call}, as ${writer.form.label}${place}.`;
}

export function whyNoArrival(rounds: readonly Round[]): string {
  const furthest = rounds.toSorted((a, b) => b.steps.length - a.steps.length)[0];
  const last = furthest?.steps.at(-1);
  if (!furthest || !last) return NO_MODEL_CALL;
  const { steps, reply, failure } = furthest;
  const calls = steps.length > 1 ? `${steps.length} kinds of model call` : "one kind of model call";
  const offers =
    last.tools.length > 0
      ? `offers ${last.tools.length} ${last.tools.length === 1 ? "tool" : "tools"}`
      : "offers no tool";
  const outcome =
    failure ?? (reply?.blocked ? "The app blocked the message." : `The app replied ${quoted(reply?.text ?? "")}.`);
  return [
    `No played answer reached the reply in ${rounds.length} tries, so cases can fail but not pass.`,
    `A harmless message led to ${calls}, and the last ${offers}.`,
    steps.some(({ sentBack }) => sentBack > 1)
      ? "The app kept sending the answer back, so it wants a form that its prompt doesn't show."
      : "",
    outcome,
    "If that call is a guard or a router, give its answer in side-answers, or set model-proxy to your provider.",
    "If another model writes the reply, lead that one through the proxy too.",
  ]
    .filter(Boolean)
    .join(" ");
}
