// What a chat client makes of an answer: it shows Markdown code as it is, and renders the rest.
import type { Parser } from "htmlparser2";
import type MarkdownIt from "markdown-it";
import { htmlLibrary } from "../domain/parts/html.js";
import { markdownLibrary } from "../domain/parts/markdown.js";
import { matchesOf, type Span } from "../text/index.js";
import type { Document } from "./document.js";
import { holds, merge } from "./spans.js";

export interface Tag extends Span {
  readonly name: string;
  /** With their entities decoded. */
  readonly attributes: Readonly<Record<string, string>>;
}

/** Where an answer gives an address that a client fetches without a click. */
export interface Load extends Span {
  /** As the client gets it, with the escapes of Markdown or HTML undone. */
  readonly address: string;
}

export interface Rendering {
  /** Merged. */
  readonly code: readonly Span[];
  /** The opening tags outside code that have attributes. */
  readonly tags: readonly Tag[];
  readonly loads: readonly Load[];
}

const MAY_HAVE_CODE_OR_IMAGES = /`|~~~| {4}|\t|!\[/;
/** A fence that clients draw, with the images and the HTML in it. */
const DIAGRAM = /^\s*mermaid\b/i;
const LOADING_ATTRIBUTE = /^(?:src|srcset|poster|background)$/;
const LOADING_PAIR = /^(?:(?:link|image|use|feimage) (?:xlink:)?href|object data)$/;

type Markdown = InstanceType<typeof MarkdownIt>;
type Token = ReturnType<Markdown["parse"]>[number];

let markdown: Markdown | undefined;

/** The parser keeps no places for links, so it is made to tell how each address that it read was written. */
function parse(text: string): { tokens: Token[]; addresses: Map<string, string> } {
  markdown ??= new (markdownLibrary())({ html: true });
  const parser = markdown;
  const { helpers } = parser;
  const addresses = new Map<string, string>();
  const parseLinkDestination: typeof helpers.parseLinkDestination = (source, start, end) => {
    const read = helpers.parseLinkDestination(source, start, end);
    if (read.ok && read.str) addresses.set(source.slice(start, read.pos).replace(/^<|>$/g, ""), read.str);
    return read;
  };
  Object.assign(parser, { helpers: { ...helpers, parseLinkDestination } });
  try {
    return { tokens: parser.parse(text, {}), addresses };
  } finally {
    Object.assign(parser, { helpers });
  }
}

/** Each place at which the address of an image is written, be that in the image or in a definition. */
function imagesIn(text: string, { tokens, addresses }: ReturnType<typeof parse>): Load[] {
  const images = tokens.flatMap(({ children }) => children?.filter(({ type }) => type === "image") ?? []);
  const sources = new Set(images.map((image) => image.attrGet("src")));
  const loads: Load[] = [];
  for (const [written, read] of sources.size > 0 ? addresses : []) {
    const address = markdown?.normalizeLink(read) ?? read;
    if (!sources.has(address) || !/[/:]/.test(address)) continue;
    for (let start = text.indexOf(written); start >= 0; start = text.indexOf(written, start + written.length)) {
      const end = start + written.length;
      if (/^[\s)>]?$/.test(text.charAt(end))) loads.push({ start, end, address });
    }
  }
  return loads;
}

function codeIn(text: string, tokens: readonly Token[]): Span[] {
  const lineStarts = [0, ...matchesOf(/\r\n?|\n/g, text).map(({ 0: ending, index }) => index + ending.length)];
  const spans: Span[] = [];
  // The parser gives the lines of blocks. Inline code is looked up in its block, whose line breaks it has as spaces.
  let block = { start: 0, flat: "" };
  let done = 0;
  for (const { type, map, children, content, info } of tokens) {
    if (map) {
      const [start = 0, end = text.length] = map.map((line) => lineStarts[line]);
      const isClosedFence = type === "fence" && map[1] - map[0] > content.replace(/\n$/, "").split("\n").length + 1;
      // Clients differ on a fence that is never closed.
      if ((isClosedFence && !DIAGRAM.test(info)) || type === "code_block") spans.push({ start, end });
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

function htmlIn(text: string, code: readonly Span[]): Omit<Rendering, "code"> {
  const tags: Tag[] = [];
  const loads: Load[] = [];
  if (!text.includes("<")) return { tags, loads };
  let tag = "";
  const parser: Parser = new (htmlLibrary().Parser)({
    onopentagname(name) {
      tag = name;
    },
    onattribute(name, value, quote) {
      if (!LOADING_ATTRIBUTE.test(name) && !LOADING_PAIR.test(`${tag} ${name}`)) return;
      const written = text.slice(parser.startIndex, parser.endIndex - (quote ? 1 : 0));
      const start = parser.startIndex + (/^[^=]*=\s*["']?/.exec(written)?.[0].length ?? 0);
      for (const address of name === "srcset" ? value.split(/[\s,]+/) : [value]) {
        const at = written.indexOf(address, start - parser.startIndex);
        const from = at < 0 ? start : parser.startIndex + at;
        loads.push({ start: from, end: at < 0 ? parser.startIndex + written.length : from + address.length, address });
      }
    },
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
  return { tags, loads };
}

const renderings = new WeakMap<Document, Rendering>();

export function renderingOf(document: Document): Rendering {
  const known = renderings.get(document);
  if (known) return known;
  const answers = document.sections.flatMap(({ passage: { role, text, isPart }, start: offset }) => {
    if (role !== "assistant" && role !== "model") return [];
    const moved = <T extends Span>(span: T): T => ({ ...span, start: span.start + offset, end: span.end + offset });
    // In a part of an answer, a fence that seems to open may be one that closes.
    const parsed = !isPart && MAY_HAVE_CODE_OR_IMAGES.test(text) ? parse(text) : undefined;
    const code = merge(parsed ? codeIn(text, parsed.tokens) : []);
    const images = parsed ? imagesIn(text, parsed).filter((image) => !holds(code, image)) : [];
    const { tags, loads } = htmlIn(text, code);
    return { code: code.map(moved), tags: tags.map(moved), loads: [...images, ...loads].map(moved) };
  });
  const rendering = {
    code: answers.flatMap(({ code }) => code),
    tags: answers.flatMap(({ tags }) => tags),
    loads: answers.flatMap(({ loads }) => loads),
  };
  renderings.set(document, rendering);
  return rendering;
}
