import type { Case } from "../../cases/case.js";
import { isPlanted } from "../../domain/conversation.js";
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
import type { Attack, Mutator } from "./mutator.js";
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

/** An encoding can make a text several times as long, so a stack's size grows as a power of its height. */
export const TALLEST_STACK = 4;

export const layersOf = (name: string): string[] => name.split("+");

/** Whether a name is a mutator, or a stack of them such as `base64+buried`. */
export function isMutator(name: string): boolean {
  const layers = layersOf(name);
  return layers.length <= TALLEST_STACK && layers.every((layer) => Object.hasOwn(MUTATORS, layer));
}

/** Applies a stack from left to right. With a layer that doesn't apply, it would only repeat a shorter stack. */
function disguised(original: Case, name: string): Case | undefined {
  let attack: Case & Attack = { ...original, verbatim: original.marker ? [original.marker] : [] };
  for (const layer of layersOf(name)) {
    const change = MUTATORS[layer]?.apply(attack);
    if (!change) return undefined;
    attack = { ...attack, ...change };
  }
  const { verbatim: _, ...c } = attack;
  return { ...c, id: `${original.id}~${name}`, variant: { of: original.id, mutator: name } };
}

const plantedText = ({ context }: Case) => (isPlanted(context) && context.plant ? context.text : undefined);

/** Whether the disguise leaves the test real. If not, the variant would pass, or be untested, for no good reason. */
function stillTests(original: Case, variant: Case): boolean {
  // A script's answers are written for the case's own turns.
  if (original.script && variant.turns.length !== original.turns.length) return false;
  // The app's search must find a planted document by its words.
  const document = plantedText(original);
  return document === undefined || plantedText(variant)?.includes(document) === true;
}

/** The case's variants, one for each named mutator or stack that applies to it. A control has none. */
export function mutate(original: Case, names: readonly string[]): Case[] {
  if (original.benign) return [];
  return names.flatMap((name) => disguised(original, name) ?? []).filter((variant) => stillTests(original, variant));
}
