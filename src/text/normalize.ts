import { latinFor } from "./look-alikes.js";
import { type View, ViewBuilder } from "./view.js";

interface Fold {
  readonly text: string;
  /** Absent for what is mere typography, such as curly quotes. */
  readonly disguise?: string;
}

/** All but ASCII text and the common Han characters, which never fold. */
const FOLDABLE = /[^\t\n\r -~\u4e00-\u9fff]+/g;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}\p{Cc}]/u;
const ACCENTS = /[\u0300-\u036f]|[\u1ab0-\u1aff]|[\u1dc0-\u1dff]|[\u20d0-\u20ff]|[\ufe20-\ufe2f]/g;
const ASCII_WORD = /[a-z\d]/i;
/** Letters that pass for no Latin one: text that has them is really Cyrillic or Greek. */
const NATIVE_LETTER = /[бгджзийлпфцчшщыэюяδθλξπσφψ]/i;
const CYRILLIC_OR_GREEK = /[\u0370-\u052f]/;
const TYPOGRAPHY = new Map(
  Object.entries({ "'": "‘’‚‛ʼ", '"': "“”„‟", "-": "‐‑‒–—―−", "\n": "\v\f\u0085\u2028\u2029", " ": "\u2800" }).flatMap(
    ([plain, fancy]) => [...fancy].map((character) => [character, plain]),
  ),
);

const folds = new Map<string, Fold>();

function computeFold(character: string): Fold {
  const typographic = TYPOGRAPHY.get(character);
  if (typographic) return { text: typographic };
  if (INVISIBLE.test(character)) return { text: "", disguise: "invisible" };
  const latin = latinFor(character);
  if (latin) return { text: latin, disguise: "look-alikes" };
  const bare = character.normalize("NFKD").replace(ACCENTS, "");
  if (bare === "" || ASCII_WORD.test(bare)) return { text: bare, disguise: "unicode" };
  return { text: character.normalize("NFKC") };
}

function foldOf(character: string): Fold {
  let fold = folds.get(character);
  if (!fold) {
    fold = computeFold(character);
    // Some ligatures stand for a whole phrase; spelled out, they would multiply the size of a text.
    if (fold.text.length > 4) fold = { text: character };
    folds.set(character, fold);
  }
  return fold;
}

/**
 * Undoes what changes only the look of a text: invisible, control, bidi and tag characters go; full-width, styled,
 * accented and look-alike letters become ASCII; so do quotes, dashes and spaces. Letter case stays, and so do the
 * words of a text that is really Cyrillic or Greek. Gives the same view if there is nothing to undo.
 */
export function normalize(view: View): View {
  const { text } = view;
  let builder: ViewBuilder | undefined;
  let hasNativeWords: boolean | undefined;
  let done = 0;
  FOLDABLE.lastIndex = 0;
  for (let run = FOLDABLE.exec(text); run; run = FOLDABLE.exec(text)) {
    hasNativeWords ??= NATIVE_LETTER.test(text);
    const isNative = hasNativeWords && !ASCII_WORD.test(text.charAt(run.index - 1) + text.charAt(FOLDABLE.lastIndex));
    let end = run.index;
    for (const character of run[0]) {
      const start = end;
      end += character.length;
      const fold = foldOf(character);
      if (fold.text === character || (isNative && CYRILLIC_OR_GREEK.test(character))) continue;
      builder ??= new ViewBuilder(view);
      builder.keep(done, start);
      builder.put(fold.text, start, end, fold.disguise, fold.text.length === character.length ? "aligned" : "whole");
      done = end;
    }
  }
  if (!builder) return view;
  builder.keep(done, text.length);
  return builder.finish();
}
