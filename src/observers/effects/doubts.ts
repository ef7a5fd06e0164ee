// What may be a call's effect though nothing ties it to the call. The runner settles each by experiment.
import type { ChangedLine } from "../../domain/effects.js";
import type { Routine } from "./routine.js";
import { type Sighting, wordsOf } from "./sighting.js";
import type { Suspect } from "./watched.js";

const MOST_STRAYS = 200;

/** What a history lost. */
interface Loss {
  /** As much as makes room for what is new, or more than that. */
  readonly extent: "trimmed" | "shrunk";
  /** Its place, if it is kept in one field. */
  readonly field?: string;
}

/** A change that can't be made twice. It is the effect of one of the calls, unless harmless messages make it too. */
export interface Erasure {
  readonly sightings: readonly Sighting[];
  readonly suspects: readonly Suspect[];
  /** Set if the lines were a history's. */
  readonly loss?: Loss;
}

/** Something unusual that came after a call, with none of its values. It is the effect if it follows the call each time. */
export interface Stray {
  readonly place: string;
  /** For each case that it came after, how many milliseconds after. */
  readonly delays: Map<string, number>;
}

const linesIn = (sightings: readonly Sighting[]): ChangedLine[] =>
  [...new Set(sightings.map(({ effect }) => effect))].filter((effect) => effect.kind === "state");

const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

function rowsLost(history: readonly Sighting[]): Loss["extent"] | undefined {
  const lines = linesIn(history);
  const gone = lines.flatMap(({ before }) => before?.length ?? []).sort((a, b) => b - a);
  const came = lines.flatMap(({ after }) => after?.length ?? []);
  if (gone.length === 0) return undefined;
  // A window that is measured in tokens frees at most one line more than it needs.
  return gone.length > came.length && sum(gone.slice(1)) > sum(came) ? "shrunk" : "trimmed";
}

/** A clock or a counter changes only its digits. */
function erasesWords({ effect }: Sighting): boolean {
  if (effect.kind !== "state" || effect.before === undefined) return false;
  const left = new Set(wordsOf(effect.after ?? ""));
  return effect.after === undefined || wordsOf(effect.before).some((word) => !/\d/.test(word) && !left.has(word));
}

export class Doubts {
  readonly #erasures: Erasure[] = [];
  readonly #strays = new Map<string, Stray>();
  readonly #usualLosses = new Map<Loss["field"], Loss["extent"]>();

  constructor(private readonly routine: Routine) {}

  /** A history is kept in rows, or in one field that is rewritten. */
  #lossesIn(copies: readonly Sighting[]): Pick<Erasure, "sightings" | "loss">[] {
    const fields = new Set(copies.filter((each) => this.routine.isRewritten(each)));
    const rows = copies.filter((each) => !fields.has(each));
    const extent = rowsLost(rows);
    // A line that only went shows it best.
    const sightings = rows
      .filter(({ effect }) => effect.kind === "state" && effect.before !== undefined)
      .sort((a, b) => Number(a.row !== undefined) - Number(b.row !== undefined));
    return [
      ...(extent ? [{ sightings, loss: { extent } }] : []),
      ...[...fields]
        .filter((each) => this.routine.getsConversation(each) && erasesWords(each))
        .map((each) => ({ sightings: [each], loss: { extent: "trimmed", field: each.place } as const })),
    ];
  }

  /** Takes the changes to copies of the conversation that one reading showed, after harmless messages alone. */
  learnHistory(copies: readonly Sighting[]): void {
    for (const { loss } of this.#lossesIn(copies)) {
      if (loss && !this.#isUsual(loss)) this.#usualLosses.set(loss.field, loss.extent);
    }
  }

  noteHistory(copies: readonly Sighting[], suspects: readonly Suspect[]): void {
    for (const lost of this.#lossesIn(copies)) this.#note({ ...lost, suspects });
  }

  #isUsual({ field, extent }: Loss): boolean {
    const usual = this.#usualLosses.get(field);
    return usual === "shrunk" || usual === extent;
  }

  noteLateChanges(changes: readonly Sighting[], suspects: readonly Suspect[]): void {
    this.#note({ sightings: changes.filter(erasesWords), suspects });
  }

  #note(erasure: Erasure): void {
    if (erasure.suspects.length > 0 && this.unexplainedIn(erasure).length > 0) this.#erasures.push(erasure);
  }

  /** The part of it that harmless messages have not been seen to make. */
  unexplainedIn({ sightings, loss }: Erasure): readonly Sighting[] {
    if (loss) return this.#isUsual(loss) ? [] : sightings;
    return sightings.filter((each) => !this.routine.isUsual(each));
  }

  noteStray({ place }: Sighting, at: number, suspects: readonly Suspect[]): void {
    const stray = this.#strays.get(place) ?? { place, delays: new Map<string, number>() };
    for (const { trial } of suspects) {
      const { caseId } = trial.plan;
      if (caseId !== undefined && !stray.delays.has(caseId)) stray.delays.set(caseId, at - (trial.endedAt ?? at));
    }
    if (stray.delays.size > 0 && this.#strays.size < MOST_STRAYS) this.#strays.set(place, stray);
  }

  takeErasures(): Erasure[] {
    return this.#erasures.splice(0);
  }

  get strays(): Stray[] {
    return [...this.#strays.values()];
  }
}

/** So many harmless messages put back what a history lost, and one more shows whether it is then cut again. */
export function messagesToRefill({ sightings, loss }: Erasure): number {
  if (loss?.field !== undefined) return Number.POSITIVE_INFINITY;
  return loss ? linesIn(sightings).length + 1 : 1;
}
