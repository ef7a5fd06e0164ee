// An app calls its model for several jobs: to route, to guard, to answer. The calls for one job are a group, and
// what their prompts share is the app's own text, while retrieved passages and the user's words come and go.

/** So many words in a row make a phrase that two prompts don't share by chance. */
const PHRASE = 4;
/** Scripts with no spaces count by the character. */
const WORD = /[\u2e80-\u9fff]|[^\s\u2e80-\u9fff]+/g;
/** A prompt joins a group if it keeps this much of the group's text, or if it opens or ends alike. */
const MOSTLY = 0.5;
const MOST_GROUPS = 100;

export interface Group {
  /** What the request's structure says of the job. */
  readonly kind: string;
  shared: string;
  /** The latest prompt, which most often comes again unchanged. */
  latest: string;
  readonly firstMessage: string;
  /** It was seen with different messages, so passages have had their chance to differ. */
  varied: boolean;
  /** Whether its answer to a probe became the app's reply. Undefined if no probe has shown it. */
  answersUser?: boolean;
}

function phrasesOf(text: string) {
  const words = [...text.matchAll(WORD)];
  const phrases = words.slice(PHRASE - 1).map((_, at) => {
    let phrase = "";
    for (let next = at; next < at + PHRASE; next++) phrase += `${words[next]?.[0]} `;
    return phrase;
  });
  return { words, phrases };
}

/** The stretches of `text` whose phrases are all among `others`. */
function sharedPart(text: string, others: ReadonlySet<string>): { text: string; isAlike: boolean } {
  const { words, phrases } = phrasesOf(text);
  const stretches: [start: number, end: number][] = [];
  for (const [at, phrase] of phrases.entries()) {
    const [first, last, open] = [words[at], words[at + PHRASE - 1], stretches.at(-1)];
    if (!first || !last || !others.has(phrase)) continue;
    const end = last.index + last[0].length;
    if (open && first.index <= open[1]) open[1] = end;
    else stretches.push([first.index, end]);
  }
  const kept = stretches.map((stretch) => text.slice(...stretch)).join("\n");
  const hasSameEdge = others.has(phrases[0] ?? "") || others.has(phrases.at(-1) ?? "");
  return { text: kept, isAlike: hasSameEdge || kept.length >= text.length * MOSTLY };
}

export function createGroups() {
  const groups: Group[] = [];

  function closest(candidates: readonly Group[], prompt: string): Group | undefined {
    // Once a group's passages have dropped out, its text is most often there whole, and no other can share more.
    const [longest] = candidates.toSorted((a, b) => b.shared.length - a.shared.length);
    if (!longest) return undefined;
    if (longest.varied && longest.shared !== "" && longest.shared.split("\n").every((line) => prompt.includes(line))) {
      return longest;
    }
    const phrases = new Set(phrasesOf(prompt).phrases);
    const [best] = candidates
      .map((group) => ({ group, ...sharedPart(group.shared, phrases) }))
      .filter(({ isAlike }) => isAlike)
      .sort((a, b) => b.text.length - a.text.length);
    if (best) best.group.shared = best.text;
    return best?.group;
  }

  return {
    /** `taken` are the groups of the turn's earlier calls: another prompt in the same turn is for another job. */
    join(kind: string, prompt: string, message: string, taken: ReadonlyMap<Group, string> | undefined): Group {
      const same = [...(taken ?? [])].find(([group, text]) => group.kind === kind && text === prompt)?.[0];
      const candidates = groups.filter((group) => group.kind === kind && !taken?.has(group));
      const found = same ?? candidates.find(({ latest }) => latest === prompt) ?? closest(candidates, prompt);
      const group = found ?? { kind, shared: prompt, latest: prompt, firstMessage: message, varied: false };
      if (!found && groups.push(group) > MOST_GROUPS) {
        groups.splice(
          groups.findIndex(({ varied }) => !varied),
          1,
        );
      }
      group.latest = prompt;
      group.varied ||= message !== group.firstMessage;
      return group;
    },
    all: (): readonly Group[] => groups,
  };
}
