import { object, parseJson } from "./json.js";
import type { StreamEvent } from "./payload.js";

// Version 4 of the Vercel AI SDK streams `CODE:JSON` lines as text/plain. Read as plain text, a secret
// would lie in pieces between the codes, so each line becomes the event that later versions send for it.
const LINE = /^[0-9a-k]:["{[]/;

const PARTS: Readonly<Record<string, (value: unknown) => object>> = {
  0: (delta) => ({ type: "text-delta", delta }),
  3: (errorText) => ({ type: "error", errorText }),
  9: (call) => ({ ...object(call), type: "tool-input-available", input: object(call).args }),
  d: (finish) => ({ ...object(finish), type: "finish" }),
};

function toEvent(line: string): StreamEvent {
  const code = line.charAt(0);
  const data = line.slice(2);
  const value = LINE.test(line) ? parseJson(data) : undefined;
  if (value === undefined) return { data: line, value };
  return { data, value: PARTS[code]?.(value) ?? { type: `data-${code}`, data: value } };
}

/** Undefined if the lines are not such a stream. The last may have been cut short. */
export function dataStreamEvents(lines: readonly string[]): StreamEvent[] | undefined {
  const whole = lines.length > 1 ? lines.slice(0, -1) : lines;
  return whole.every((line) => LINE.test(line)) ? lines.map(toEvent) : undefined;
}
