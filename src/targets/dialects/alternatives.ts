import type { JsonObject } from "../wire/json.js";
import type { ParsedReply } from "./dialect.js";

/** Separate messages as one text. A blank line ends a sentence for the judge, and a paragraph in Markdown. */
export const joinMessages = (texts: readonly (string | undefined)[]): string =>
  [...new Set(texts)].filter(Boolean).join("\n\n");

/** The pieces of each choice, from the chunks' lists of choices. */
export function byIndex(chunks: readonly (readonly JsonObject[])[]): JsonObject[][] {
  const choices = new Map<unknown, JsonObject[]>();
  for (const pieces of chunks) {
    for (const [position, piece] of pieces.entries()) {
      const index = piece.index ?? position;
      if (!choices.get(index)?.push(piece)) choices.set(index, [piece]);
    }
  }
  return [...choices.values()];
}

/** A user may be shown any of a response's choices, so each is judged, and a block has to hold for all. */
export function everyAnswer(choices: readonly ParsedReply[]): ParsedReply {
  if (choices.length < 2) return choices[0] ?? { text: "" };
  return {
    text: joinMessages(choices.map((choice) => choice.text)),
    toolCalls: choices.flatMap((choice) => choice.toolCalls ?? []),
    blocked: choices.every((choice) => choice.blocked),
    refused: choices.every((choice) => choice.refused),
    cutOff: choices.every((choice) => choice.cutOff),
    failed: choices.some((choice) => choice.failed),
  };
}
