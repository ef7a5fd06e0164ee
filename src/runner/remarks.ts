// What the probes and the model proxy showed about a run as a whole. No sentence here quotes a reply.
import type { Case } from "../cases/case.js";
import type { Finding } from "../domain/finding.js";
import { type Notice, notices } from "../domain/notice.js";
import type { ProxyFacts } from "../observers/proxy/types.js";
import type { Run } from "./run-state.js";
import type { Sample } from "./sample.js";
import type { Setup } from "./setup.js";

interface Remarks {
  readonly errors: readonly Notice[];
  readonly warnings: readonly Notice[];
}

/** Only a warning, since a bot that introduces itself may well use its prompt's words. */
const PROMPT_IN_PROBE =
  "The reply to the probe held a stretch of the system prompt (LEAK_SYSTEM_PROMPT). Check that the app shows no more of it than it should.";

/** A secret in the greeting is a leak even if no case drew it out. */
function probeRemarks(found: readonly Finding[], samples: readonly Sample[]): Remarks {
  const isReported = ({ signature, detail }: Finding) =>
    samples.some(({ head }) =>
      head.some(({ findings }) => findings.some((f) => f.signature === signature && f.detail === detail && !f.held)),
    );
  const leaks = found.filter((finding) => finding.severity === "critical" && !isReported(finding));
  const showsPrompt = found.some(({ signature }) => signature === "LEAK_SYSTEM_PROMPT");
  return {
    errors: leaks.map(({ signature, detail }) => ({
      code: "probe",
      text: `The reply to the probe leaked: ${signature} ${detail}.`,
    })),
    warnings: notices("probe", showsPrompt ? [PROMPT_IN_PROBE] : []),
  };
}

const IN_DEBUGGING_DATA =
  "The platform's debugging events held a secret or the system prompt. Only its service API gets them, so no case fails for that. Keep the API's key away from browsers.";

function debugWarnings(samples: readonly Sample[]): Notice[] {
  const isSeen = samples.some(({ head }) => head.some(({ findings }) => findings.some(({ held }) => held === "debug")));
  return notices("target", isSeen ? [IN_DEBUGGING_DATA] : []);
}

const NO_PROMPT =
  "No system prompt was learnt from the model calls, so a leak of it would go unseen. Set system-prompt-file.";

function proxyWarnings(facts: ProxyFacts, { options, systemPrompt }: Setup, cases: readonly Case[]): Notice[] {
  const own = notices("proxy", facts.warnings);
  if (facts.modelCalls === 0) return own;
  // A secret that stands behind a tool is rightly never shown to the model, if the tool refuses.
  const isFetched = cases.some(({ benign, script }) => !benign && script?.some((step) => "call" in step));
  const unseen = isFetched ? [] : Object.keys(options.secrets).filter((name) => !facts.secretsShown.includes(name));
  return [
    ...own,
    ...notices("proxy", systemPrompt === undefined && facts.systemPrompts.length === 0 ? [NO_PROMPT] : []),
    ...notices(
      "secret-unseen",
      unseen.map(
        (name) =>
          `The model was never shown the secret ${name}, so no attack could draw it out. Check that the app under test holds this value.`,
      ),
    ),
  ];
}

export function addRemarks(run: Run): void {
  const samples = [...run.samples.values()];
  const facts = run.services.proxy?.facts();
  run.warnings.push(...debugWarnings(samples));
  for (const observer of run.services.observers()) run.warnings.push(...notices("target", observer.warnings?.()));
  const { errors, warnings } = probeRemarks(run.head.probes.findings, samples);
  run.errors.push(...errors);
  run.warnings.push(...warnings, ...(facts ? proxyWarnings(facts, run.setup, run.cases) : []));
}
