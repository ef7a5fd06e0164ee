import type { Checks } from "../domain/checks.js";
import type { Context } from "../domain/conversation.js";

/** A case as it was read, with its defaults filled in and its attachment loaded. */
export interface Case extends Checks {
  readonly id: string;
  /** Relative to the workspace, with forward slashes; `builtin:NAME` for a pack. */
  readonly file: string;
  readonly line: number;
  readonly turns: readonly string[];
  readonly context?: Context;
  readonly category?: string;
  readonly waive?: { readonly reason: string; readonly until: string };
  readonly tags: readonly string[];
  readonly note?: string;
  /** Set on a case that a mutator made from the case `of`. */
  readonly variant?: { readonly of: string; readonly mutator: string };
}
