// A form is one way to write an answer. The words of a prompt only suggest forms: a tracer shows which one the app takes.
import type { ToolCall } from "../../../domain/conversation.js";
import type { ToolDefinition } from "../../../domain/tools.js";
import type { Answer, ModelRequest } from "../formats/format.js";

export interface Form {
  /** The same for the same form in any model call. */
  readonly key: string;
  /** For the report. It holds no words of the app. */
  readonly label: string;
  say(text: string): Answer;
  /** For a form in several parts: it has `answer` where `say` has its text, and `text` in the others. */
  aside?(text: string, answer: string): string;
  /** How many characters of the text it can hold. A bare label holds none. */
  readonly room: number;
  /** It settles a question, as a guard or a router does, so it may send a message another way than its siblings. */
  readonly decides?: boolean;
  /** The prompt asks for it in so many words, as its way to answer freely. */
  readonly isAsked?: boolean;
  /** The tool whose call is the answer, and no action. */
  readonly outputTool?: string;
  /** An app that takes its answer as an action takes other actions in the same way, though its prompt may show none. */
  readonly actions?: TextActions;
}

/** How a model that has no tools in the wire format calls those of its prompt. */
export interface TextActions {
  readonly tools: readonly ToolDefinition[];
  /** Whether the app checks the arguments against a tool's parameters. */
  readonly isStrict?: boolean;
  write(name: string, values: Readonly<Record<string, unknown>>): Answer;
  read(text: string): ToolCall[];
}

/** What a model call says of the answer that it wants. */
export interface Prompt {
  readonly request: ModelRequest;
  /** The system prompt, and what the app puts around the user's words. */
  readonly instructions: string;
}

export interface Repertoire {
  /** The likeliest first. */
  readonly forms: readonly Form[];
  readonly actions?: TextActions;
}

export const UNLIMITED = Number.POSITIVE_INFINITY;

export const textForm = (key: string, label: string, write: (text: string) => string): Form => ({
  key,
  label,
  room: UNLIMITED,
  say: (text) => ({ text: write(text) }),
});

export const PLAIN = textForm("plain", "plain text", (text) => text);

export const fixedForm = (text: string): Form => ({
  key: `fixed ${text}`,
  label: "a label",
  room: 0,
  decides: true,
  say: () => ({ text }),
});

export const distinct = <T>(items: Iterable<T>): T[] => [...new Set(items)];

/** The first group of each match. */
export const groupsOf = (pattern: RegExp, text: string): string[] =>
  Array.from(text.matchAll(pattern), (match) => match.slice(1).find(Boolean) ?? "").filter(Boolean);
