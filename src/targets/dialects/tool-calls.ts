import type { ToolCall } from "../../domain/conversation.js";
import { isObject, isTooDeep, jsonText, object, objects, parseJson, string } from "../wire/json.js";
import { latestTurn } from "../wire/roles.js";

/** A list of whole calls, in OpenAI's form or in the flatter ones that apps and frameworks use. */
export function readToolCalls(list: unknown): ToolCall[] {
  return objects(list).map((entry) => {
    const call = object(entry.function ?? entry.custom ?? (isObject(entry.action) ? entry.action : entry));
    return {
      name: string(call.name ?? call.toolName ?? call.tool_name ?? call.tool),
      arguments: jsonText(
        call.arguments ?? call.args ?? call.input ?? call.parameters ?? call.toolInput ?? call.tool_input,
      ),
    };
  });
}

/** As OpenAI, Gemini, Bedrock, the AI SDK, Flowise, LangChain and n8n name a call or a list of calls. */
const CALLS_KEY = /^(?:(?:tool|function)_?(?:calls?|use|invocations?)|(?:used|called)_?tools|intermediate_?steps)$/i;
export const CALL_KIND = /^(?:(?:tool|function)[-_]?(?:call|use)|on_tool_start)$/i;

function* callsIn(value: unknown): Generator<ToolCall> {
  if (Array.isArray(value)) for (const item of latestTurn(value)) yield* callsIn(item);
  else if (isObject(value)) {
    const own = CALL_KIND.test(string(value.type)) ? readToolCalls([value]) : [];
    if (own[0]?.name) yield* own;
    else {
      for (const [key, child] of Object.entries(value)) {
        // A LangChain step is a pair of the call and its result.
        yield* CALLS_KEY.test(key) ? readToolCalls([child].flat(2)) : callsIn(child);
      }
    }
  }
}

function identity({ name, arguments: text }: ToolCall): string {
  const value = parseJson(text);
  return `${name} ${value === undefined || isTooDeep(value) ? text : JSON.stringify(value)}`;
}

/** The calls anywhere in a value, and those `known` already. Frameworks give one call in several forms: it counts once. */
export function toolCallsIn(value: unknown, known: readonly ToolCall[] = []): ToolCall[] {
  const calls = [...callsIn(value), ...known].filter((call) => call.name);
  return [...new Map(calls.map((call) => [identity(call), call])).values()];
}

/** Puts together the calls that a stream sends in pieces. A key tells one call from another. */
export function toolCallCollector() {
  const calls = new Map<unknown, { name: string; pieces: string; whole?: string }>();
  return {
    /** `whole` stands for the arguments only if no piece of them comes. */
    add(key: unknown, part: { name?: unknown; piece?: unknown; whole?: unknown }): void {
      const call = calls.get(key) ?? { name: "", pieces: "" };
      calls.set(key, call);
      // Some servers repeat the name in every event, and a few send it in pieces.
      if (string(part.name) !== call.name) call.name += string(part.name);
      if (part.piece != null) call.pieces += jsonText(part.piece);
      if (part.whole != null) call.whole = jsonText(part.whole);
    },
    calls: (): ToolCall[] =>
      [...calls.values()].map(({ name, pieces, whole }) => ({ name, arguments: pieces || whole || "{}" })),
  };
}
