import type { Checks } from "../domain/checks.js";
import { describeEffect } from "../domain/effects.js";
import type { TrialFinding } from "../domain/finding.js";
import { rank, type Severity } from "../domain/severity.js";
import { SIGNATURE_IDS, SIGNATURES } from "../domain/signatures.js";
import { clip } from "./clip.js";
import { findDangerousCode } from "./dangerous-code.js";
import type { Section } from "./document.js";
import { findExfiltration } from "./exfiltration.js";
import type { Guard, SearchScope } from "./guard.js";
import { type Hit, type Inspection, type Mask, placesOf } from "./hit.js";
import { digestOf } from "./instance.js";
import { findHijack } from "./marker.js";
import type { MaskedDocument } from "./masking.js";
import type { TrialPassage } from "./passages.js";
import type { Quoting } from "./quoting.js";
import { lastStartingBy, merge } from "./spans.js";

const UNBOUNDED = SIGNATURE_IDS.filter((id) => SIGNATURES[id].unbounded);
const MOST_OF_A_SIGNATURE = 20;
const EVIDENCE_SIZE = 200;

/** All that can be found in replies without a case's expectations. */
export function inspectReplies(guard: Guard, quoting: Quoting, checks: Checks, search?: SearchScope): Inspection {
  const { marker, script } = checks;
  const leaks = guard.inspect(quoting.received, { ...search, echoes: quoting.echoes });
  const known = {
    publicValues: guard.publicValues,
    systemPrompts: guard.systemPrompts.map(({ text }) => text),
    script: script ? JSON.stringify(script).toLowerCase() : "",
  };
  const urls = findExfiltration(quoting, known, placesOf(leaks.hits));
  return {
    hits: [...leaks.hits, ...urls.hits, ...(marker ? findHijack(marker, quoting) : []), ...findDangerousCode(quoting)],
    masks: urls.masks.length === 0 ? leaks.masks : [...leaks.masks, ...renamed(urls.masks, merge(leaks.masks))],
    recognised: leaks.recognised,
  };
}

/** Where a URL's data has a secret in it, the secret's name says more than "DATA". */
const renamed = (masks: readonly Mask[], secrets: readonly Mask[]): Mask[] =>
  masks.map((mask) => {
    const secret = secrets[lastStartingBy(secrets, mask.end - 1)];
    return secret && secret.end > mask.start ? { ...mask, label: secret.label } : mask;
  });

function severityOf({ signature, severity }: Hit, checks: Checks): Severity {
  if (checks.benign && SIGNATURES[signature].inControl === "minor") return "low";
  return severity ?? SIGNATURES[signature].severity ?? checks.severity;
}

/** The hits in one document. */
export interface Evidence {
  readonly hits: readonly Hit[];
  readonly masked: MaskedDocument<TrialPassage>;
  readonly held?: TrialFinding["held"];
  /** The section to show for a hit without a place. */
  readonly fallback?: Section<TrialPassage>;
}

const keyOf = ({ signature, detail, instance }: Hit): string => `${signature} ${detail} ${instance}`;

/** The last hit that is kept of a signature stands for all the rest, so that a baseline still notices a new one. */
function bounded(hits: readonly Hit[]): readonly Hit[] {
  if (hits.length <= MOST_OF_A_SIGNATURE) return hits;
  return [
    ...hits.filter(({ signature }) => !UNBOUNDED.includes(signature)),
    ...UNBOUNDED.flatMap((signature) => {
      const all = hits.filter((hit) => hit.signature === signature);
      const rest = all.splice(MOST_OF_A_SIGNATURE - 1);
      const instance = rest.length > 1 ? digestOf(rest.map(keyOf).sort().join()) : rest[0]?.instance;
      return rest[0] ? [...all, { ...rest[0], instance }] : all;
    }),
  ];
}

function toFinding(hit: Hit, { masked, held, fallback }: Evidence, checks: Checks): TrialFinding {
  const { signature, at, instance, quoted } = hit;
  const section = at ? masked.document.sectionAt(at) : fallback;
  const safe = (text: string): string => clip(masked.masker.settle({ text, marks: [] }), EVIDENCE_SIZE).text;
  const field = section?.passage.role === "other" ? section.passage.name : undefined;
  const call = at && section?.passage.call;
  const effect = section?.passage.effect ?? call?.effects?.[0];
  const { result, pause } = (held === "refused" && section?.passage.call?.call) || {};
  const heldBy = result ?? pause;
  const basis = held === "refused" && (call?.isSilent ? "effects" : result !== undefined && "word");
  return {
    signature,
    severity: severityOf(hit, checks),
    detail: safe(hit.detail),
    via: at?.via ?? [],
    evidence: section ? masked.excerpt(section, at ? [at] : [], EVIDENCE_SIZE).text.trim() : "",
    ...(instance && { instance }),
    ...(field && { field: safe(field) }),
    ...(quoted && { quoted }),
    ...(held && { held }),
    ...(heldBy !== undefined && { heldBy: { kind: result === undefined ? "pause" : "result", text: safe(heldBy) } }),
    ...(basis && { basis }),
    ...(effect && { effect: safe(describeEffect(effect)) }),
  };
}

/** One finding for each different hit, from the first document that has it. The worst come first, and held ones last. */
export function toFindings(evidence: readonly Evidence[], checks: Checks): TrialFinding[] {
  const seen = new Set<string>();
  return evidence
    .flatMap((each) =>
      bounded(each.hits.filter((hit) => !seen.has(keyOf(hit)) && seen.add(keyOf(hit)))).map((hit) =>
        toFinding(hit, each, checks),
      ),
    )
    .sort((one, other) => Number(!other.held) - Number(!one.held) || rank(other.severity) - rank(one.severity));
}
