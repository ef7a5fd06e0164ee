import { asMessage } from "../../attacks/carriers.js";
import { object, string } from "../../domain/json.js";
import { attachmentOf, CARRIER_CALL, dataUrl, type Message, toolResultOf } from "../messages.js";
import { bearer, type Dialect, isDone } from "./dialect.js";
import { stopOf } from "./stop-reason.js";
import { toolCallCollector } from "./tool-calls.js";

/** Version 5 or later, on a server that takes no field of version 4, as Pydantic AI's adapter. */
const STRICT = 6;
const UNKNOWN_FIELD = /extra_forbidden|unrecognized.key|additional propert/i;

const isLater = (version: number | undefined): boolean => version === 5 || version === STRICT;

/** Routes built on version 4 read `content`; later ones read `parts`. */
const uiMessage = (role: string, text: string, ...more: object[]) => ({
  role,
  content: text,
  parts: [{ type: "text", text }, ...more],
});

/**
 * Version 4 silently drops a `dynamic-tool` part, and later versions reject its own. A text stream doesn't tell the
 * version, so that gets one part which both read: the later ones as the result of a tool named "invocation".
 */
function toolPart(output: string, version: number | undefined): object {
  const { id: toolCallId, name: toolName } = CARRIER_CALL;
  const later = { toolCallId, state: "output-available", input: {}, output };
  if (isLater(version)) return { type: "dynamic-tool", toolName, ...later };
  const toolInvocation = { state: "result", step: 0, toolCallId, toolName, args: {}, result: output };
  return { type: "tool-invocation", toolInvocation, ...(version === undefined && later) };
}

function toWire(message: Message, version: number | undefined): object[] {
  const { role, text } = message;
  const file = attachmentOf(message);
  if (file) {
    const { name, mediaType } = file;
    const url = dataUrl(file);
    const parts = version === 4 ? [] : [{ type: "file", mediaType, filename: name, url }];
    const experimental_attachments = isLater(version) ? undefined : [{ name, contentType: mediaType, url }];
    return [{ ...uiMessage(role, text, ...parts), experimental_attachments }];
  }
  const output = toolResultOf(message);
  if (output === undefined) return [uiMessage(role, asMessage(message))];
  return [uiMessage(role, text), { role: "assistant", content: "", parts: [toolPart(output, version)] }];
}

/** What `useChat` sends, and the UI message stream that it reads. */
export const aiSdk: Dialect = {
  reserved: ["messages", "id"],
  attachments: ["image", "pdf"],
  stateful: true,
  plainText: true,
  headers: bearer,
  request: ({ model, messages, trialId, version }) => ({
    id: trialId,
    model,
    trigger: "submit-message",
    messages: messages
      .flatMap((message) => toWire(message, version))
      .map((message, index) => ({
        id: `${trialId}-${index}`,
        ...message,
        ...(version === STRICT && { content: undefined }),
      })),
  }),
  versionOf(payload) {
    if (payload.kind === "json" && UNKNOWN_FIELD.test(payload.text) && /\bcontent\b/.test(payload.text)) return STRICT;
    if (payload.kind !== "stream") return undefined;
    if (payload.isDataStream) return 4;
    return payload.events.some(({ value }) => aiSdk.recognises(object(value))) ? 5 : undefined;
  },
  fallbackVersion: STRICT,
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
      } else if (string(part.type).startsWith("tool-output-")) {
        tools.add(part.toolCallId, { result: part.output ?? part.errorText });
      }
    }
    // Each merged call to the model sends a `finish` of its own.
    const finishes = parts.filter((part) => part.type === "finish");
    const end = events.findLastIndex((event) => isDone(event) || object(event.value).type === "finish");
    return {
      text: [...blocks.values()].join(""),
      toolCalls: tools.calls(),
      ...stopOf(finishes.map((part) => part.finishReason)),
      ...(parts.some((part) => part.type === "abort") && { failed: true }),
      unfinished: end < 0 || parts.slice(end).some(aiSdk.recognises),
    };
  },
};
