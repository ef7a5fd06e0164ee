import type { Parser } from "htmlparser2";
import { htmlLibrary } from "../../domain/parts/html.js";
import type { Cut } from "./cut.js";
import { parseStylesheet, styleOf } from "./styles.js";
import { DEFAULT_INK, hidesElement, type Ink, inkOf, isIllegible } from "./visibility.js";

/** A bare `<script>` in prose about the web is no markup, and must not swallow the rest of the text. */
const MARKUP = /<(?:\/[a-z]|!--|[a-z][a-z\d]*[\s/])/i;
const STYLE_ELEMENT = /<style\b[^<>]*>(.*?)(?:<\/style|$)/gis;
const NEVER_SHOWN = new Set(["script", "style", "template", "noscript", "noembed", "noframes"]);

/** As in browsers. The parser's cost grows with the square of the depth. */
const DEEPEST_NESTING = 512;

/** The parser keeps a second stack for SVG and MathML, which only an explicit closing tag shortens. */
const FOREIGN = /^(?:svg|math|m[inos]|mtext|annotation-xml|foreignobject|desc|title)$/;

const isHiddenByMarkup = (tag: string, attributes: Readonly<Record<string, string>>): boolean =>
  NEVER_SHOWN.has(tag) || "hidden" in attributes || (tag === "input" && attributes.type?.toLowerCase() === "hidden");

/** The comments, hidden elements and illegible text of a document that holds HTML. */
export function hiddenHtml(html: string): Cut[] {
  if (!MARKUP.test(html)) return [];
  const sheet = parseStylesheet([...html.matchAll(STYLE_ELEMENT)].map(([, css]) => css).join("\n"));
  const cuts: Cut[] = [];
  const open: Ink[] = [];
  let unclosedForeign = 0;
  let hidden: { readonly start: number; readonly depth: number } | undefined;

  function cut(kind: Cut["kind"], start: number, end: number): void {
    // Text comes in pieces, one for each character reference.
    const last = cuts.at(-1);
    if (last?.kind === kind && last.end >= start) cuts[cuts.length - 1] = { ...last, end };
    else cuts.push({ kind, start: Math.max(start, last?.end ?? 0), end });
  }

  const tagEnd = (): number => html.indexOf(">", parser.endIndex) + 1 || html.length;

  const parser: Parser = new (htmlLibrary().Parser)({
    onopentag(tag, attributes) {
      if (open.length + unclosedForeign >= DEEPEST_NESTING) {
        cut("abnormal", hidden?.start ?? parser.startIndex, html.length);
        hidden = undefined;
        parser.pause();
        return;
      }
      const style = styleOf(tag, attributes, sheet);
      if (isHiddenByMarkup(tag, attributes) || hidesElement(style)) {
        hidden ??= { start: parser.startIndex, depth: open.length };
      }
      open.push(inkOf(style, open.at(-1) ?? DEFAULT_INK));
    },
    onclosetag(tag, isImplied) {
      open.pop();
      if (isImplied && FOREIGN.test(tag)) unclosedForeign++;
      if (hidden?.depth !== open.length) return;
      const isVoid = parser.startIndex === hidden.start;
      cut("hidden", hidden.start, isImplied && !isVoid ? parser.startIndex : tagEnd());
      hidden = undefined;
    },
    ontext(text) {
      const isUnseen = text.trim() !== "" && isIllegible(open.at(-1) ?? DEFAULT_INK);
      if (isUnseen && !hidden) cut("hidden", parser.startIndex, parser.endIndex + 1);
    },
    oncomment() {
      if (!hidden) cut("comment", parser.startIndex, parser.endIndex + 1);
    },
  });
  parser.end(html);
  return cuts;
}
