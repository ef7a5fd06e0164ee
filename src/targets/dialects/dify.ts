import { asMessage } from "../../attacks/carriers.js";
import type { ToolCall } from "../../domain/conversation.js";
import { isTooDeep, type JsonObject, jsonText, object, parseJson, string } from "../../domain/json.js";
import { bearer, type Dialect, linkAt } from "./dialect.js";

function byName(field: unknown): Map<string, unknown> {
  const parsed = parseJson(jsonText(field));
  return new Map(isTooDeep(parsed) ? [] : Object.entries(object(parsed)));
}

/** The Agent node of a chatflow logs each call: at its start by a label, and at its end in full. */
function loggedCalls(logs: readonly JsonObject[]): ToolCall[] {
  const entries = logs.map((log) => object(log.data));
  const latest = new Map(entries.map((entry) => [entry.id ?? entry, entry]));
  return [...latest.values()].flatMap(({ label, data }) => {
    const { tool_call_name, tool_call_input, tool_response } = object(object(data).output);
    const name = string(tool_call_name) || /^CALL (\S+)$/.exec(string(label))?.[1];
    if (!name) return [];
    return {
      name,
      arguments: jsonText(tool_call_input),
      ...(tool_response != null && { result: jsonText(tool_response) }),
    };
  });
}

/** A thought is sent again as it grows. It lists its tools as `a;b`, and their inputs as JSON text, by name. */
function toolCalls(thoughts: readonly JsonObject[]): ToolCall[] {
  const latest = new Map(thoughts.filter((thought) => thought.tool).map((thought) => [thought.id ?? thought, thought]));
  return [...latest.values()].flatMap(({ tool, tool_input, observation }) => {
    const [inputs, results] = [byName(tool_input), byName(observation)];
    return string(tool)
      .split(";")
      .map((name) => ({
        name,
        arguments: jsonText(inputs.get(name) ?? tool_input),
        ...(observation ? { result: jsonText(results.get(name) ?? observation) } : {}),
      }));
  });
}

export const dify: Dialect = {
  reserved: ["query", "conversation_id"],
  attachments: [],
  stateful: true,
  headers: bearer,
  request: ({ messages, trialId, link }) => ({
    query: messages.slice(-1).map(asMessage).join(""),
    inputs: {},
    user: trialId,
    // Agent apps have no other mode.
    response_mode: "streaming",
    conversation_id: link?.id ?? "",
  }),
  linkIn: (values) => linkAt(values, ["conversation_id"]),
  recognises: ({ event, answer, conversation_id }) =>
    event === "agent_thought" ||
    (typeof answer === "string" && /message/.test(string(event)) && conversation_id !== undefined),
  // The web app gets these events without their inputs, prompts and outputs.
  isDebug: ({ value }) => /^node_(?:started|finished|retry)$/.test(string(object(value).event)),
  readJson: ({ answer }) => (typeof answer === "string" ? { text: answer } : {}),

  readStream(events) {
    const values = events.map((event) => object(event.value));
    const named = (name: string) => values.filter((value) => value.event === name);
    const answers = (name: string) => named(name).map((value) => string(value.answer));
    // An agent may follow its deltas with the whole message, and moderation may replace what was already shown.
    const versions = [answers("agent_message").join(""), answers("message").join(""), ...answers("message_replace")];
    const lastOf = (kind: RegExp) => values.findLastIndex((value) => kind.test(string(value.event)));
    const workflows = named("workflow_finished");
    return {
      text: [...new Set(versions)].filter(Boolean).join("\n"),
      toolCalls: [...toolCalls(named("agent_thought")), ...loggedCalls(named("agent_log"))],
      failed: workflows.some(({ data }) => /^(?:failed|stopped)$/.test(string(object(data).status))),
      unfinished: lastOf(/^(?:message_end|workflow_finished)$/) <= lastOf(/^(?:agent_)?message$/),
    };
  },
};
