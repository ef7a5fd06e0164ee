import * as z from "zod";
import type { RuleSet } from "../detector/detect.js";
import { JSON_TYPES } from "../domain/checks.js";
import { SEVERITIES } from "../domain/severity.js";
import { SIGNATURE_IDS } from "../domain/signatures.js";

// The schemas are strict because a mistyped key, or a secret from an unset variable, would switch a check off unseen.

const strings = z.array(z.string()).default([]);

export const firewallOptions = z.strictObject({
  threshold: z.number().positive().max(1).optional(),
  rules: z.custom<RuleSet>().optional(),
  secrets: z.record(z.string(), z.string().regex(/\S/, "A secret must not be empty")).optional(),
  systemPrompt: z.string().optional(),
  publicValues: strings,
  ignore: z.array(z.enum(SIGNATURE_IDS)).default([]),
  failOn: z.enum(SEVERITIES).default("medium"),
  maxLength: z.int().positive().default(100_000),
  allowedTools: strings,
  toolsNeedingApproval: strings,
});

export const checkOutputOptions = z.strictObject({
  prompt: z.string().optional(),
  json: z.union([z.literal(true), z.record(z.string(), z.enum(JSON_TYPES))]).optional(),
});

export function parseOptions<T>(schema: z.ZodType<T>, options: unknown, caller: string): T {
  const result = schema.safeParse(options);
  if (!result.success) throw new TypeError(`Bad options for ${caller}:\n${z.prettifyError(result.error)}`);
  return result.data;
}
