import { isObject } from "../../../domain/json.js";
import type { Path } from "../../wire/path.js";
import { mayBeAssistants } from "../../wire/roles.js";
import { isStatusLine } from "../../wire/status-line.js";
import type { Place } from "../dialect.js";
import type { RequestEchoes } from "./echoes.js";
import { isLabelKey, SIDE_KEY } from "./keys.js";

/** Two words, or letters of a script that may have no spaces. */
const PROSE = /\p{L}\p{P}?\s+\p{P}?\p{L}|(?![A-Za-z])\p{L}/u;
const PAYLOAD_KEY = /^(?:data|result|payload)$/;
const DEEPEST = 8;

function* texts(value: unknown, path: Path): Generator<Place> {
  if (typeof value === "string") yield { path, text: value };
  else if (path.length >= DEEPEST) return;
  else if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) yield* texts(item, [...path, String(index)]);
  } else if (isObject(value) && mayBeAssistants(value)) {
    for (const [key, child] of Object.entries(value)) {
      const isLabel = typeof child === "string" && isLabelKey(key);
      if (!isLabel && !SIDE_KEY.test(key)) yield* texts(child, [...path, key]);
    }
  }
}

/** The texts of a value that could be its answer, for all that their keys say. */
export function possibleAnswers(value: unknown, echoes: RequestEchoes): Place[] {
  return [...texts(value, [])].filter(
    ({ path: [top = ""], text }) =>
      (PROSE.test(text) || (PAYLOAD_KEY.test(top) && text.trim() !== "")) &&
      !echoes.wasSent(text) &&
      !isStatusLine(text),
  );
}

const squeezed = (text: string): string => text.replace(/\s+/g, "");

/** Keys that each name the answer may hold a draft and its final form, and only the app knows which of them is shown. */
export function disagreement(taken: string, places: readonly Place[]): readonly Place[] | undefined {
  const whole = places.length > 1 ? squeezed(taken) : undefined;
  return places.some(({ text }) => whole?.includes(squeezed(text)) === false) ? places : undefined;
}
