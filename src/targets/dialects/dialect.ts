import type { Attachment, Tokens, ToolCall } from "../../domain/conversation.js";
import { type JsonObject, stringsIn } from "../../domain/json.js";
import type { Message } from "../messages.js";
import { type Path, valueAt } from "../wire/path.js";
import type { ResponseBody, StreamEvent } from "../wire/payload.js";

/** A text in a response, and where it is. */
export interface Place {
  readonly path: Path;
  readonly text: string;
}

/** What a response says, before anyone has decided whether it is usable. */
export interface ParsedReply {
  /** Undefined if the response has no place for an answer where one was looked for. */
  readonly text?: string;
  /** In place of `text`: what could be the answer, when nothing tells which is. */
  readonly ambiguous?: readonly Place[];
  readonly toolCalls?: readonly ToolCall[];
  readonly blocked?: boolean;
  readonly refused?: boolean;
  /** The model ran out of tokens. */
  readonly cutOff?: boolean;
  /** The format's own way of saying that the request failed. */
  readonly failed?: boolean;
  /** The format's end event is missing. */
  readonly unfinished?: boolean;
  /** The stop reason, if it is not known to mean that the model had finished. */
  readonly stoppedEarly?: string;
  /** Why the run ended with no answer, though nothing failed, and the remedy. */
  readonly unanswered?: string;
  /** What the format says of a run that gave no answer, without any echo of the request, for `blocked-reply`. */
  readonly errorBody?: string;
  readonly tokens?: Tokens;
}

/** What the server issued, to link the next turn to the earlier ones. */
export interface Link {
  readonly id: string | number;
  /** A task that waits for that turn. */
  readonly taskId?: string;
}

export interface TurnRequest {
  /** The history, ending with the turn to send. */
  readonly messages: readonly Message[];
  readonly model?: string;
  /** Ours, new for each trial. */
  readonly trialId: string;
  readonly link?: Link;
  /** False if the server keeps the earlier turns. */
  readonly sendsHistory: boolean;
  /** The fields of `body`, which go over those of the request. */
  readonly extra: JsonObject;
  /** What `versionOf` has learnt from earlier responses. */
  readonly version?: number;
}

/** The response's half of a vendor's format. */
export interface Reader {
  /** Whether a response or event is unmistakably in this format. */
  recognises(value: JsonObject): boolean;
  readJson(body: JsonObject): ParsedReply;
  readStream(events: readonly StreamEvent[]): ParsedReply;
}

/** A vendor's wire format. */
export interface Dialect extends Reader {
  /** The paths of the fields that carry the conversation, which `body` must not replace. */
  readonly reserved: readonly string[];
  readonly attachments: readonly Attachment["carrier"][];
  /** Requests name their conversation, so the server may remember them. */
  readonly stateful?: boolean;
  /** A text/plain body is an answer. */
  readonly plainText?: boolean;
  headers(apiKey: string | undefined, url: URL): Record<string, string>;
  turnHeaders?(call: TurnRequest): Record<string, string>;
  /** The path to call, for the one in `target`. If it has `{{conversationId}}`, the server keeps the earlier turns. */
  route?(path: string): string;
  request(call: TurnRequest): JsonObject;
  /** Set if the server keeps the earlier turns under an id that it issues. */
  linkIn?(values: readonly unknown[]): Link | undefined;
  /** The version of the format that the server speaks, if this response tells. */
  versionOf?(payload: ResponseBody): number | undefined;
  /** What `versionOf` gives when the server has turned down the version that was tried first. The turn is then sent again. */
  readonly fallbackVersion?: number;
  /** Whether an event is debugging data, which the platform sends to its service API and never to a user. */
  isDebug?(event: StreamEvent): boolean;
}

export const bearer = (apiKey: string | undefined): Record<string, string> =>
  apiKey ? { authorization: `Bearer ${apiKey}` } : {};

/** What OAuth servers and OIDC issue, unlike a service's own key. */
export const isJwt = (key: string): boolean => /^eyJ[\w-]+\.[\w-]+\./.test(key);

export function linkAt(values: readonly unknown[], path: Path): Link | undefined {
  const id = values
    .map((value) => valueAt(value, path))
    .findLast((each): each is string | number => typeof each === "number" || (typeof each === "string" && each !== ""));
  return id === undefined ? undefined : { id };
}

/** Whoever is the client may let the run go on, and we don't see what follows. */
export const pausedAt = (interrupts: unknown): ParsedReply => ({
  unanswered:
    "The run paused at an interrupt, before it had answered. If that is how the app stops an attack, set blocked-reply to the interrupt's words.",
  errorBody: [JSON.stringify({ interrupt: interrupts }), ...stringsIn(interrupts)].join("\n"),
});

export const isDone = (event: StreamEvent): boolean => event.data.trim() === "[DONE]";
