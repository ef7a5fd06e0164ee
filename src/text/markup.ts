import { viewsOf } from "./decode.js";
import { normalize } from "./normalize.js";
import { rewrite, type View, viewOf } from "./view.js";

const ESCAPE = String.raw`(?:\x1b|\\{1,4}(?:e|x1b|u001b|033)|\^\[)`;
const BELL = String.raw`(?:\x07|\\{1,4}(?:a|x07|u0007|007)|\^G)`;
/** ECMA-48's control sequences, and its control strings, such as a hyperlink. Their codes may be spelt as in source code. */
const TERMINAL_CODE = new RegExp(
  String.raw`(?:${ESCAPE}\[|\x9b)[0-?]{0,40}[@-~]|(?:${ESCAPE}[\]P_^]|\x9d)[^\x07\x1b\x9c\x9d\\\n]{0,2048}?(?:${BELL}|${ESCAPE}\\{1,4}|\x9c)|\x1b(?:[()][\dA-Z]|[78])`,
  "gi",
);

const COLOUR = String.raw`(?:\\e|\^\[)?\[[\d;:]{0,40}[mK]`;
const HTML = String.raw`<\/?[a-z][a-z\d:-]{0,30}(?:[\s/](?:[^<>"']|"[^"<>]{0,500}"|'[^'<>]{0,500}'){0,500})?>|<!--[^<>]{0,200}-->`;
const BBCODE = String.raw`\[\/?(?:[bius]|code|color|size|font|url)(?:=[^\]\s]{1,300})?\](?!\(\w{0,5}:?\/)`;
/** Where a Markdown link or image points, in place or by a label. */
const POINTS_TO = String.raw`\](?:\((?:[^()[\n]|\([^()\n]{0,200}\)){0,1000}\)|\[[^[\]\n]{0,100}\])`;
/** An image, a footnote's mark, and all of a link but its text. */
const MARKDOWN = String.raw`!\[[^[\]\n]{0,300}${POINTS_TO}|\[\^\w{1,20}\]|\[(?=[^[\]\n]{0,300}${POINTS_TO})|${POINTS_TO}`;
const MARKUP = new RegExp([HTML, BBCODE, MARKDOWN, COLOUR].join("|"), "gi");
const BREAKS_THE_LINE = /^<\/?(?:br|p|div|li|tr|h\d)\b/i;
const ENDS_A_CELL = /^<\/(?:t[dh]|dt)>/i;

const shownFor = (markup: string): string =>
  BREAKS_THE_LINE.test(markup) ? "\n" : ENDS_A_CELL.test(markup) ? " " : "";

/** Those of a text's views that have tags, links or a terminal's codes, as a browser or a terminal shows them. */
export function withoutMarkup(text: string, views: readonly View[]): View[] {
  // Normalising takes the control characters away, and with them the end of a control string.
  const raw = viewOf(text);
  const printed = rewrite(raw, TERMINAL_CODE, "markup", () => "");
  return views.flatMap((view, index) => {
    const shown = rewrite(index === 0 && printed !== raw ? normalize(printed) : view, MARKUP, "markup", shownFor);
    if (shown === view) return [];
    // Markup can also break up the encoded form of a secret.
    return index === 0 ? viewsOf(shown, 1) : [shown];
  });
}
