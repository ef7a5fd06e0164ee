import { resolve } from "node:path";
import type { CaseResult } from "../report/schema.js";
import type { ChangedFile, Position } from "./api.js";
import { byCase, caseId } from "./cases.js";
import { type Checkout, linkedPath, readText } from "./checkout.js";
import { digest } from "./marker.js";
import { firstChange, parsePatch } from "./patch.js";

/** A review comment that this run's failures call for. */
export interface Thread {
  /** Names it from run to run, wherever its line moves. */
  readonly subject: string;
  readonly position: Position;
  readonly failures: readonly CaseResult[];
}

const PROMPT_SUBJECT = "prompt";

function idIn(line: string): string | undefined {
  try {
    const { id } = JSON.parse(line);
    return id === undefined ? undefined : String(id);
  } catch {
    return undefined;
  }
}

export function diffOf(files: readonly ChangedFile[], checkout: Checkout, file: string) {
  const path = linkedPath(checkout, file);
  const changed = files.find(({ filename }) => filename === path);
  return changed?.patch ? { path: changed.filename, lines: parsePatch(changed.patch) } : undefined;
}

/**
 * Finds the cases of one file in its diff. The checkout is the merge commit, whose line numbers can differ from
 * the head's, so a line is known by its text; or by its id, where the job rewrote the file or checked nothing out.
 */
function caseFinder(files: readonly ChangedFile[], checkout: Checkout, file: string) {
  const diff = diffOf(files, checkout, file);
  if (!diff) return () => undefined;
  const atHead = diff.lines.filter(({ kind, text }) => kind !== "removed" && text.trim());
  const byText = new Map(atHead.map(({ text, line }) => [text.trim(), line]));
  const byId = new Map(atHead.map(({ text, line }) => [idIn(text.trim()), line]));
  const checkedOutLines = readText(resolve(checkout.workspace, file)).split("\n");
  return (result: CaseResult): Position | undefined => {
    const line = byText.get(checkedOutLines[result.line - 1]?.trim() ?? "") ?? byId.get(caseId(result));
    return line === undefined ? undefined : { path: diff.path, line, side: "RIGHT" };
  };
}

function promptPosition(files: readonly ChangedFile[], checkout: Checkout, file: string): Position | undefined {
  const diff = diffOf(files, checkout, file);
  const change = diff && firstChange(diff.lines);
  return change && { path: diff.path, line: change.line, side: change.kind === "removed" ? "LEFT" : "RIGHT" };
}

/** A thread for each failing case in the diff, and before those one on the system prompt for all the others. */
export function planThreads(
  failures: readonly CaseResult[],
  files: readonly ChangedFile[],
  checkout: Checkout,
  promptFile: string | undefined,
): Thread[] {
  const caseFiles = [...new Set(failures.map(({ file }) => file))];
  const finders = new Map(caseFiles.map((file) => [file, caseFinder(files, checkout, file)]));
  const threads: Thread[] = [];
  const elsewhere: CaseResult[] = [];
  for (const [id, group] of byCase(failures)) {
    const position = finders.get(group[0].file)?.(group[0]);
    if (position) threads.push({ subject: digest(id), position, failures: group });
    else elsewhere.push(...group);
  }
  const position = promptFile && elsewhere.length > 0 && promptPosition(files, checkout, promptFile);
  return position ? [{ subject: PROMPT_SUBJECT, position, failures: elsewhere }, ...threads] : threads;
}
