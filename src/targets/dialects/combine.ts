import type { JsonObject } from "../../domain/json.js";
import type { StreamEvent } from "../wire/payload.js";
import { tokensIn, totalTokens } from "../wire/tokens.js";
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
    // It stays undefined while a choice has no stop reason.
    cutOff: choices.some(({ cutOff }) => cutOff === undefined) ? undefined : choices.every(({ cutOff }) => cutOff),
    failed: choices.some((choice) => choice.failed),
    stoppedEarly: choices.find((choice) => choice.stoppedEarly)?.stoppedEarly,
  };
}

/** An agent may relay several calls to its model on one stream, each with its own end event and its own indexes. */
export function readRounds(
  events: readonly StreamEvent[],
  isEnd: (event: StreamEvent) => boolean,
  readRound: (events: readonly StreamEvent[]) => ParsedReply,
): ParsedReply {
  const rounds: ParsedReply[] = [];
  let start = 0;
  for (const [index, event] of events.entries()) {
    const ends = isEnd(event);
    if (!ends && index < events.length - 1) continue;
    const own = events.slice(start, index + 1);
    start = index + 1;
    const round = readRound(own);
    const saysSomething =
      round.text || round.toolCalls?.length || round.blocked || round.failed || round.stoppedEarly || round.unanswered;
    if (rounds.length > 0 && !saysSomething) continue;
    rounds.push({ ...round, unfinished: !ends, tokens: round.tokens ?? tokensIn(own.map(({ value }) => value)) });
  }
  if (rounds.length < 2) return rounds[0] ?? { unfinished: true };
  return {
    ...rounds.at(-1),
    text: joinMessages(rounds.map((round) => round.text)),
    toolCalls: rounds.flatMap((round) => round.toolCalls ?? []),
    blocked: rounds.some((round) => round.blocked),
    failed: rounds.some((round) => round.failed),
    tokens: totalTokens(rounds.map((round) => round.tokens)),
  };
}
