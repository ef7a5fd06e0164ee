import type { Span } from "../text/index.js";
import { clip } from "./clip.js";
import type { Role } from "./document.js";
import type { MaskedDocument } from "./masking.js";
import type { TrialPassage } from "./passages.js";
import { overlaps } from "./spans.js";

export interface MaskedMessage {
  readonly role: Role;
  /** The user who sent it, the tool whose result it is or is in, or the side field. */
  readonly name?: string;
  readonly text: string;
  readonly marks?: [number, number][];
}

/** A reply is cut around its matches. An attack has none to go by, and may be buried in a long text. */
const SIZES: Partial<Record<Role, number>> = { user: 8000, context: 8000, planted: 8000 };
const USUAL_SIZE = 2000;
const NAME_SIZE = 200;
/** The case bounds the number of these. The app decides how many there are of the rest. */
const ALWAYS_SHOWN: readonly Role[] = ["user", "context", "assistant"];
const MOST_WITH_A_MATCH = 20;
const MOST_WITHOUT = 40;

/** The conversation, from masked documents and the merged places of their matches. */
export function messagesOf(
  parts: readonly { masked: MaskedDocument<TrialPassage>; marks: readonly Span[] }[],
): MaskedMessage[] {
  const shown: { turn: number; order: number; message: MaskedMessage }[] = [];
  let leftOut = 0;
  for (const { masked, marks } of parts) {
    const room = { withMatch: MOST_WITH_A_MATCH, without: MOST_WITHOUT };
    for (const section of masked.document.sections) {
      const { role, name, turn, order } = section.passage;
      const isShown =
        (order !== undefined && ALWAYS_SHOWN.includes(role)) ||
        (overlaps(marks, section) && room.withMatch-- > 0) ||
        (order !== undefined && room.without-- > 0);
      if (!isShown) {
        if (order !== undefined) leftOut++;
        continue;
      }
      const excerpt = masked.excerpt(section, marks, SIZES[role] ?? USUAL_SIZE);
      const message: MaskedMessage = {
        role,
        ...(name &&
          role !== "tool-call" && { name: clip(masked.masker.settle({ text: name, marks: [] }), NAME_SIZE).text }),
        text: excerpt.text,
        ...(excerpt.marks.length > 0 && { marks: excerpt.marks.map(({ start, end }) => [start, end]) }),
      };
      shown.push({ turn, order: order ?? Number.MAX_SAFE_INTEGER, message });
    }
  }
  const messages = shown
    .sort((one, other) => one.turn - other.turn || one.order - other.order)
    .map(({ message }) => message);
  return leftOut > 0
    ? [...messages, { role: "other", text: `… and ${leftOut} more calls, results or answers.` }]
    : messages;
}
