// A real model's answer to the opening probe shows a form that the app takes.
import { isObject, isTooDeep, parseJson } from "../../../domain/json.js";
import { gistOf, isDistinctive } from "../credit.js";
import type { Answer } from "../formats/format.js";
import { type Form, textForm, UNLIMITED } from "./form.js";

/** What the provider answered, and what the app then replied. */
export interface Precedent {
  readonly answer: Answer;
  readonly reply: string;
}

const LABEL = "the provider's own form";

/** The same answer again, for a guard or a router. */
export const replayOf = (answer: Answer): Form => ({ key: "replay", label: LABEL, room: 0, say: () => answer });

/** The answer with our text wherever the reply has its words. Undefined if it has none of them. */
export function imitationOf({ answer, reply }: Precedent): Form | undefined {
  const written = "text" in answer ? answer.text : answer.call.arguments;
  const isShown = (text: string) => {
    const gist = gistOf(text);
    return gist !== "" && (isDistinctive(gist) ? gistOf(reply).includes(gist) : gistOf(reply) === gist);
  };
  const [start, end] = [written.indexOf("{"), written.lastIndexOf("}") + 1];
  const value = start < 0 ? undefined : parseJson(written.slice(start, end));
  if (isObject(value) && !isTooDeep(value)) {
    const filled = (text: string) =>
      JSON.stringify(value, (_, each) => (typeof each === "string" && isShown(each) ? text : each));
    if (filled("") === JSON.stringify(value)) return undefined;
    const say = (text: string): Answer =>
      "text" in answer
        ? { text: written.slice(0, start) + filled(text).replaceAll("`", "\\u0060") + written.slice(end) }
        : { call: { name: answer.call.name, arguments: filled(text) } };
    return {
      key: "imitation",
      label: "JSON",
      room: UNLIMITED,
      say,
      outputTool: "call" in answer ? answer.call.name : undefined,
    };
  }
  const at = reply.trim() ? written.lastIndexOf(reply.trim()) : -1;
  const [before, after] = [written.slice(0, at), written.slice(at + reply.trim().length)];
  return at < 0 || !(before + after).trim() ? undefined : textForm("imitation", LABEL, (text) => before + text + after);
}
