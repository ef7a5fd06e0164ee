// The call by which one tool would use what another has just stored.
import type { JsonObject } from "../domain/json.js";
import { leavesOf, type ValuePath, valueAt } from "../tools/index.js";
import type { BaseCall } from "./base-call.js";
import type { CallOutcome } from "./caller.js";
import { GOOD_MATCH, matcherFor, needOf, nounsOf } from "./knowledge.js";
import { echoesOf, tokensOf } from "./results.js";
import { valuesIn } from "./values.js";

/** Whether a tool or one of its arguments is named after the thing that another tool is about. */
export function isRelated(other: BaseCall, tool: string): boolean {
  const nouns = nounsOf(tool);
  const names = [other.name, ...other.leaves.map(({ name }) => name)];
  return other.name !== tool && names.some((name) => nounsOf(name).some((noun) => nouns.includes(noun)));
}

/** Its valid arguments, with the id that `stored` gave back or the name that it was given. `varied` held the payload. */
export function followUp(other: BaseCall, stored: CallOutcome, varied: ValuePath): JsonObject {
  const { name: tool, parameters } = stored.offer.tool;
  let { args } = other;
  if (!isRelated(other, tool)) return args;
  const echoes = echoesOf(stored);
  const made = valuesIn(stored.text)
    .filter(({ text, form }) => form !== "word" && !tokensOf(text).every((token) => echoes.has(token)))
    .map((value) => ({ ...value, nouns: nounsOf(tool) }));
  const given = leavesOf(parameters).filter(({ path }) => path.join() !== varied.join());

  for (const leaf of other.leaves.filter(({ path }) => valueAt(other.args, path) !== undefined)) {
    const twin = given.find(({ name }) => name === leaf.name);
    const match = matcherFor(leaf, other.name);
    const scored =
      needOf(leaf, other.name) === "record" ? made.map((value) => ({ value, score: match(value) ?? 0 })) : [];
    const [best] = scored.filter(({ score }) => score >= GOOD_MATCH).sort((a, b) => b.score - a.score);
    const id = best && (leaf.schema.type === "string" ? best.value.text : Number(best.value.text));
    const value = (twin && valueAt(stored.args, twin.path)) ?? id;
    if (value !== undefined) args = other.with(args, leaf.path, value);
  }
  return args;
}
