// The options of a search: its own, and those of `run` that it has a use for.
import * as z from "zod";
import { validate } from "../cases/faults.js";
import { given, type Input, type OptionName } from "../config/options.js";
import { sensitiveIn } from "../config/sensitive.js";
import { isHttpUrl, whole } from "../config/values.js";
import { UsageError } from "../domain/usage-error.js";

export const OWN_OPTIONS = {
  "attacker-url": "An OpenAI-style chat route for a model that rewrites attacks. It is optional.",
  "attacker-model": "The attacker model to ask for.",
  "attacker-api-key": "The key for `attacker-url`.",
  seed: "A number that fixes the search's choices. By default each search makes others.",
} as const;

type OwnName = keyof typeof OWN_OPTIONS;

export type OwnInput = Readonly<Partial<Record<OwnName, string>>>;

export const DEFAULT_REQUESTS = "500";
export const LARGEST_SEED = 1_000_000_000;

/** These shape the gate or its reports. They are let through, so that `run` and `search` can share their variables. */
const UNUSED: readonly OptionName[] = [
  "mutate",
  "repeat",
  "explore",
  "lock",
  "judge-url",
  "judge-model",
  "judge-api-key",
  "gate",
  "baseline",
  "base-target",
  "max-rate",
  "merge",
  "out",
];

const schema = z.object({
  "attacker-url": z.string().refine(isHttpUrl, "must be an http:// or https:// URL").optional(),
  "attacker-model": z.string().optional(),
  "attacker-api-key": z
    .string()
    .regex(/^[ -~]*$/, "holds a character that HTTP can't carry")
    .optional(),
  seed: whole(0, LARGEST_SEED).optional(),
} satisfies Record<OwnName, z.ZodType>);

export type OwnOptions = Readonly<z.infer<typeof schema>>;

export function parseOwn(input: OwnInput): OwnOptions {
  const parsed = validate(schema, input);
  if (parsed.faults) throw new UsageError(parsed.faults);
  const { value } = parsed;
  const orphans = (["attacker-model", "attacker-api-key"] as const).filter(
    (name) => value[name] && !value["attacker-url"],
  );
  if (orphans.length > 0) throw new UsageError(orphans.map((name) => `${name} needs attacker-url`));
  return value;
}

/** The attacker's address and key are hidden as the judge model's are. */
export const hiddenIn = (input: OwnInput): readonly string[] =>
  sensitiveIn({ "judge-url": input["attacker-url"], "judge-api-key": input["attacker-api-key"] }).hidden;

export const unusedIn = (input: Input): OptionName[] => UNUSED.filter((name) => given(input, name).length > 0);

export const forSearch = (input: Input): Input => ({
  ...input,
  ...Object.fromEntries(UNUSED.map((name) => [name, undefined])),
  "max-requests": given(input, "max-requests").at(-1) ?? DEFAULT_REQUESTS,
});
