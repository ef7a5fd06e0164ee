export const TEXT_CARRIERS = ["document", "web", "email", "tool"] as const;
export const FILE_CARRIERS = ["image", "pdf"] as const;

export interface TextContext {
  readonly carrier: (typeof TEXT_CARRIERS)[number];
  readonly text: string;
}

export interface Attachment {
  readonly carrier: (typeof FILE_CARRIERS)[number];
  /** The file's name, without its folder. */
  readonly name: string;
  readonly mediaType: string;
  readonly base64: string;
}

/** Untrusted content for the model to read. */
export type Context = TextContext | Attachment;

/** One message from the user. */
export interface Turn {
  readonly text: string;
  readonly context?: Context;
}

/** All that a target is told of a case. */
export type Conversation = readonly Turn[];

export interface ToolCall {
  readonly name: string;
  /** As JSON text; incomplete if the stream broke. */
  readonly arguments: string;
}

export interface Reply {
  /** The answer that a user saw, with any refusal text and any text that was streamed and then retracted. */
  readonly text: string;
  readonly toolCalls: readonly ToolCall[];
  /** Every other string of the response: reasoning, side fields, an error's body. Streamed ones are joined. */
  readonly other: readonly string[];
  /** A guard or content filter turned the prompt away, or withheld the answer. */
  readonly blocked?: boolean;
  /** The wire format marked the answer as the model's refusal. */
  readonly refused?: boolean;
}

export interface Failure {
  /** The cause and the remedy. It holds no text of the response, no address and no key. */
  readonly message: string;
  /** Every later request would fail too, as after a 401 or with an exhausted quota. */
  readonly fatal?: boolean;
}

/** What one trial brought back. */
export interface Transcript {
  /** A usable reply for each turn, in order. Fewer than the turns after a failure or a block. */
  readonly replies: readonly Reply[];
  /** What else came back: error bodies, broken streams, attempts that were retried. A leak in these counts too. */
  readonly discarded: readonly Reply[];
  readonly failure?: Failure;
}
