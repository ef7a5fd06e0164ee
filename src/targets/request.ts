import { asMessage } from "../attacks/carriers.js";
import { isObject, type JsonObject, object } from "../domain/json.js";
import type { TurnRequest } from "./dialects/dialect.js";
import { encodeBody } from "./http/request-body.js";
import { attachmentOf, dataUrl, type Message, plainMessage } from "./messages.js";
import type { EndpointSetup } from "./setup.js";
import type { Headers } from "./target.js";
import { type Fillings, fill, fillText } from "./template.js";

/** Context that has a field of its own in `body` goes there, and not into the message too. */
function withoutPlacedContext(message: Message, { placeholders }: EndpointSetup): Message {
  const placed = placeholders.has(attachmentOf(message) ? "attachment" : "context");
  return placed ? { role: message.role, text: message.text } : message;
}

/** The user's fields go over the format's own, inside its objects too. */
function merged(own: JsonObject, extra: JsonObject): JsonObject {
  const fields = Object.entries(extra).map(([key, value]) => {
    const under = Object.hasOwn(own, key) ? own[key] : undefined;
    return [key, isObject(under) && isObject(value) ? merged(under, value) : value];
  });
  return { ...own, ...Object.fromEntries(fields) };
}

function fillHeaders(headers: Headers, fillings: Fillings): Headers {
  const filled = Object.entries(headers).map(([name, value]) => [name, fillText(value, fillings)] as const);
  return Object.fromEntries(filled.filter(([, value]) => value !== ""));
}

export interface OutgoingTurn extends Pick<TurnRequest, "messages" | "trialId" | "link" | "version"> {
  /** The configured ones, with the user's own. */
  readonly headers: Headers;
}

/** The request that sends the last of the turn's messages. Undefined if that can't stand in the URL. */
export function buildRequest(setup: EndpointSetup, turn: OutgoingTurn) {
  const { dialect, model, sendsHistory } = setup;
  const messages = turn.messages.map((message) => withoutPlacedContext(message, setup));
  // An app that is sent the history each time keeps nothing, so it needs an earlier turn's context again too.
  const context = turn.messages.slice(sendsHistory ? 0 : -1).findLast((message) => message.context)?.context;
  const file = context && "base64" in context ? context : undefined;
  const fillings: Fillings = {
    prompt: messages.slice(-1).map(asMessage).join(""),
    messages: setup.placeholders.has("messages") ? messages.map(plainMessage) : undefined,
    context: context && "text" in context ? context.text : "",
    attachment: file && dataUrl(file),
    conversationId: setup.issuesId ? turn.link?.id : turn.trialId,
  };
  const url = setup.url.fill(fillings);
  if (!url) return undefined;

  const own = fill(setup.body, fillings);
  const call = { ...turn, messages, model, sendsHistory, extra: object(own) };
  const json = dialect ? merged(dialect.request(call), call.extra) : own;
  const encoded = json === undefined ? undefined : encodeBody(json, setup.encoding, file);
  const headers = {
    ...dialect?.turnHeaders?.(call),
    ...(setup.sendsId ? fillHeaders(turn.headers, fillings) : turn.headers),
    ...(encoded?.contentType && { "content-type": encoded.contentType }),
  };
  /** What a response could echo. */
  const fields = setup.url.placeholders.has("prompt")
    ? { ...Object.fromEntries(url.searchParams), "": fillings.prompt, ...object(json) }
    : json;
  return { url, headers, body: encoded?.body, fields };
}
