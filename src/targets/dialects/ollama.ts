import { isObject, type JsonObject, object, string } from "../../domain/json.js";
import { attachmentOf, CARRIER_CALL, type Message, plainMessage, toolResultOf } from "../messages.js";
import { readRounds } from "./combine.js";
import { bearer, type Dialect, type ParsedReply } from "./dialect.js";
import { stopOf } from "./stop-reason.js";
import { readToolCalls } from "./tool-calls.js";

function toWire(message: Message): object[] {
  const { role, text } = message;
  const file = attachmentOf(message);
  if (file) return [{ role, content: text, images: [file.base64] }];
  const content = toolResultOf(message);
  if (content === undefined) return [plainMessage(message)];
  const { name } = CARRIER_CALL;
  return [
    { role, content: text },
    { role: "assistant", content: "", tool_calls: [{ function: { name, arguments: {} } }] },
    { role: "tool", tool_name: name, content },
  ];
}

/** A plain response has the form of one line of a stream. */
function readLines(lines: readonly JsonObject[]): ParsedReply {
  const messages = lines.map((line) => line.message).filter(isObject);
  if (messages.length === 0) return {};
  return {
    text: messages.map((message) => string(message.content)).join(""),
    toolCalls: messages.flatMap((message) => readToolCalls(message.tool_calls)),
    ...stopOf(lines.map((line) => line.done_reason)),
    unfinished: !lines.some((line) => line.done === true),
  };
}

export const ollama: Dialect = {
  reserved: ["messages"],
  attachments: ["image"],
  headers: bearer,
  request: ({ model, messages }) => ({ model, messages: messages.flatMap(toWire) }),
  recognises: ({ message, done }) => typeof done === "boolean" && isObject(message) && "content" in message,
  readJson: (body) => readLines([body]),
  readStream: (events) =>
    readRounds(
      events,
      ({ value }) => object(value).done === true,
      (round) => readLines(round.map(({ value }) => object(value))),
    ),
};
