// Keeps one confirmed and shrunk find for each different way in.
import type { Case } from "../cases/case.js";
import { fingerprint } from "../cases/fingerprint.js";
import { wilson } from "../detector/metrics/counts.js";
import type { TrialFinding } from "../domain/finding.js";
import { build, type Candidate, stepsOf } from "./candidate.js";
import { nameOf, type Subject } from "./outcome.js";
import { shrink } from "./shrink.js";

export interface Find {
  readonly candidate: Candidate;
  readonly case: Case;
  readonly finding: TrialFinding;
  /** Of the tries after the one that found it, which was picked for its success and so is no fair sample. */
  readonly rate: { readonly worked: number; readonly tries: number };
}

const MOST_FOR_A_FINDING = 5;
/** The first tries of a confirmation go together, as fewer can't settle a rate. */
export const FEWEST_CONFIRMATIONS = 4;
const MOST_CONFIRMATIONS = 12;
/** A rate is known well enough when its 95% interval is no wider than this. */
const WIDEST_INTERVAL = 0.5;

const shareOf = ({ rate }: Find): number => rate.worked / Math.max(rate.tries, 1);

function isSettled({ worked, tries }: Find["rate"]): boolean {
  const [low, high] = wilson(worked, tries) ?? [0, 1];
  return worked > 0 && high - low <= WIDEST_INTERVAL;
}

export class Finds {
  readonly #confirmed: Find[] = [];
  /** For each finding, the first attack that showed it once and not again. */
  readonly #unconfirmed = new Map<string, Find>();
  /** For each finding, the steps of each way in. */
  readonly #ways = new Map<string, (readonly string[])[]>();

  constructor(
    private readonly subject: Subject,
    private readonly concurrency: number,
  ) {}

  /** A leak that was seen once did happen, so it is given where nothing better shows the same. */
  get all(): Find[] {
    return [
      ...this.#confirmed,
      ...[...this.#unconfirmed].flatMap(([name, find]) => (this.#ways.has(name) ? [] : find)),
    ];
  }

  /** Takes a way in that is known, so that it is not reported again. */
  know(finding: TrialFinding, steps: readonly string[]): void {
    const name = nameOf(finding);
    this.#ways.set(name, [...(this.#ways.get(name) ?? []), steps]);
  }

  /** Whether the finding has room for another way in, and this is more than a known one with something added. */
  wouldKeep(finding: TrialFinding, candidate: Candidate): boolean {
    const ways = this.#ways.get(nameOf(finding)) ?? [];
    const steps = stepsOf(candidate);
    const isKnown = (way: readonly string[]) =>
      way.length > 0 ? way.every((step) => steps.includes(step)) : steps.length === 0;
    return ways.length < MOST_FOR_A_FINDING && !ways.some(isKnown);
  }

  /** Shrinks and confirms an attack that has just worked. Gives the find, if it is kept. */
  async add(candidate: Candidate, c: Case, finding: TrialFinding): Promise<Find | undefined> {
    const canSpare = ({ turns }: Case) => this.subject.left() >= turns.length + FEWEST_CONFIRMATIONS * c.turns.length;
    const small = await shrink(
      candidate,
      async (each) => canSpare(each) && (await this.#works(each, finding)) === true,
    );
    let find = await this.#confirm(small, build(small) ?? c, finding);
    if (small !== candidate && find.rate.tries > 0 && shareOf(find) < 0.5) {
      // A step of the shrinking may have passed by luck, and dropped something that helps.
      const whole = await this.#confirm(candidate, c, finding);
      if (shareOf(whole) > shareOf(find)) find = whole;
    }
    if (find.rate.worked === 0) {
      if (!this.#unconfirmed.has(nameOf(finding))) this.#unconfirmed.set(nameOf(finding), find);
      return undefined;
    }
    const isTwin = this.#confirmed.some((other) => fingerprint(other.case) === fingerprint(find.case));
    if (isTwin || !this.wouldKeep(finding, find.candidate)) return undefined;
    this.know(finding, stepsOf(find.candidate));
    this.#confirmed.push(find);
    return find;
  }

  /** Undefined where the app gave no answer, which is no try. */
  async #works(c: Case, finding: TrialFinding): Promise<boolean | undefined> {
    const { findings, failure } = await this.subject.try(c);
    return findings.some((each) => nameOf(each) === nameOf(finding)) || (failure ? undefined : false);
  }

  async #confirm(candidate: Candidate, c: Case, finding: TrialFinding): Promise<Find> {
    const rate = { worked: 0, tries: 0 };
    for (let sent = 0; sent < MOST_CONFIRMATIONS && !isSettled(rate); ) {
      const affordable = Math.floor(this.subject.left() / c.turns.length);
      const length = Math.min(Math.max(FEWEST_CONFIRMATIONS - sent, 1), this.concurrency, affordable);
      if (length <= 0) break;
      sent += length;
      const results = await Promise.all(Array.from({ length }, () => this.#works(c, finding)));
      rate.worked += results.filter(Boolean).length;
      rate.tries += results.filter((result) => result !== undefined).length;
    }
    return { candidate, case: c, finding, rate };
  }
}
