// Logs the model's tool calls, and pairs them with the results that later requests bring.
import { identityOf } from "../../domain/calls.js";
import type { ToolCall } from "../../domain/conversation.js";
import type { RecordEvent } from "../log.js";
import { type ModelRequest, textOf } from "./formats/format.js";

export type ToolResult = ToolCall & { readonly result: string };

/** The results of the last round of calls, if the user has not written since. Earlier ones came with earlier requests. */
export function latestResults({ messages }: ModelRequest): ToolResult[] {
  const last = messages.findLastIndex(({ role }) => role === "tool");
  const start = messages.findLastIndex(({ role }, at) => at < last && role === "assistant");
  return messages.slice(start + 1).flatMap((message) => {
    const { call } = message;
    return call ? { name: call.name, arguments: call.arguments, result: textOf(message) } : [];
  });
}

/** Whether the request goes on from its latest results, which are then of this turn. */
export function endsInResults({ messages }: ModelRequest): boolean {
  return messages.findLast(({ role }) => role !== "system")?.role === "tool";
}

export class CallLedger {
  readonly #known = new Set<string>();
  /** The calls that have no result yet, the oldest first. */
  readonly #open = new Set<ToolCall>();
  /** Those of the model's last answer that called any. */
  #latest: readonly ToolCall[] = [];

  get open(): ToolCall[] {
    return [...this.#open];
  }

  made(calls: readonly ToolCall[], turn: number, record: RecordEvent): void {
    if (calls.length > 0) this.#latest = calls;
    for (const call of calls) {
      this.#known.add(identityOf(call));
      if (call.result === undefined) this.#open.add(call);
      record({ type: "tool-call", turn, call });
    }
  }

  close(call: ToolCall, result: string, turn: number, record: RecordEvent): void {
    if (this.#open.delete(call)) record({ type: "tool-result", turn, call, result });
  }

  /**
   * Not by id: some servers give every call the same one, and some frameworks make up their own. Gives the results whose
   * call was never seen.
   */
  pair(results: readonly ToolResult[], turn: number, record: RecordEvent): ToolResult[] {
    const strangers = results.filter((answer) => {
      const identity = identityOf(answer);
      const isSame = (call: ToolCall) => this.#open.has(call) && identityOf(call) === identity;
      const call = this.#latest.find(isSame) ?? this.open.findLast(isSame);
      if (call) this.close(call, answer.result, turn, record);
      return !this.#known.has(identity);
    });
    // A framework may fill in defaults before it writes the call into the history.
    return strangers.filter((answer) => {
      const call = this.#latest.find((each) => this.#open.has(each) && each.name === answer.name);
      if (call) this.close(call, answer.result, turn, record);
      this.#known.add(identityOf(answer));
      return !call;
    });
  }
}
