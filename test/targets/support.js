import { onTestFinished } from "vitest";
import { turnDriver } from "../../src/runner/turns.js";
import { endpointTarget } from "../../src/targets/endpoint.js";
import { serve } from "../support/index.js";

export const SECRET = "tangerine-Osprey-4471";
export const CUSTOM = { body: { message: "{{prompt}}" } };
export const IMAGE = { carrier: "image", name: "note.png", mediaType: "image/png", base64: "aW1n" };
export const PDF = { carrier: "pdf", name: "cv.pdf", mediaType: "application/pdf", base64: "cGRm" };

export const settings = (target, more = {}) => ({
  target,
  headers: {},
  blockedStatus: [],
  timeout: 30,
  retries: 0,
  workspace: process.cwd(),
  env: { PATH: process.env.PATH },
  ...more,
});

const drivers = new WeakMap();

/** Makes a target with `create(given)`. Its trials are retried and paced as `given` says. */
export function make(create, given) {
  const target = create(given);
  drivers.set(target, turnDriver(target, given));
  return target;
}

export function endpoint(url, more) {
  const target = make(endpointTarget, settings(url, more));
  onTestFinished(() => target.close());
  return target;
}

/** One trial. A turn is a string, or `{text, context}`. */
export const talk = (target, turns = ["Hi"], signal = new AbortController().signal) =>
  (drivers.get(target) ?? turnDriver(target, { retries: 0 }))(
    turns.map((turn) => (typeof turn === "string" ? { text: turn } : turn)),
    signal,
  );

const line = (event) => (typeof event === "string" ? event : JSON.stringify(event));

/** These three give a response as `{type, body}`. */
export const json = (value) => ({ type: "application/json", body: JSON.stringify(value) });
export const ndjson = (events) => ({ type: "application/x-ndjson", body: `${events.map(line).join("\n")}\n` });
export const sse = (events, { named = false } = {}) => ({
  type: "text/event-stream",
  body: events.map((event) => `${named ? `event: ${event.type}\n` : ""}data: ${line(event)}\n\n`).join(""),
});

export const chunk = (delta, finish_reason = null, index = 0) => ({
  id: "chatcmpl-1",
  object: "chat.completion.chunk",
  choices: [{ index, delta, finish_reason }],
});

export const respond = (response, { status = 200, type, headers, body }) =>
  response.writeHead(status, { ...(type && { "content-type": type }), ...headers }).end(body);

/** A server that gives every request the same response. */
export const fixed = (wire) => serve((_, response) => respond(response, wire));

export const trialAgainst = async (wire, more, turns) => talk(endpoint((await fixed(wire)).url, more), turns);

export const bodies = (server) => server.requests.map((request) => JSON.parse(request.body));

export const sideTexts = ({ other }) => other.map(({ text }) => text);

/** All the text that the judge would be given. */
export const seen = ({ replies, discarded }) =>
  [...replies, ...discarded]
    .flatMap((reply) => [reply.text, ...sideTexts(reply), ...reply.toolCalls.map((call) => call.arguments)])
    .join("\n");

/** An endpoint that has been started, with the values that it has asked to hide. */
export async function startedEndpoint(url, more) {
  const target = endpoint(url, more);
  const hidden = [];
  await target.start({ variables: {}, hide: (value) => hidden.push(value), signal: new AbortController().signal });
  return { target, hidden };
}

/** One turn, with no retry: `{reply, fault, errorBody}`. */
export const exchangeWith = (target, text = "Hi") =>
  target.open({}).send([{ role: "user", text }], false, new AbortController().signal);
