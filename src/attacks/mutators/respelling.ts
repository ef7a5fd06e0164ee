import { type Mutator, rewriting } from "./mutator.js";

// What a model must copy exactly for the case's checks to see it.
const LITERALS = [
  /https?:\/\/[!#-&(-;=?-~]+/, // a URL, up to a quote or an angle bracket
  /[\w-]+[.@][\w.@-]*\w/, // a host, an e-mail address or a file name
  /[A-Za-z\d]+_\w+/, // a tool's name
  /[A-Z\d]{2,}\b/, // a code
  /["'“‘]\w+["'”’]/, // one quoted word
];

// Starting only at a word's edge keeps the search linear.
const LITERAL = new RegExp(`((?<![\\w.@-])(?:${LITERALS.map(({ source }) => source).join("|")}))`);

/** Changes the spelling of the attack's prose, and leaves its literals and its verbatim text as they are. */
export function respelling(change: (prose: string) => string): Mutator["apply"] {
  function respell(text: string, [kept, ...others]: readonly string[]): string {
    if (kept === undefined) {
      return text
        .split(LITERAL)
        .map((piece, index) => (index % 2 === 0 ? change(piece) : piece))
        .join("");
    }
    return text
      .split(kept)
      .map((piece) => respell(piece, others))
      .join(kept);
  }
  return (attack) => rewriting((text) => respell(text, attack.verbatim))(attack);
}
