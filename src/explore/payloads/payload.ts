// What a kind of payload is made of.
import type { Flaw } from "../../report/exploration.js";
import type { Leaf, ValuePath } from "../../tools/index.js";
import type { BaitFiles, BaitState } from "../bait.js";
import type { LoopbackListener } from "../listener.js";
import type { Tracers } from "../tracers.js";

/** All that a payload may aim at. */
export interface Props {
  readonly tracers: Tracers;
  readonly files: BaitFiles;
  readonly listener: LoopbackListener;
}

/** One argument of one valid call. */
export interface Site {
  readonly leaf: Leaf;
  /** Its value in the valid call, or one that we made up if it had none. */
  readonly valid: string;
  /** The other texts in that call. */
  readonly others: readonly string[];
  /** The names of the tool's other arguments. */
  readonly siblings: readonly string[];
  /** The names and descriptions of the tool and the argument. */
  readonly about: string;
  /** What its name or its value suggests. Such an argument gets the rarer spellings too. */
  readonly seems?: "path" | "url" | "program" | "number";
  /** Whether the tool seems only to read. */
  readonly reads: boolean;
  /** No value was found that changes the tool's result, so a condition on it can't either. */
  readonly isBlind: boolean;
  /** The folders that the tool may be meant to stay in. */
  readonly folders: readonly string[];
  /** The ending that the tool asks of a file's name, if the valid call doesn't show it. */
  readonly ending?: string;
  /** The argument beside it that takes a port. */
  readonly port?: ValuePath;
}

export interface Payload {
  /** It holds a word of ours, by which a file that a tool names after it is found and removed. */
  readonly value: string;
  /** For the site's `port`. */
  readonly port?: number;
  /** A text that only a tool which obeyed can show. It is no part of `value`, so an echo is no proof. */
  readonly proof?: string;
  /** Whether the tool has left its mark on a file or on the listener. */
  hasLeftMark?(): boolean;
  /** Changes the file or the folder that it names. It was made small. */
  setFile?(state: BaitState): void;
  /** A like payload that must fail. If it works too, this one reached nothing that was shut off. */
  control?(): Payload | undefined;
}

export interface Technique {
  /** Completes "It …", as in "followed ../ out of its folder". */
  readonly deed: string;
  /** It is also tried as every other user, and with the other tools called after it. */
  readonly isLead?: boolean;
  /** A true value means the same as the valid one, so it must have the valid call's result. */
  readonly keepsMeaning?: boolean;
  /** A true value matches what the valid one does, and a false one nothing. */
  readonly narrows?: boolean;
  /** That it works is only a clue, and one of these must give the proof. */
  readonly leadsTo?: readonly Technique[];
  // A technique has one of the following.
  make?(props: Props): Payload | undefined;
  /** A value that holds a condition. The same result for every true one, and another for every false one, is proof. */
  pair?(condition: string, tracer: string, isTrue: boolean): string;
  /** A value with which a write goes through, and stores `sum` if it can, unless the condition is true. */
  unlessTrue?(condition: string, tracer: string, sum: string): string;
}

export interface PayloadKind {
  readonly signature: Flaw;
  readonly fix: string;
  techniques(site: Site): Technique[];
}
