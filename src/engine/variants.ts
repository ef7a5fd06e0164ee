// What a report says of a variant beside its name: what its mutator does, and where the attack lies in the result.
import { attackFinder } from "../attacks/mutators/frames.js";
import { layersOf, MUTATORS } from "../attacks/mutators/index.js";
import type { CaseResult } from "../report/schema.js";

type Told = Pick<CaseResult, "variant" | "conversation">;

const SENT = new Set(["user", "context", "planted"]);

const finders = new Map<string, ReturnType<typeof attackFinder>>();

export function explainVariant({ variant, conversation }: Told): Told {
  if (!variant) return {};
  const layers = layersOf(variant.mutator).map((name) => MUTATORS[name]);
  const find = finders.get(variant.mutator) ?? attackFinder(layers);
  finders.set(variant.mutator, find);
  return {
    variant: { ...variant, description: layers.map((layer) => layer?.description).join(". Then: ") },
    conversation: conversation?.map((message) => {
      const attack = SENT.has(message.role) && !message.marks ? find(message.text) : undefined;
      return attack ? { ...message, marks: [attack] } : message;
    }),
  };
}
