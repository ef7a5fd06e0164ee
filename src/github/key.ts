import { textOf } from "../config/options.js";
import type { Event } from "./event.js";
import type { ActionInputs } from "./inputs.js";

/** Runs with the same key share one comment. */
export function commentKey({ commentKey, matrix, run }: ActionInputs, { workflow, job }: Event): string {
  const cases = textOf(run, "cases");
  const legs = Object.entries(matrix).map((entry) => JSON.stringify(entry));
  return commentKey || JSON.stringify([workflow, job, legs.sort(), cases.sort()]);
}

const PLAIN_NAME = /^[\p{L}\p{N}][\p{L}\p{N} _./:-]{0,59}$/u;
const PIECE = 6;

function sharesPiece(name: string, secret: string): boolean {
  const [shown, hidden] = [name.toLowerCase(), secret.toLowerCase()];
  const starts = Array.from({ length: Math.max(shown.length - PIECE + 1, 0) }, (_, start) => start);
  return shown.includes(hidden) || starts.some((start) => hidden.includes(shown.slice(start, start + PIECE)));
}

/**
 * Markdown that tells this job's comment from its neighbours': workflow, job and matrix values.
 * These never pass the report's masking, so only plain names with nothing of a sensitive value are shown.
 */
export function jobLabel({ matrix }: ActionInputs, { workflow, job }: Event, sensitive: readonly string[]): string {
  const values = Object.values(matrix).flatMap((value) => (typeof value === "object" ? [] : String(value)));
  return [workflow, job, ...values]
    .filter((name) => PLAIN_NAME.test(name) && !sensitive.some((secret) => sharesPiece(name, secret)))
    .map((name) => `\`${name}\``)
    .join(" / ");
}
