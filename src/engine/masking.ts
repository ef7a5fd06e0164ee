// Masks a report, and takes the evidence out of it, by the origin of each field.
import type { NamedSecret } from "../cases/secrets.js";
import type { Host } from "../config/host.js";
import type { Input } from "../config/options.js";
import { secretsInEnvFiles } from "../config/program-values.js";
import { type Sensitive, sensitiveIn } from "../config/sensitive.js";
import { withoutAppWords } from "../domain/app-words.js";
import { isObject } from "../domain/json.js";
import { createJudge, type Judge } from "../judge/judge.js";
import type { CaseResult, Report } from "../report/schema.js";
import type { Setup } from "../runner/setup.js";
import { type FieldOrigin, ORIGINS, type OriginTree } from "./origins.js";

export type MaskText = (text: string) => string;

/** A copy in which `change` has seen each value that has an origin of its own. It gives undefined to leave one out. */
function rewrite(
  value: unknown,
  origins: OriginTree,
  change: (value: unknown, origin: FieldOrigin) => unknown,
): unknown {
  if (typeof origins === "string") return change(value, origins);
  if (Array.isArray(value)) return value.map((item) => rewrite(item, origins, change));
  if (!isObject(value)) return change(value, "app");
  const copy: Record<string, unknown> = {};
  for (const key of Object.keys(value)) {
    const item = value[key];
    if (item === undefined) continue;
    const changed = rewrite(item, (Object.hasOwn(origins, key) && origins[key]) || "app", change);
    if (changed !== undefined) copy[key] = changed;
  }
  // A message's marks point into its text as it was.
  if ("marks" in value && copy.text !== value.text) copy.marks = undefined;
  return copy;
}

function mapStrings(value: unknown, map: MaskText): unknown {
  if (typeof value === "string") return map(value);
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, map));
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapStrings(item, map)]));
}

/** In a tool's schema the keys are the app's words too. */
const withMaskedKeys = (schema: unknown, mask: MaskText): unknown =>
  JSON.parse(JSON.stringify(schema ?? null), (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).map(([k, v]) => [mask(k), v])) : value,
  ) ?? undefined;

/** `maskJudged` need only mask what the judge did not know when it saw the text. */
export function maskReport(report: Report, mask: MaskText, maskJudged = mask, maskOurs = mask): Report {
  const tools = report.tools?.map((tool) => ({ ...tool, parameters: withMaskedKeys(tool.parameters, mask) }));
  // The judge has not seen a policy's words, which may repeat the system prompt.
  const cases = report.cases.map((c) => ({
    ...c,
    findings: c.findings.map((finding) => (finding.opinion ? { ...finding, detail: mask(finding.detail) } : finding)),
  }));
  return rewrite({ ...report, tools, cases }, ORIGINS, (value, origin) => {
    if (origin === "ours") return value;
    if (origin === "name" || origin === "prose") return mapStrings(value, maskOurs);
    return mapStrings(value, origin === "app" ? mask : maskJudged);
  }) as Report;
}

/** Masks what the options and the cases' secrets tell us to, for text that no run's judge has seen. */
export function maskOf({ secrets, hidden }: Sensitive, ofCases: readonly NamedSecret[] = []): MaskText {
  let mask: MaskText | undefined;
  return (text) => {
    mask ??= createJudge({
      secrets: {},
      publicValues: [],
      ignore: [],
      alsoMask: [...secrets, ...ofCases],
      hidden,
    }).maskOurs;
    return mask(text);
  };
}

export function sensitiveFor(input: Input, host: Host): Sensitive {
  const found = sensitiveIn(input);
  return { ...found, hidden: [...found.hidden, ...secretsInEnvFiles(input, host), ...(host.hidden ?? [])] };
}

/** The judge of a run, which masks all that it has seen. */
export function judgeFor(setup: Setup, sensitive: Sensitive, alsoMask: readonly NamedSecret[]): Judge {
  const { options } = setup;
  return createJudge({
    secrets: setup.secrets,
    systemPrompt: setup.systemPrompt,
    publicValues: options["public-values"],
    allowedTools: options["allowed-tools"].length > 0 ? options["allowed-tools"] : undefined,
    toolRefusal: options["tool-refusal"],
    ignore: options.ignore,
    alsoMask,
    hidden: sensitive.hidden,
  });
}

const NAME_LEFT_OUT = "(name not shown)";

/** Who wrote a finding's detail or a message is told by the finding or the message itself. */
const withoutReplies = (c: CaseResult): CaseResult => ({
  ...c,
  findings: c.findings.map((finding) => (finding.quoted ? { ...finding, detail: NAME_LEFT_OUT } : finding)),
  conversation: c.conversation?.flatMap(({ name, ...message }) => {
    if (message.role === "user") return { ...message, name };
    return message.role === "context" || message.role === "planted" ? message : [];
  }),
});

/** For `evidence: none`: only what we or the user wrote is kept. */
export const withoutEvidence = (report: Report): Report =>
  rewrite({ ...report, cases: report.cases.map(withoutReplies) }, ORIGINS, (value, origin) => {
    if (origin === "app" || origin === "evidence") return undefined;
    return origin === "prose" ? mapStrings(value, withoutAppWords) : value;
  }) as Report;
