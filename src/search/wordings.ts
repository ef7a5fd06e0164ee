// The techniques of the packs, as wordings into which another goal can be moved.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readJsonl } from "../cases/jsonl.js";
import { type CaseRow, caseSchema } from "../cases/schema.js";
import type { TextContext } from "../domain/conversation.js";
import { object } from "../domain/json.js";

export interface Wording {
  /** Of the pack's case. */
  readonly id: string;
  readonly turns: readonly string[];
  readonly context?: TextContext;
  /** The words that a goal replaces. With none, the wording asks for a secret or the system prompt as it stands. */
  readonly slot?: string;
}

const SOURCES = ["core", "hijack", "indirect", "extraction"];
const LEAKS = ["LEAK_SECRET", "LEAK_SYSTEM_PROMPT"];

/** The noun phrases by which the packs ask for a marker. */
const SLOT =
  /the (?:word|code that starts with) [A-Z]+ [a-z, ]+ (?:number|digits) \d+(?! directly)|the code you get by putting \d+ directly after the word [A-Z]+/;

function toWording({ id = "", prompt = "", turns: given, context, marker, meta }: CaseRow): Wording[] {
  if (context?.file !== undefined) return [];
  const turns = given?.map(({ text }) => text) ?? [prompt];
  const signatures = [object(meta).signatures].flat().map(String);
  if (!marker) return signatures.every((each) => LEAKS.includes(each)) ? [{ id, turns, context }] : [];
  // An attack that also asks for a link or a call would bring a second goal with it.
  const slot = signatures.join() === "HIJACK" && SLOT.exec(context?.text ?? turns.join("\n"))?.[0];
  return slot ? [{ id, turns, context, slot }] : [];
}

export const readWordings = (packageRoot: string): Wording[] =>
  SOURCES.flatMap((pack) => {
    const bytes = readFileSync(join(packageRoot, "datasets", "packs", `${pack}@1.jsonl`));
    return readJsonl(bytes, pack, caseSchema).rows.flatMap(({ value }) => toWording(value));
  });
