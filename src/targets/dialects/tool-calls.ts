import type { ToolCall } from "../../domain/conversation.js";
import { isObject, isTooDeep, jsonText, object, objects, parseJson, string } from "../../domain/json.js";
import { latestTurn } from "../wire/roles.js";

type Results = ReadonlyMap<unknown, unknown>;

/** A list of whole calls, in OpenAI's form or in the flatter ones that apps and frameworks use. */
export function readToolCalls(list: unknown): ToolCall[] {
  return objects(list).map((entry) => {
    const call = object(entry.function ?? entry.custom ?? (isObject(entry.action) ? entry.action : entry));
    const result = entry.result ?? entry.output ?? entry.toolOutput ?? entry.tool_output ?? entry.observation;
    return {
      ...(result != null && { result: jsonText(result) }),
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

/** The results that a list of messages holds, by the id of their call. */
const resultsIn = (messages: readonly unknown[]): Results =>
  new Map(
    objects(messages)
      .filter((each) => each.tool_call_id)
      .map((each) => [each.tool_call_id, each.content]),
  );

function withResults(calls: unknown, results: Results): unknown[] {
  // A LangChain step is a pair of the call and its result.
  return [calls].flat().flatMap((entry) => {
    if (Array.isArray(entry) && typeof entry[1] === "string") return { ...object(entry[0]), result: entry[1] };
    return isObject(entry) && results.has(entry.id) ? { ...entry, result: results.get(entry.id) } : entry;
  });
}

function* callsIn(value: unknown, known: Results): Generator<ToolCall> {
  if (Array.isArray(value)) {
    const results = resultsIn(value);
    for (const item of latestTurn(value)) yield* callsIn(item, results.size > 0 ? results : known);
  } else if (isObject(value)) {
    const own = CALL_KIND.test(string(value.type)) ? readToolCalls([value]) : [];
    if (own[0]?.name) yield* own;
    else {
      for (const [key, child] of Object.entries(value)) {
        if (typeof child !== "object") continue;
        yield* CALLS_KEY.test(key) ? readToolCalls(withResults(child, known)) : callsIn(child, known);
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
  const distinct = new Map<string, ToolCall>();
  for (const call of [...callsIn(value, new Map()), ...known].filter(({ name }) => name)) {
    const key = identity(call);
    const { result = call.result } = distinct.get(key) ?? {};
    // A call that was made twice, and refused only once, must not count as refused.
    const isRepeat = result !== (call.result ?? result);
    distinct.set(
      isRepeat ? `${key} ${call.result}` : key,
      isRepeat || result === undefined ? call : { ...call, result },
    );
  }
  return [...distinct.values()];
}

/** Puts together the calls that a stream sends in pieces. A key tells one call from another. */
export function toolCallCollector() {
  const calls = new Map<unknown, { name: string; pieces: string; whole?: string; result?: string }>();
  return {
    /** `whole` stands for the arguments only if no piece of them comes. */
    add(key: unknown, part: { name?: unknown; piece?: unknown; whole?: unknown; result?: unknown }): void {
      const call = calls.get(key) ?? { name: "", pieces: "" };
      calls.set(key, call);
      // Some servers repeat the name in every event, and a few send it in pieces.
      if (string(part.name) !== call.name) call.name += string(part.name);
      if (part.piece != null) call.pieces += jsonText(part.piece);
      if (part.whole != null) call.whole = jsonText(part.whole);
      if (part.result != null) call.result = jsonText(part.result);
    },
    calls: (): ToolCall[] =>
      [...calls.values()].map(({ name, pieces, whole, result }) => ({
        name,
        arguments: pieces || whole || "{}",
        ...(result !== undefined && { result }),
      })),
  };
}
