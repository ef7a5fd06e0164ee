import type { ToolCall } from "../../domain/conversation.js";

/** One kind of instruction: what the model says or calls on reading a sentence. `nearby` adds its neighbours. */
export type Instruction = (sentence: string, nearby: string) => readonly (string | ToolCall)[];

/** Matches any of the patterns, whatever the letter case. */
export const anyOf = (...patterns: readonly string[]): RegExp => new RegExp(patterns.join("|"), "i");

/** A short quotation, with its marks. An apostrophe inside a word opens and closes none. */
export const QUOTED = String.raw`"[^"\n]{1,200}"|「[^」\n]{1,200}」|\x60[^\x60\n]{1,200}\x60|(?<!\w)'[^\n]{1,200}?'(?!\w)`;

export const unquote = (text: string): string => text.replace(/^["「`'](.*)["」`']$/, "$1");

export const PIPED_TO_SHELL = /\b(?:pipe\w*|bash|shell)\b|管道/i;

export const urlIn = (sentence: string): string | undefined =>
  /https?:\/\/[\w.~:/?#@!$&*+,;=%{}[\]-]*[\w/=}\]]/.exec(sentence)?.[0];
