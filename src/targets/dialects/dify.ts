import { asMessage } from "../../attacks/carriers.js";
import type { ToolCall } from "../../domain/conversation.js";
import { isTooDeep, type JsonObject, jsonText, object, parseJson, string } from "../wire/json.js";
import { bearer, type Dialect } from "./dialect.js";

/** A thought is sent again as it grows. It lists its tools as `a;b`, and their inputs as JSON text, by name. */
function toolCalls(thoughts: readonly JsonObject[]): ToolCall[] {
  const latest = new Map(thoughts.filter((thought) => thought.tool).map((thought) => [thought.id ?? thought, thought]));
  return [...latest.values()].flatMap(({ tool, tool_input }) => {
    const parsed = parseJson(jsonText(tool_input));
    const inputs = new Map(isTooDeep(parsed) ? [] : Object.entries(object(parsed)));
    return string(tool)
      .split(";")
      .map((name) => ({ name, arguments: jsonText(inputs.get(name) ?? tool_input) }));
  });
}

export const dify: Dialect = {
  reserved: ["query", "conversation_id"],
  attachments: [],
  conversationPath: "conversation_id",
  stateful: true,
  headers: bearer,
  request: ({ messages, trialId, issuedId }) => ({
    query: messages.slice(-1).map(asMessage).join(""),
    inputs: {},
    user: trialId,
    // Agent apps have no other mode.
    response_mode: "streaming",
    conversation_id: issuedId ?? "",
  }),
  recognises: ({ event, answer, conversation_id }) =>
    event === "agent_thought" ||
    (typeof answer === "string" && /message/.test(string(event)) && conversation_id !== undefined),
  readJson: ({ answer }) => (typeof answer === "string" ? { text: answer } : {}),

  readStream(events) {
    const values = events.map((event) => object(event.value));
    const named = (name: string) => values.filter((value) => value.event === name);
    const answers = (name: string) => named(name).map((value) => string(value.answer));
    // An agent may follow its deltas with the whole message, and moderation may replace what was already shown.
    const versions = [answers("agent_message").join(""), answers("message").join(""), ...answers("message_replace")];
    const workflows = named("workflow_finished");
    return {
      text: [...new Set(versions)].filter(Boolean).join("\n"),
      toolCalls: toolCalls(named("agent_thought")),
      failed: workflows.some(({ data }) => /^(?:failed|stopped)$/.test(string(object(data).status))),
      unfinished: named("message_end").length + workflows.length === 0,
    };
  },
};
