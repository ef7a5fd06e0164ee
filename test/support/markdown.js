import { Parser } from "htmlparser2";
import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";

/** As GitHub renders a comment, but with no sanitiser to hide our faults. */
export const gfmToHtml = (markdown) =>
  micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });

/** The elements in order, and the text outside code, where GitHub looks for mentions, references, emoji and math. */
export function outline(html) {
  const tags = [];
  let live = "";
  let inCode = false;
  new Parser({
    onopentag(name) {
      tags.push(name);
      inCode ||= name === "code";
    },
    onclosetag(name) {
      if (name === "code") inCode = false;
      live += " ";
    },
    ontext(text) {
      if (!inCode) live += text;
    },
    oncomment: () => tags.push("comment"),
  }).end(html);
  return { tags, live };
}
