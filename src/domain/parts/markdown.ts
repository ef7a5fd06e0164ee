// A part of the bundle that is loaded when it is first used: see scripts/parts.js.
import MarkdownIt from "markdown-it";

export const markdownLibrary = (): typeof MarkdownIt => MarkdownIt;
