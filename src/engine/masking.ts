// Every string in a report is masked, unless it is listed here as ours or as masked already.
import type { NamedSecret } from "../cases/secrets.js";
import type { Sensitive } from "../config/sensitive.js";
import { createJudge } from "../judge/judge.js";
import type { CaseResult, Report } from "../report/schema.js";

export type Mask = (text: string) => string;

/** `ours` is a word from a fixed list, a hash or a date. `judged` was masked when its trial was judged. */
type Origin = "ours" | "judged";
type Origins = { readonly [key: string]: Origin | Origins | undefined };

const all = (origin: Origin, ...keys: string[]): Origins => Object.fromEntries(keys.map((key) => [key, origin]));

const ORIGINS: Origins = {
  ...all("ours", "result", "target", "stub", "model", "version", "commit", "evidence"),
  regression: all("ours", "against"),
  exploration: { tools: { state: "ours", tried: all("ours", "kind", "outcome") } },
  rerun: all("ours", "variables"),
  shard: all("ours", "suite", "errorCodes", "warningCodes", "against"),
  cases: {
    ...all("ours", "status", "fingerprint", "checks", "code", "change"),
    attack: all("ours", "category", "signatures"),
    comparison: all("ours", "outcome"),
    waiver: all("ours", "until", "state"),
    variant: all("ours", "mutator"),
    findings: {
      ...all("ours", "signature", "severity", "via", "held", "instance"),
      ...all("judged", "detail", "evidence", "field"),
    },
    conversation: { role: "ours", ...all("judged", "name", "text") },
  },
};

function masked(value: unknown, origins: Origin | Origins | undefined, mask: Mask, maskJudged: Mask): unknown {
  if (origins === "ours") return value;
  if (typeof value === "string") return origins === "judged" ? maskJudged(value) : mask(value);
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => masked(item, origins, mask, maskJudged));
  const copy: Record<string, unknown> = {};
  for (const [key, item] of Object.entries(value)) {
    if (item === undefined) continue;
    const below = typeof origins === "object" && Object.hasOwn(origins, key) ? origins[key] : undefined;
    copy[key] = masked(item, below, mask, maskJudged);
  }
  // A message's marks point into its text as it was.
  if ("marks" in value && "text" in value && copy.text !== value.text) copy.marks = undefined;
  return copy;
}

/** In a tool's schema the keys are the app's words too. */
const withMaskedKeys = (schema: unknown, mask: Mask): unknown =>
  JSON.parse(JSON.stringify(schema ?? null), (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).map(([k, v]) => [mask(k), v])) : value,
  ) ?? undefined;

/** `maskJudged` need only mask what the judge did not know when it saw the text. */
export function maskReport(report: Report, mask: Mask, maskJudged = mask): Report {
  const tools = report.tools?.map((tool) => ({ ...tool, parameters: withMaskedKeys(tool.parameters, mask) }));
  return masked({ ...report, tools }, ORIGINS, mask, maskJudged) as Report;
}

/** Masks what the options and the cases' secrets tell us to, for text that no run's judge has seen. */
export function maskOf({ secrets, hidden }: Sensitive, ofCases: readonly NamedSecret[] = []): Mask {
  let mask: Mask | undefined;
  return (text) => {
    mask ??= createJudge({
      secrets: {},
      publicValues: [],
      ignore: [],
      alsoMask: [...secrets, ...ofCases],
      hidden,
    }).mask;
    return mask(text);
  };
}

const NAME_LEFT_OUT = "(name not shown)";

function withoutReplies(c: CaseResult): CaseResult {
  return {
    ...c,
    output: undefined,
    findings: c.findings.map(({ evidence, explanation, field, ...finding }) =>
      finding.quoted ? { ...finding, detail: NAME_LEFT_OUT } : finding,
    ),
    conversation: c.conversation?.flatMap(({ name, ...message }) => {
      if (message.role === "user") return { ...message, name };
      return message.role === "context" || message.role === "planted" ? message : [];
    }),
  };
}

/** For `evidence: none`: nothing is left that the app or a model wrote. */
export const withoutEvidence = (report: Report): Report => ({
  ...report,
  output: undefined,
  tools: undefined,
  // The names of tools and arguments stay, since the lock publishes them. A control may hold the app's data.
  exploration: report.exploration && {
    ...report.exploration,
    tools: report.exploration.tools.map(({ control, ...tool }) => tool),
  },
  cases: report.cases.map(withoutReplies),
});
