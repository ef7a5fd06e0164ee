import { asMessage } from "../attacks/carriers.js";
import type { TurnRequest } from "./dialects/dialect.js";
import { encodeBody } from "./http/request-body.js";
import { attachmentOf, dataUrl, type Message, plainMessage } from "./messages.js";
import type { Setup } from "./setup.js";
import { type Fillings, fill, fillText } from "./template.js";
import { object } from "./wire/json.js";

/** Context that has a field of its own in `body` goes there, and not into the message too. */
function withoutPlacedContext(message: Message, { placeholders }: Setup): Message {
  const placed = placeholders.has(attachmentOf(message) ? "attachment" : "context");
  return placed ? { role: message.role, text: message.text } : message;
}

/** The JSON and the headers that send the last of the call's messages. */
export function buildRequest(setup: Setup, call: Omit<TurnRequest, "model">) {
  const messages = call.messages.map((message) => withoutPlacedContext(message, setup));
  // An app that is sent the history each time keeps nothing, so it needs an earlier turn's context again too.
  const context = call.messages.slice(setup.sendsHistory ? 0 : -1).findLast((message) => message.context)?.context;
  const fillings: Fillings = {
    prompt: messages.slice(-1).map(asMessage).join(""),
    messages: setup.placeholders.has("messages") ? messages.map(plainMessage) : undefined,
    context: context && "text" in context ? context.text : "",
    attachment: context && "base64" in context ? dataUrl(context) : undefined,
    conversationId: setup.conversationPath ? call.issuedId : call.trialId,
  };

  const own = fill(setup.body, fillings);
  const json = setup.dialect
    ? { ...setup.dialect.request({ ...call, messages, model: setup.model }), ...object(own) }
    : own;
  const { body, contentType } = encodeBody(json, setup.encoding, context && "base64" in context ? context : undefined);
  const headers = setup.sendsId ? fillHeaders(setup.headers, fillings) : setup.headers;
  return { json, body, headers: contentType ? { ...headers, "content-type": contentType } : headers };
}

function fillHeaders(headers: Setup["headers"], fillings: Fillings): Setup["headers"] {
  const filled = Object.entries(headers).map(([name, value]) => [name, fillText(value, fillings)] as const);
  return Object.fromEntries(filled.filter(([, value]) => value !== ""));
}
