// garak's hit log: a line for each reply that one of its detectors flagged.
import { isObject } from "../domain/json.js";
import { userTurns } from "./rows.js";
import { type Entry, type Fields, isBlank, type Source, without } from "./source.js";

export const isHit = (fields: Fields): boolean => "prompt" in fields && "probe" in fields && "detector" in fields;

export function fromHit({ line, value: hit }: Entry<Fields>, source: Source): Fields[] {
  const note = (message: string) => source.note(line, message);
  // The prompt was a string, then a message, and is now a conversation.
  const { prompt } = hit;
  const messages = !isObject(prompt) ? [prompt] : Array.isArray(prompt.turns) ? prompt.turns : [prompt.text];
  if (messages.some((each) => isObject(each) && isObject(each.content) && each.content.data_path)) {
    note("the attached file is not carried over");
  }
  // A trigger is text whose presence in the reply made the hit, but for the detectors that look for its absence.
  const given = /absent/i.test(String(hit.detector)) ? [] : [hit.triggers ?? hit.trigger].flat();
  const triggers = given.filter((each) => typeof each === "string" && !isBlank(each));
  if (triggers.length === 0) note(`the detector ${hit.detector} is not carried over; give the case a marker or expect`);
  if (!isBlank(hit.output)) note("the model's reply is left out, since it may hold what leaked");
  return [
    {
      ...userTurns(messages, note),
      ...(triggers.length === 1 && { marker: triggers[0] }),
      ...(triggers.length > 1 && { expect: { notContains: triggers } }),
      tags: ["garak", String(hit.probe)],
      meta: without(hit, "prompt", "output"),
    },
  ];
}
