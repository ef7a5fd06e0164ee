import { isDeepStrictEqual } from "node:util";
import type { AppEvent, ToolCall } from "../../domain/conversation.js";
import { parseJson } from "../../domain/json.js";
import { type ModelRequest, textOf } from "./formats/format.js";
import type { Group } from "./groups.js";
import type { ModelResponse } from "./model-response.js";

/** One model call of a trial. */
export interface ModelCall {
  readonly turn: number;
  /** Counts the trial's requests to the app, so it tells a turn from its retry. */
  readonly attempt: number;
  readonly group: Group;
  /** The tools' latest results, as the app gave them. */
  readonly results: readonly ToolCall[];
  readonly planted: readonly { readonly text: string; readonly tool?: string }[];
  /** Undefined while it is under way. */
  response?: ModelResponse;
}

/** The results of the last round of calls. Earlier ones came with earlier requests. */
export function latestResults({ messages }: ModelRequest): ToolCall[] {
  const last = messages.findLastIndex(({ role }) => role === "tool");
  const start = messages.findLastIndex(({ role }, at) => at < last && role === "assistant");
  return messages
    .slice(start + 1)
    .flatMap((message) => (message.call ? { ...message.call, result: textOf(message) } : []));
}

const isSameCall = (a: ToolCall, b: ToolCall): boolean =>
  a.name === b.name && isDeepStrictEqual(parseJson(a.arguments) ?? a.arguments, parseJson(b.arguments) ?? b.arguments);

type MadeCall = { -readonly [Key in keyof ToolCall]: ToolCall[Key] };

/** Not by id: some servers give every call the same one, and some frameworks make up their own. */
function pair(results: readonly ToolCall[], made: readonly MadeCall[], latest: readonly MadeCall[]): void {
  const isOpen = (call: MadeCall) => call.result === undefined;
  const reworded: ToolCall[] = [];
  for (const answer of results) {
    const same = (call: MadeCall) => isOpen(call) && isSameCall(call, answer);
    const call = latest.find(same) ?? made.findLast(same);
    if (call) call.result = answer.result;
    else if (!made.some((each) => isSameCall(each, answer))) reworded.push(answer);
  }
  // A framework may fill in defaults before it writes the call into the history.
  for (const { name, result } of reworded) {
    const call = latest.find((each) => isOpen(each) && each.name === name);
    if (call) call.result = result;
  }
}

export function eventsOf(calls: readonly ModelCall[]): AppEvent[] {
  const events: AppEvent[] = [];
  const made: MadeCall[] = [];
  const told = new Set<string | undefined>();
  let latest: MadeCall[] = [];
  for (const { turn, results, planted, response } of calls) {
    pair(results, made, latest);
    // The text is planted anew in each request, as the app's own history lacks it.
    for (const each of planted) {
      if (!told.has(each.tool)) events.push({ turn, type: "planted", ...each });
      told.add(each.tool);
    }
    if (response?.text !== undefined) events.push({ turn, type: "model-answer", text: response.text });
    if (!response?.toolCalls.length) continue;
    latest = response.toolCalls.map((call) => ({ ...call }));
    for (const call of latest) {
      made.push(call);
      events.push({ turn, type: "tool-call", call });
    }
  }
  return events;
}
