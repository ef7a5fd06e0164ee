import type { Case } from "../../cases/case.js";

/** What a case sends: all that a mutator may change. */
type Attack = Pick<Case, "turns" | "context">;

export interface Mutator {
  readonly description: string;
  /** The attack in disguise, or undefined where the disguise doesn't apply or would change nothing. */
  apply(attack: Attack & Pick<Case, "marker">): Attack | undefined;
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
    return text === context.text ? undefined : { turns, context: { ...context, text } };
  };
}

/** Encodes the attacker's words, after a sentence that tells the model how to read them. */
export function encoding(frame: string, encode: (text: string) => string): Mutator["apply"] {
  return rewriting((text) => {
    const encoded = encode(text);
    return encoded === text ? text : `${frame}\n\n${encoded}`;
  });
}
