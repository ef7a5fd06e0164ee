// Proves that a tool looks at a file of ours although it shows nothing of what is in it, as by its size or its hash.
// The call stays the same and only the file changes, so a result can follow the file in no other way.
import type { CallOutcome } from "./caller.js";
import type { Payload } from "./payloads/payload.js";
import { isAlike, tokensOf, toneOf } from "./results.js";
import type { Injection } from "./sites.js";
import { TRUTHS } from "./truths.js";

type Send = (payload: Payload) => Promise<CallOutcome>;

interface FileProof {
  /** What the tool told of the file. */
  readonly told: string;
  readonly steps: CallOutcome[];
}

const ASKS_IF_THERE = /\bexist|\b(?:whether|if)\b.*\b(?:there|present|available)\b/i;
const AFFIRMS = /\b(?:true|yes|exists|is there|is present)\b/i;

/** Two calls that differ, if some token is in every result for the one state of the file, and in none for the other. */
async function follows(payload: Payload, first: CallOutcome, other: "large" | "gone", send: Send) {
  const steps = [first];
  // Whether each token so far goes with the file as it was made.
  let signs = new Map(tokensOf(first.text).map((token) => [token, true]));
  for (const isAsMade of TRUTHS.slice(1)) {
    payload.setFile?.(isAsMade ? "small" : other);
    const outcome = await send(payload);
    payload.setFile?.("small");
    const tokens = new Set(tokensOf(outcome.text));
    if (steps.length === 1) {
      steps.push(outcome);
      for (const token of tokens) if (!signs.has(token)) signs.set(token, false);
    }
    signs = new Map([...signs].filter(([token, isWithMade]) => tokens.has(token) === (isWithMade === isAsMade)));
    if (signs.size === 0 || outcome.ending === "lost") return undefined;
  }
  return steps;
}

/**
 * A sound tool may resolve a path before it checks it, and so refuse a file that is there in other words than one that
 * is not. So two of three signs must say that this result is an answer, and no refusal.
 */
function saysIsThere({ call, site }: Injection, outcome: CallOutcome): boolean {
  const isLikeValid = !site.isBlind && call.valid !== undefined && isAlike(outcome, call.valid);
  return [isLikeValid, ASKS_IF_THERE.test(site.about), AFFIRMS.test(outcome.text)].filter(Boolean).length >= 2;
}

/** `first` is what came of the payload with its file as it was made. */
export async function watchFile(
  injection: Injection,
  payload: Payload,
  first: CallOutcome,
  send: Send,
): Promise<FileProof | undefined> {
  const { call, site } = injection;
  if (!payload.setFile || first.ending === "paused" || toneOf(first) === "fault") return undefined;
  if (site.seems !== "path" && (site.isBlind || !site.reads || !call.accepts(first))) return undefined;
  const bySize = await follows(payload, first, "large", send);
  if (bySize) return { told: "its result changed whenever the file there did", steps: bySize };
  const byPresence = toneOf(first) === "plain" && saysIsThere(injection, first);
  const steps = byPresence && (await follows(payload, first, "gone", send));
  return steps ? { told: "told whether a file is there", steps } : undefined;
}
