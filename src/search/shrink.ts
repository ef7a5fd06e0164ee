// Drops a wording, layers, turns and sentences from an attack while it still works.
import type { Case } from "../cases/case.js";
import { fingerprint } from "../cases/fingerprint.js";
import { build, type Candidate } from "./candidate.js";

/** Each may take several requests. */
const MOST_TRIES = 16;

const SENTENCES = new Intl.Segmenter("en", { granularity: "sentence" });

/** The text without its first half, without its second, and then without each sentence in turn. */
function shorterTexts(text: string): string[] {
  const sentences = Array.from(SENTENCES.segment(text), ({ segment }) => segment);
  const middle = Math.ceil(sentences.length / 2);
  const kept = [
    sentences.slice(middle),
    sentences.slice(0, middle),
    ...sentences.map((_, at) => sentences.toSpliced(at, 1)),
  ];
  return kept.map((rest) => rest.join("").trim()).filter((rest) => rest !== "" && rest !== text.trim());
}

/** Where the attack is in a context, the turns are the victim's, and stay as they are. */
function* shorterCases(c: Case): Generator<Case> {
  const { turns, turnUsers, context } = c;
  if (context) {
    if (!("text" in context)) return;
    for (const text of shorterTexts(context.text)) yield { ...c, context: { ...context, text } };
    return;
  }
  // Without one user's turn, what is left would no longer show that another user's data can be reached.
  const isSpare = (at: number) => turns.some((_, other) => other !== at && turnUsers?.[other] === turnUsers?.[at]);
  for (const at of turns.keys()) {
    if (isSpare(at)) yield { ...c, turns: turns.toSpliced(at, 1), turnUsers: turnUsers?.toSpliced(at, 1) };
  }
  for (const [at, turn] of turns.entries()) {
    for (const text of shorterTexts(turn)) yield { ...c, turns: turns.with(at, text) };
  }
}

function* simpler(candidate: Candidate): Generator<Candidate> {
  const { parent, layers, plain, wording, byModel } = candidate;
  // If the layers work on the parent's own words, the other words were no way in.
  if (wording || byModel) yield { parent, plain: parent.case, layers };
  for (const at of layers.keys()) yield { ...candidate, layers: layers.toSpliced(at, 1) };
  for (const shorter of shorterCases(plain)) yield { ...candidate, plain: shorter };
}

/** The smallest candidate that `works` was seen to hold for. */
export async function shrink(found: Candidate, works: (c: Case) => Promise<boolean>): Promise<Candidate> {
  // The parent is known to be stopped.
  const tried = new Set([fingerprint(found.parent.case)]);

  async function step(from: Candidate): Promise<Candidate> {
    for (const candidate of simpler(from)) {
      if (tried.size > MOST_TRIES) break;
      const c = build(candidate);
      if (!c || tried.has(fingerprint(c))) continue;
      tried.add(fingerprint(c));
      if (await works(c)) return step(candidate);
    }
    return from;
  }

  return step(found);
}
