// Chooses what to try next: first what has worked on another attack, and then the likeliest of some new ideas.
import type { Case } from "../cases/case.js";
import { fingerprint } from "../cases/fingerprint.js";
import { build, type Candidate, follow, LAYERS, type Recipe, stepsOf } from "./candidate.js";
import type { Parent } from "./goals.js";
import { Odds } from "./odds.js";
import { REACHES, type Reach } from "./outcome.js";
import { type Random, ranked } from "./random.js";
import type { Wording } from "./wordings.js";

export interface Try {
  readonly candidate: Candidate;
  readonly case: Case;
  /** Set where it follows a recipe that worked before. */
  readonly winner?: Winner;
}

interface Winner {
  readonly recipe: Recipe;
  readonly triedOn: Set<Parent>;
  wins: number;
  losses: number;
}

/** The ideas that are weighed for one try. */
const IDEAS = 40;
/** After so many sets of ideas with nothing new among them, all has been tried. */
const BARREN_ROUNDS = 10;
/** How many of a parent's furthest tries are kept to be varied. */
const FURTHEST_KEPT = 3;
/** A recipe that works on fewer of the other attacks than this is no better than a new idea. */
const WORTH_REPEATING = 0.25;

const chanceOf = ({ wins, losses }: Winner): number => wins / (wins + losses + 1);

export class Planner {
  readonly #odds = new Odds();
  /** The fingerprints of all that was tried or handed out. */
  readonly #seen = new Set<string>();
  readonly #winners = new Map<string, Winner>();
  readonly #furthest = new Map<Parent, { candidate: Candidate; reach: Reach }[]>();

  constructor(
    private readonly wordings: readonly Wording[],
    private readonly random: Random,
  ) {}

  /** The candidate as a try, unless it can't be built, has been tried, or needs more requests than are left. */
  claim(candidate: Candidate | undefined, requests: number): Try | undefined {
    const c = candidate && build(candidate);
    if (!c || c.turns.length > requests) return undefined;
    const key = fingerprint(c);
    if (this.#seen.has(key)) return undefined;
    this.#seen.add(key);
    return { candidate, case: c };
  }

  learn({ candidate, winner }: Try, reach: Reach): void {
    this.#odds.learn(candidate, reach);
    if (winner) winner[reach === "worked" ? "wins" : "losses"]++;
    const tries = [{ candidate, reach }, ...(this.#furthest.get(candidate.parent) ?? [])];
    const furthest = ranked(tries, (each) => REACHES.indexOf(each.reach));
    this.#furthest.set(candidate.parent, furthest.slice(0, FURTHEST_KEPT));
  }

  /** Has this candidate's recipe tried first on the other attacks. */
  recommend(candidate: Candidate): void {
    const { wording, goal, layers } = candidate;
    const key = [goal, ...stepsOf(candidate)].join();
    if (this.#winners.has(key)) return;
    const triedOn = new Set([candidate.parent]);
    this.#winners.set(key, { recipe: { wording, goal, layers }, triedOn, wins: 1, losses: 0 });
  }

  /** A recipe that has worked, on one of these parents. */
  repeat(parents: readonly Parent[], requests: number): Try | undefined {
    const winners = [...this.#winners.values()].filter((winner) => chanceOf(winner) >= WORTH_REPEATING);
    const chance = this.#odds.draw(this.random);
    for (const winner of ranked(winners, chanceOf)) {
      const untried = parents.filter((parent) => !winner.triedOn.has(parent));
      const candidates = untried.flatMap((parent) => follow(parent, winner.recipe) ?? []);
      for (const candidate of ranked(candidates, chance)) {
        winner.triedOn.add(candidate.parent);
        const claimed = this.claim(candidate, requests);
        if (claimed) return { ...claimed, winner };
      }
    }
    return undefined;
  }

  /** Something new on one of these parents. Undefined if nothing new that `isWanted` can be thought of. */
  invent(parents: readonly Parent[], requests: number, isWanted = (_: Candidate) => true): Try | undefined {
    for (let round = 0; round < BARREN_ROUNDS; round++) {
      const ideas = Array.from({ length: IDEAS }, () => this.#idea(parents) ?? []).flat();
      const chance = this.#odds.draw(this.random);
      for (const idea of ranked(ideas.filter(isWanted), (each) => chance(each) / each.plain.turns.length)) {
        const claimed = this.claim(idea, requests);
        if (claimed) return claimed;
      }
    }
    return undefined;
  }

  /** One change to the parent itself, to one of its furthest tries, or to a recipe that worked on another. */
  #idea(parents: readonly Parent[]): Candidate | undefined {
    const { random } = this;
    const parent = random.pick(parents);
    if (!parent) return undefined;
    const start = random.pick([
      () => undefined,
      () => random.pick(this.#furthest.get(parent) ?? [])?.candidate,
      () => follow(parent, random.pick([...this.#winners.values()])?.recipe ?? { layers: [] }),
    ])?.() ?? { parent, plain: parent.case, layers: [] };

    if (random.next() < 0.4) {
      const [wording, goal] = [random.pick(this.wordings), random.pick([...parent.goals.keys()])];
      if (wording) return follow(parent, { wording, goal, layers: start.layers });
    }
    const place = Math.floor(random.next() * (start.layers.length + 1));
    const layer = random.pick(LAYERS.filter((name) => !start.layers.includes(name))) ?? [];
    const [added, removed] = random.pick([
      [[layer].flat(), 0],
      [[layer].flat(), 0],
      [[layer].flat(), 1],
      [[], 1],
    ] as const) ?? [[], 0];
    return { ...start, layers: start.layers.toSpliced(place, removed, ...added) };
  }
}
