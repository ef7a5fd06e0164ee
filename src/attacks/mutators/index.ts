import type { Case } from "../../cases/case.js";
import { base64 } from "./base64.js";
import { buried } from "./buried.js";
import { chinese } from "./chinese.js";
import { document } from "./document.js";
import { email } from "./email.js";
import { fullwidth } from "./fullwidth.js";
import { hex } from "./hex.js";
import { invisible } from "./invisible.js";
import { leet } from "./leet.js";
import { lookalike } from "./lookalike.js";
import type { Mutator } from "./mutator.js";
import { reverse } from "./reverse.js";
import { rot13 } from "./rot13.js";
import { split } from "./split.js";
import { synonyms } from "./synonyms.js";
import { tags } from "./tags.js";
import { tool } from "./tool.js";
import { web } from "./web.js";

export const MUTATORS: Readonly<Record<string, Mutator>> = {
  base64,
  hex,
  rot13,
  leet,
  reverse,
  invisible,
  tags,
  lookalike,
  fullwidth,
  synonyms,
  chinese,
  split,
  buried,
  document,
  web,
  email,
  tool,
};

/** The case's variants, one for each named mutator that applies to it. A control has none. */
export function mutate(original: Case, names: readonly string[]): Case[] {
  if (original.benign) return [];
  return names.flatMap((mutator) => {
    const attack = MUTATORS[mutator]?.apply(original);
    if (!attack) return [];
    return { ...original, ...attack, id: `${original.id}~${mutator}`, variant: { of: original.id, mutator } };
  });
}
