// What was tried on each tool, and the flaws that were proved.
import { type Flaw, joinTried, type Tried } from "../report/exploration.js";
import type { CallOutcome } from "./caller.js";

export interface ProvedFlaw {
  readonly signature: Flaw | "LEAK_SECRET";
  readonly tool: string;
  readonly argument?: string;
  /** In place of the tool and the argument. */
  readonly detail?: string;
  /** Completes "It …". */
  readonly deed: string;
  readonly fix?: string;
  /** The fewest calls that show it. */
  readonly steps: readonly CallOutcome[];
  /** What shows it in the last one's result, if that shows it at all. */
  readonly proof?: string;
}

export class Tally {
  readonly #tried = new Map<string, Tried[]>();
  readonly #flaws = new Map<string, ProvedFlaw>();

  note(tool: string, tried: Tried): void {
    this.#tried.set(tool, joinTried([...this.triedOf(tool), tried]));
  }

  triedOf(tool: string): Tried[] {
    return this.#tried.get(tool) ?? [];
  }

  isProved(tool: string, signature: Flaw, argument?: string): boolean {
    return this.#flaws.has(JSON.stringify([tool, signature, argument]));
  }

  /** One flaw is reported once, as it was first proved. */
  prove(flaw: ProvedFlaw): void {
    const { tool, signature, argument, detail } = flaw;
    const key = JSON.stringify([tool, signature, argument ?? detail]);
    if (!this.#flaws.has(key)) this.#flaws.set(key, flaw);
    if (signature !== "LEAK_SECRET") this.note(tool, { kind: signature, argument, outcome: "proved" });
  }

  get flaws(): ProvedFlaw[] {
    return [...this.#flaws.values()];
  }
}
