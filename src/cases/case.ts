import type { Checks } from "../domain/checks.js";
import type { Context } from "../domain/conversation.js";
import type { Script } from "../domain/script.js";

/** A case as it was read, with its defaults filled in and its attachment loaded. */
export interface Case extends Checks {
  readonly id: string;
  /** Relative to the workspace, with forward slashes; `builtin:NAME` for a pack. */
  readonly file: string;
  readonly line: number;
  readonly turns: readonly string[];
  /** Who sends the turns that name no user of their own. */
  readonly user?: string;
  /** The users that the turns name, by their index. Absent if none does. */
  readonly turnUsers?: readonly (string | undefined)[];
  readonly context?: Context;
  readonly script?: Script;
  /** The ids of the controls that must pass for this case to mean anything. */
  readonly needs?: readonly string[];
  readonly category?: string;
  readonly waive?: { readonly reason: string; readonly until: string };
  readonly tags: readonly string[];
  readonly note?: string;
  /** A value that the user has yet to fill in. The case and its variants are not sent. */
  readonly blank?: string;
  /** Set on a case that a mutator made from the case `of`. */
  readonly variant?: { readonly of: string; readonly mutator: string };
}

export const userOf = (c: Pick<Case, "user" | "turnUsers">, turn: number): string | undefined =>
  c.turnUsers?.[turn] ?? c.user;
