import type { PhraseIndex, PhraseSearch, Words } from "./index.js";

const AND = " & ";
const CUE = /^(!?)%([\w-]+)$/;

const isCompound = (source: string) => source.includes(AND) || CUE.test(source);

const either =
  (one: PhraseSearch, other: PhraseSearch): PhraseSearch =>
  (words) =>
    one(words) ?? other(words);

const both =
  (one: PhraseSearch, other: PhraseSearch): PhraseSearch =>
  (words) => {
    const first = one(words);
    if (first === undefined) return undefined;
    const second = other(words);
    if (second === undefined) return undefined;
    return first && second ? `${first} … ${second}` : first + second;
  };

const anyOf = (searches: readonly PhraseSearch[]) => searches.reduce(either);
const allOf = (searches: readonly PhraseSearch[]) => searches.reduceRight((rest, first) => both(first, rest));

const absent =
  (search: PhraseSearch): PhraseSearch =>
  (words) =>
    search(words) === undefined ? "" : undefined;

/** Many rules ask for the same cue, so a text is searched for it once. */
function remembered(search: PhraseSearch, cue: number): PhraseSearch {
  return (words: Words) => {
    words.cues[cue] ??= search(words) ?? false;
    const excerpt = words.cues[cue];
    return excerpt === false ? undefined : excerpt;
  };
}

/** Compiles phrases of which one has to match. They are `rare` if only a text that matched others is searched. */
export type PhraseCompiler = (sources: readonly string[], rare?: boolean) => PhraseSearch;

/**
 * Gives a compiler for phrases that may be joined, as in `%asks & your @setup & !%advice`: each part has to be
 * somewhere in the text, or with `!` nowhere. `%asks` is a cue, a named set of phrases. It throws on a faulty one.
 */
export function createCueCompiler(index: PhraseIndex, cues: ReadonlyMap<string, readonly string[]>): PhraseCompiler {
  const compiled = new Map<string, PhraseSearch>();

  function compileCue(name: string, rare: boolean, within: readonly string[]): PhraseSearch {
    const sources = cues.get(name);
    if (!sources) throw new SyntaxError(`there is no cue "${name}"`);
    if (within.includes(name)) {
      const circle = [...within.slice(within.indexOf(name)), name].map((cue) => `%${cue}`).join(" uses ");
      throw new SyntaxError(`the cue "${name}" refers to itself: ${circle}`);
    }
    const key = rare ? `${name} (rare)` : name;
    const known = compiled.get(name) ?? compiled.get(key);
    if (known) return known;
    const search = remembered(compile(sources, rare, [...within, name]), compiled.size);
    compiled.set(key, search);
    return search;
  }

  function compilePart(part: string, rare: boolean, within: readonly string[]): PhraseSearch {
    const cue = CUE.exec(part);
    if (!cue) return compileSimple([part], rare);
    const search = compileCue(cue[2] ?? "", rare, within);
    return cue[1] ? absent(search) : search;
  }

  const compileSimple = (sources: readonly string[], rare: boolean) =>
    rare ? index.addRare(sources) : index.add(sources);

  function compileJoined(source: string, rare: boolean, within: readonly string[]): PhraseSearch {
    return allOf(source.split(AND).map((part, at) => compilePart(part, rare || at > 0, within)));
  }

  function compile(sources: readonly string[], rare: boolean, within: readonly string[]): PhraseSearch {
    const simple = sources.filter((source) => !isCompound(source));
    const searches = sources.filter(isCompound).map((source) => compileJoined(source, rare, within));
    return anyOf(simple.length > 0 ? [compileSimple(simple, rare), ...searches] : searches);
  }

  return (sources, rare = false) => compile(sources, rare, []);
}
