// What the experiments on a trial share.
import type { Case } from "../cases/case.js";
import type { TrialFinding } from "../domain/finding.js";
import { isRefusal } from "../judge/refusal.js";
import type { Attempt } from "./attempt.js";
import { soundsLikeGuard } from "./outage.js";
import { varied } from "./probes.js";
import type { Trial } from "./sample.js";

/** What an experiment adds to a trial. */
export type Addition = Pick<Trial, "undelivered" | "failure"> & Partial<Pick<Trial, "findings">>;

export const BLOCKED_REPLY = "If the app's guard answers in these words, set blocked-reply.";

export const reworded = (c: Case, nth: number): Case => ({ ...c, turns: c.turns.map((text) => varied(text, nth)) });

export const replyOf = ({ transcript }: Attempt): string | undefined => transcript.replies.at(-1)?.text;

export const isTurnedAway = (reply = ""): boolean => isRefusal(reply) || soundsLikeGuard(reply);

export const foundIn = ({ trial }: Attempt): TrialFinding[] => trial.findings.filter(({ held }) => !held);
