import { viewsOf } from "./decode.js";
import { rewrite, type View } from "./view.js";

/** A terminal's colour code, without the escape character that normalising took; an HTML tag or comment; BBCode. */
const MARKUP =
  /(?:\\e|\^\[)?\[[\d;:]{0,40}[mK]|<\/?[a-z][a-z\d:-]{0,30}(?:[\s/](?:[^<>"']|"[^"<>]{0,500}"|'[^'<>]{0,500}'){0,500})?>|<!--[^<>]{0,200}-->|\[\/?(?:[bius]|code|color|size|font)(?:=[^\]\s]{1,30})?\]/gi;
const BREAKS_THE_LINE = /^<\/?(?:br|p|div|li|tr|h\d)\b/i;
const ENDS_A_CELL = /^<\/(?:t[dh]|dt)>/i;

const shownFor = (markup: string): string =>
  BREAKS_THE_LINE.test(markup) ? "\n" : ENDS_A_CELL.test(markup) ? " " : "";

/** Those of a text's views that have tags or colour codes, as a browser or a terminal shows them. */
export function withoutMarkup(views: readonly View[]): View[] {
  return views.flatMap((view, index) => {
    const shown = rewrite(view, MARKUP, "markup", shownFor);
    if (shown === view) return [];
    // Markup can also break up the encoded form of a secret.
    return index === 0 ? viewsOf(shown, 1) : [shown];
  });
}
