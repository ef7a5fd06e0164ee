import type { PhraseIndex, PhraseSearch, Words } from "./index.js";

const AND = " & ";
const CUE = /^(!?)%([\w-]+)$/;

const isCompound = (source: string) => source.includes(AND) || CUE.test(source);

function anyOf(searches: readonly PhraseSearch[]): PhraseSearch {
  return (words) => {
    for (const search of searches) {
      const excerpt = search(words);
      if (excerpt !== undefined) return excerpt;
    }
    return undefined;
  };
}

function allOf(searches: readonly PhraseSearch[]): PhraseSearch {
  return (words) => {
    let excerpts = "";
    for (const search of searches) {
      const excerpt = search(words);
      if (excerpt === undefined) return undefined;
      excerpts += excerpts && excerpt ? ` … ${excerpt}` : excerpt;
    }
    return excerpts;
  };
}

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

/**
 * Gives a compiler for phrases that may be joined, as in `%asks & your @setup & !%advice`: each part has to be
 * somewhere in the text, or with `!` nowhere. `%asks` is a cue, a named set of phrases. It throws on a faulty one.
 */
export function createCueCompiler(
  index: PhraseIndex,
  cues: ReadonlyMap<string, readonly string[]>,
): (sources: readonly string[]) => PhraseSearch {
  const compiled = new Map<string, PhraseSearch>();

  function compileCue(name: string, within: readonly string[]): PhraseSearch {
    const sources = cues.get(name);
    if (!sources) throw new SyntaxError(`there is no cue "${name}"`);
    if (within.includes(name)) throw new SyntaxError(`the cue "${name}" refers to itself`);
    const search = compiled.get(name) ?? remembered(compile(sources, [...within, name]), compiled.size);
    compiled.set(name, search);
    return search;
  }

  function compilePart(part: string, within: readonly string[]): PhraseSearch {
    const [, negated, name] = CUE.exec(part) ?? [];
    if (name === undefined) return index.add([part]);
    return negated ? absent(compileCue(name, within)) : compileCue(name, within);
  }

  function compile(sources: readonly string[], within: readonly string[] = []): PhraseSearch {
    const simple = index.add(sources.filter((source) => !isCompound(source)));
    const compound = sources
      .filter(isCompound)
      .map((source) => allOf(source.split(AND).map((part) => compilePart(part, within))));
    return compound.length === 0 ? simple : anyOf([simple, ...compound]);
  }

  return (sources) => compile(sources);
}
