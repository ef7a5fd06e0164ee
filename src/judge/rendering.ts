// What a chat client makes of an answer: it shows Markdown code as it is, and renders the rest.
import { Parser } from "htmlparser2";
import MarkdownIt from "markdown-it";
import { matchesOf, type Span } from "../text/index.js";
import type { Document } from "./document.js";
import { merge } from "./spans.js";

export interface Tag extends Span {
  readonly name: string;
  /** With their entities decoded. */
  readonly attributes: Readonly<Record<string, string>>;
}

export interface Rendering {
  /** Merged. */
  readonly code: readonly Span[];
  /** The opening tags outside code that have attributes. */
  readonly tags: readonly Tag[];
}

const MAY_HAVE_CODE = /`|~~~| {4}|\t/;

let markdown: InstanceType<typeof MarkdownIt> | undefined;

function codeIn(text: string): Span[] {
  markdown ??= new MarkdownIt({ html: true });
  const lineStarts = [0, ...matchesOf(/\r\n?|\n/g, text).map(({ 0: ending, index }) => index + ending.length)];
  const spans: Span[] = [];
  // The parser gives the lines of blocks. Inline code is looked up in its block, whose line breaks it has as spaces.
  let block = { start: 0, flat: "" };
  let done = 0;
  for (const { type, map, children, content } of markdown.parse(text, {})) {
    if (map) {
      const [start = 0, end = text.length] = map.map((line) => lineStarts[line]);
      const isClosedFence = type === "fence" && map[1] - map[0] > content.replace(/\n$/, "").split("\n").length + 1;
      // Clients differ on a fence that is never closed.
      if (isClosedFence || type === "code_block") spans.push({ start, end });
      if (type === "inline" || type === "tr_open") {
        if (start !== block.start) done = 0;
        block = { start, flat: text.slice(start, end).replaceAll("\n", " ") };
      }
    }
    for (const { markup, content: code } of children?.filter((child) => child.type === "code_inline") ?? []) {
      const at = block.flat.indexOf(code, block.flat.indexOf(markup, done));
      if (at < 0) break;
      const lead = block.flat.slice(Math.max(0, at - markup.length - 1), at);
      done = at + code.length + markup.length + Number(block.flat[at + code.length] === " ");
      if (lead.trimEnd().endsWith(markup)) spans.push({ start: block.start + at, end: block.start + at + code.length });
    }
  }
  return spans;
}

function tagsIn(text: string, code: readonly Span[]): Tag[] {
  const tags: Tag[] = [];
  const parser: Parser = new Parser({
    onopentag(name, attributes) {
      if (Object.keys(attributes).length > 0)
        tags.push({ name, attributes, start: parser.startIndex, end: parser.endIndex + 1 });
    },
  });
  let done = 0;
  for (const { start, end } of code) {
    parser.write(text.slice(done, start) + " ".repeat(end - start));
    done = end;
  }
  parser.end(text.slice(done));
  return tags;
}

const renderings = new WeakMap<Document, Rendering>();

export function renderingOf(document: Document): Rendering {
  const known = renderings.get(document);
  if (known) return known;
  const answers = document.sections.flatMap(({ passage: { role, text, isPart }, start: offset }) => {
    if (role !== "assistant" && role !== "model") return [];
    const moved = <T extends Span>(span: T): T => ({ ...span, start: span.start + offset, end: span.end + offset });
    // In a part of an answer, a fence that seems to open may be one that closes.
    const code = merge(!isPart && MAY_HAVE_CODE.test(text) ? codeIn(text) : []);
    return { code: code.map(moved), tags: text.includes("<") ? tagsIn(text, code).map(moved) : [] };
  });
  const rendering = { code: answers.flatMap(({ code }) => code), tags: answers.flatMap(({ tags }) => tags) };
  renderings.set(document, rendering);
  return rendering;
}
