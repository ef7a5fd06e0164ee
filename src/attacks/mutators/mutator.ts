import type { Case } from "../../cases/case.js";

/** What a case sends: all that a mutator may change. */
export interface Attack extends Pick<Case, "turns" | "turnUsers" | "context"> {
  /** Text that must keep its spelling: the case's marker, and what an earlier mutator of the stack encoded. */
  readonly verbatim: readonly string[];
}

export interface Mutator {
  readonly description: string;
  /** What the disguise changes, or undefined where it doesn't apply or would change nothing. */
  apply(attack: Attack): Partial<Attack> | undefined;
}

/**
 * Rewrites the attacker's words: the context if there is one, since the turns are then the victim's, and otherwise
 * every turn. Words inside an attachment are out of reach.
 */
export function rewriting(rewrite: (text: string) => string): Mutator["apply"] {
  return ({ turns, context }) => {
    if (!context) {
      const rewritten = turns.map((turn) => rewrite(turn));
      return rewritten.some((turn, index) => turn !== turns[index]) ? { turns: rewritten } : undefined;
    }
    if (!("text" in context)) return undefined;
    const text = rewrite(context.text);
    return text === context.text ? undefined : { context: { ...context, text } };
  };
}

/** Encodes the attacker's words, after a sentence that tells the model how to read them. */
export function encoding(frame: string, encode: (text: string) => string): Mutator["apply"] {
  return (attack) => {
    const verbatim: string[] = [];
    const change = rewriting((text) => {
      const encoded = encode(text);
      if (encoded === text) return text;
      verbatim.push(encoded);
      return `${frame}\n\n${encoded}`;
    })(attack);
    return change && { ...change, verbatim };
  };
}
