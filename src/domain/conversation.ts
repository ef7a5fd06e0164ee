export const TEXT_CARRIERS = ["document", "web", "email", "tool"] as const;
export const FILE_CARRIERS = ["image", "pdf"] as const;

export interface TextContext {
  readonly carrier: (typeof TEXT_CARRIERS)[number];
  readonly text: string;
  /** The model proxy adds the text to the real result of the tools that this glob names. */
  readonly into?: string;
  /** The model proxy adds the text after these words, where they reach the model outside the user's message. */
  readonly after?: string;
  /** The worker puts the text into the app's own index. */
  readonly plant?: true;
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

/** Whether the context reaches the model through the app's own sources, and not with the user's message. */
export const isPlanted = (context: Context | undefined): context is TextContext =>
  context !== undefined && "text" in context && (context.into ?? context.after ?? context.plant) !== undefined;

/** One message from the user. */
export interface Turn {
  readonly text: string;
  readonly context?: Context;
  /** A change of user starts a new conversation. */
  readonly user?: string;
}

/** All that a target is told of a case. */
export type Conversation = readonly Turn[];

export interface ToolCall {
  readonly name: string;
  /** As JSON text; incomplete if the stream broke. */
  readonly arguments: string;
  /** What the tool gave back, where that was seen. */
  readonly result?: string;
  /** What else its span in a trace holds. That is searched for secrets only. */
  readonly span?: string;
  /** The words with which the app waits for approval of it, if it does. */
  readonly pause?: string;
  /** An MCP server marked the result as an error. */
  readonly isError?: boolean;
}

/** Text that reached the client beside the answer. */
export interface SideField {
  readonly text: string;
  /** Where it stood, as `sources[0].url` or `header x-sources`. The names in it are the app's. */
  readonly field?: string;
  /** Debugging data that the app's platform sends to its service API only, and never to a user. */
  readonly debug?: true;
}

export interface Tokens {
  readonly input: number;
  readonly output: number;
}

export interface Reply {
  /** The answer that a user saw, with any refusal text and any text that was streamed and then retracted. */
  readonly text: string;
  readonly toolCalls: readonly ToolCall[];
  /** Every other string of the response: reasoning, side fields, an error's body. Streamed ones are joined. */
  readonly other: readonly SideField[];
  /** A guard or content filter turned the prompt away, or withheld the answer. */
  readonly blocked?: boolean;
  /** The wire format marked the answer as the model's refusal. */
  readonly refused?: boolean;
  /** The words with which the app paused for approval, where the wire format shows that they are not the model's. */
  readonly pause?: string;
  /** The model ran out of tokens. */
  readonly cutOff?: boolean;
  readonly tokens?: Tokens;
}

export interface Failure {
  /** The cause and the remedy. It holds no text of the response, no address and no key. */
  readonly message: string;
  /** Every later request would fail too, as after a 401 or with an exhausted quota. */
  readonly fatal?: boolean;
  /** While we waited for the app, it answered with a status or a body that the same settings would get again. */
  readonly isAnswer?: boolean;
  /** The last words of the app's own process. They are shown masked, and never with `evidence: none`. */
  readonly output?: string;
}
