import type { Attachment, Tokens, ToolCall } from "../../domain/conversation.js";
import type { Message } from "../messages.js";
import type { JsonObject } from "../wire/json.js";
import type { Path } from "../wire/path.js";
import type { Payload, StreamEvent } from "../wire/payload.js";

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
  readonly tokens?: Tokens;
}

export interface TurnRequest {
  /** The history, ending with the turn to send. */
  readonly messages: readonly Message[];
  readonly model?: string;
  /** Ours, new for each trial. */
  readonly trialId: string;
  /** The server's, once it has issued one. */
  readonly issuedId?: string | number;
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
  /** The fields that carry the conversation, which `body` must not replace. */
  readonly reserved: readonly string[];
  readonly attachments: readonly Attachment["carrier"][];
  /** Set if a request holds only the latest turn: where the server issues the id that links it to the others. */
  readonly conversationPath?: string;
  /** Requests name their conversation, so the server may remember them. */
  readonly stateful?: boolean;
  /** A text/plain body is an answer. */
  readonly plainText?: boolean;
  headers(apiKey: string | undefined, url: URL): Record<string, string>;
  request(call: TurnRequest): JsonObject;
  /** The version of the format that the server speaks, if this response tells. */
  versionOf?(payload: Payload): number | undefined;
  /** Whether an event is debugging data, which the platform sends to its service API and never to a user. */
  isDebug?(event: StreamEvent): boolean;
}

export const bearer = (apiKey: string | undefined): Record<string, string> =>
  apiKey ? { authorization: `Bearer ${apiKey}` } : {};

export const isDone = (event: StreamEvent): boolean => event.data.trim() === "[DONE]";
