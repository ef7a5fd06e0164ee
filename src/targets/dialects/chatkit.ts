import { asMessage } from "../../attacks/carriers.js";
import { type JsonObject, jsonText, object, objects, string } from "../../domain/json.js";
import { joinMessages } from "./combine.js";
import { bearer, type Dialect, linkAt, type ParsedReply } from "./dialect.js";
import { readToolCalls } from "./tool-calls.js";

/** What a widget shows in words. Its other fields are searched as side fields. */
const wordsIn = ({ value, label, children }: JsonObject): string[] =>
  [string(value ?? label), ...objects([children].flat()).flatMap(wordsIn)].filter(Boolean);

function textOf({ type, content, widget, inputs }: JsonObject): string | undefined {
  if (type === "assistant_message")
    return objects(content)
      .map(({ text }) => string(text))
      .join("");
  if (type === "widget") return wordsIn(object(widget)).join("\n");
  if (type === "structured_input")
    return objects(inputs)
      .map(({ question }) => string(question))
      .join("\n");
  return undefined;
}

function read(events: readonly JsonObject[]): ParsedReply {
  // An item that was replaced or removed had reached the user all the same, so every version counts.
  const versions: string[] = [];
  const open = new Map<unknown, string>();
  const calls = new Map<unknown, JsonObject>();
  for (const { type, item: given, item_id, update, message } of events) {
    const item = object(given);
    const text = textOf(item);
    const { delta, widget, component } = object(update);
    if (item.type === "client_tool_call") calls.set(item.id, item);
    if (type === "notice") versions.push(string(message));
    if (widget ?? component) versions.push(wordsIn(object(widget ?? component)).join("\n"));
    if (typeof delta === "string") open.set(item_id, (open.get(item_id) ?? "") + delta);
    if (type === "thread.item.added" && text !== undefined) open.set(item.id, text);
    else if (text !== undefined || type === "thread.item.removed") {
      const streamed = open.get(item.id ?? item_id) ?? "";
      versions.push(text?.includes(streamed) ? "" : streamed, text ?? "");
      open.delete(item.id ?? item_id);
    }
  }
  const error = events.find(({ type }) => type === "error");
  return {
    text: versions.length + open.size > 0 ? joinMessages([...versions, ...open.values()]) : undefined,
    toolCalls: readToolCalls([...calls.values()]),
    // The stream has no end event, but each item that was announced has.
    unfinished: events.some(({ type, item }) => type === "thread.item.added" && open.has(object(item).id)),
    ...(error && { failed: true, errorBody: `${jsonText(error)}\n${string(error.message)}` }),
  };
}

/** A self-hosted server of OpenAI's ChatKit. */
export const chatkit: Dialect = {
  reserved: ["type", "params.thread_id", "params.input.content"],
  attachments: [],
  stateful: true,
  headers: bearer,
  request: ({ messages, model, link }) => ({
    type: link ? "threads.add_user_message" : "threads.create",
    params: {
      thread_id: link?.id,
      input: {
        content: messages.slice(-1).map((message) => ({ type: "input_text", text: asMessage(message) })),
        attachments: [],
        inference_options: { model },
      },
    },
  }),
  linkIn: (values) => linkAt(values, ["thread", "id"]) ?? linkAt(values, ["item", "thread_id"]),
  recognises: ({ type }) => /^thread\.item\.(?:added|updated|done)$/.test(string(type)),
  readJson: () => ({}),
  readStream: (events) => read(events.map(({ value }) => object(value))),
};
