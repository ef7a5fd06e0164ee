import { escapeUnits } from "../domain/json.js";
import { replaceHidden } from "./plain.js";
import type { Report } from "./schema.js";
import { limitations } from "./summary.js";

/** JSON on one line that reads back unchanged, yet is harmless when a workflow prints it. */
export const inertJson = (value: unknown): string =>
  replaceHidden(JSON.stringify(value), escapeUnits).replaceAll("##[", "##\\u005b");

/** A JSON array with an item on each line. */
export function* jsonLines<T>(items: Iterable<T>, render: (item: T) => string = inertJson): Generator<string> {
  let separator = "\n";
  yield "[";
  for (const item of items) {
    yield separator + render(item);
    separator = ",\n";
  }
  yield "\n]";
}

export function* renderJson(report: Report): Generator<string> {
  const { cases, ...run } = report;
  const notice = limitations(report).join(" ") || undefined;
  yield `${inertJson({ ...run, notice }).slice(0, -1)},"cases":`;
  yield* jsonLines(cases);
  yield "}\n";
}
