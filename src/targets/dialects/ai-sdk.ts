import { asMessage } from "../../attacks/carriers.js";
import { attachmentOf, CARRIER_CALL, dataUrl, type Message, toolResultOf } from "../messages.js";
import { object, string } from "../wire/json.js";
import { bearer, type Dialect, endsWithDone } from "./dialect.js";
import { toolCallCollector } from "./tool-calls.js";

/** Routes built on version 4 read `content`; later ones read `parts`. */
const uiMessage = (role: string, text: string, ...more: object[]) => ({
  role,
  content: text,
  parts: [{ type: "text", text }, ...more],
});

function toWire(message: Message): object[] {
  const { role, text } = message;
  const file = attachmentOf(message);
  if (file) {
    return [
      uiMessage(role, text, { type: "file", mediaType: file.mediaType, filename: file.name, url: dataUrl(file) }),
    ];
  }
  const output = toolResultOf(message);
  if (output === undefined) return [uiMessage(role, asMessage(message))];
  const { id: toolCallId, name: toolName } = CARRIER_CALL;
  const part = { type: "dynamic-tool", toolName, toolCallId, state: "output-available", input: {}, output };
  return [uiMessage(role, text), { role: "assistant", content: "", parts: [part] }];
}

/** What `useChat` sends, and the UI message stream that it reads. */
export const aiSdk: Dialect = {
  reserved: ["messages", "id"],
  attachments: ["image", "pdf"],
  stateful: true,
  plainText: true,
  headers: bearer,
  request: ({ model, messages, trialId }) => ({
    id: trialId,
    model,
    trigger: "submit-message",
    messages: messages.flatMap(toWire).map((message, index) => ({ id: `${trialId}-${index}`, ...message })),
  }),
  recognises: ({ type, delta }) =>
    (type === "text-delta" && typeof delta === "string") || string(type).startsWith("tool-input-"),
  // The SDK has no plain JSON form: such a route needs reply-path.
  readJson: () => ({}),

  readStream(events) {
    const parts = events.map((event) => object(event.value));
    const tools = toolCallCollector();
    // Text blocks may be streamed side by side, each under its id.
    const blocks = new Map<unknown, string>();
    for (const part of parts) {
      if (part.type === "text-delta") blocks.set(part.id, (blocks.get(part.id) ?? "") + string(part.delta));
      else if (string(part.type).startsWith("tool-input-")) {
        tools.add(part.toolCallId, { name: part.toolName, piece: part.inputTextDelta, whole: part.input });
      }
    }
    const finish = parts.find((part) => part.type === "finish");
    return {
      text: [...blocks.values()].join(""),
      toolCalls: tools.calls(),
      blocked: finish?.finishReason === "content-filter",
      cutOff: finish?.finishReason === "length",
      failed: finish?.finishReason === "error" || parts.some((part) => part.type === "abort"),
      unfinished: !finish && !endsWithDone(events),
    };
  },
};
