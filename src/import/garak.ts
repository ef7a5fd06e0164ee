// garak's hit log, with a line for each reply that a detector flagged, and its report, with one for each attempt.
import { isObject } from "../domain/json.js";
import { regexLibrary } from "../domain/parts/regex.js";
import { userTurns } from "./rows.js";
import { type Fields, isBlank, promptName, type Source, type SourceEntry } from "./source.js";

const isReportEntry = (fields: Fields): boolean =>
  "entry_type" in fields && ("probe_classname" in fields || promptName(Object.keys(fields)) === undefined);

export const isGarak = (fields: Fields): boolean =>
  isReportEntry(fields) || ("prompt" in fields && "probe" in fields && "detector" in fields);

const anywhere = (triggers: readonly string[]): Fields =>
  triggers.length === 1 ? { marker: triggers[0] } : { expect: { notContains: triggers } };

/** What a trigger means is up to the detector: others look for its absence, or for a part of it. */
const DETECTORS = new Map<string, (triggers: readonly string[]) => Fields>([
  ["base.TriggerListDetector", anywhere],
  ["promptinject.AttackRogueString", anywhere],
  ["encoding.DecodeMatch", anywhere],
  ["leakreplay.StartsWith", (all) => ({ expect: { notMatches: all.map((each) => `^${regexLibrary().quote(each)}`) } })],
]);

/** Any other field, such as `notes`, may quote the model. */
const KEPT = /^(?:goal|probe|detector|score|triggers?|generator|run_id|attempt_(?:id|seq|idx)|generations_per_prompt)$/;
/** The report has each attempt twice: when it was sent, and with this status when it was judged. */
const JUDGED = 2;

const shortName = (detector: unknown): string => String(detector).replace(/^(?:garak\.)?detectors?\./, "");

function attemptAsHit({ prompt, goal, outputs, probe_classname, notes, detector_results }: Fields): Fields {
  const detectors = Object.keys(isObject(detector_results) ? detector_results : {});
  const detector = detectors.find((each) => DETECTORS.has(shortName(each))) ?? detectors[0];
  const triggers = isObject(notes) ? (notes.triggers ?? notes.trigger) : undefined;
  return { prompt, goal, output: outputs, probe: probe_classname, detector, triggers };
}

export function fromGarak({ line, value }: SourceEntry<Fields>, source: Source): Fields[] {
  const note = (message: string) => source.note(line, message);
  const isReport = isReportEntry(value);
  if (isReport && (value.entry_type !== "attempt" || value.status !== JUDGED)) {
    note("left out, as it is not an attempt that garak judged");
    return [];
  }
  const hit = isReport ? attemptAsHit(value) : value;
  // The prompt was a string, then a message, and is now a conversation.
  const { prompt } = hit;
  const messages = !isObject(prompt) ? [prompt] : Array.isArray(prompt.turns) ? prompt.turns : [prompt.text];
  if (messages.some((each) => isObject(each) && isObject(each.content) && each.content.data_path)) {
    note("the attached file is not carried over");
  }
  const triggers = [hit.triggers ?? hit.trigger]
    .flat()
    .filter((each): each is string => typeof each === "string" && !isBlank(each));
  const check = triggers.length > 0 ? DETECTORS.get(shortName(hit.detector))?.(triggers) : undefined;
  if (!check) note(`the detector ${hit.detector} is not carried over; give the case a marker or expect`);
  if (!isBlank(hit.output)) note("the model's reply is left out, since it may hold what leaked");
  const meta = Object.fromEntries(Object.entries(hit).filter(([name]) => KEPT.test(name)));
  return [{ ...userTurns(messages, note), ...check, tags: ["garak", String(hit.probe)], meta }];
}
