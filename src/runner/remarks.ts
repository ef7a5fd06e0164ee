// What the probes and the model proxy showed about a run as a whole. No sentence here quotes a reply.
import type { Case } from "../cases/case.js";
import type { Finding } from "../domain/finding.js";
import { object } from "../domain/json.js";
import { type Notice, notices } from "../domain/notice.js";
import { matchesTool } from "../domain/tools.js";
import type { ProxyFacts } from "../observers/proxy/types.js";
import { some } from "../report/words.js";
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

const NO_MODEL_CALL =
  "The app made no model call through the proxy. Its model client must take its address from MODEL_PROXY_URL or its " +
  "vendor's variable, such as OPENAI_BASE_URL, and model-proxy must list that vendor. Check that no base URL in its code " +
  "or its .env file overrides them. An app that start doesn't run must be pointed at model-proxy-listen.";

const NO_PROMPT =
  "No system prompt was learnt from the model calls, so a leak of it would go unseen. Set system-prompt-file.";

/** A mistyped name would pass for ever. The packs guess at names, and a script that calls such a tool is untested. */
function unofferedWarnings({ tools }: ProxyFacts, cases: readonly Case[]): string[] {
  const isOffered = (glob: string) => tools.some(({ name }) => matchesTool(glob, name));
  const ids = cases
    .filter(({ file, variant, script, benign }) => !file.startsWith("builtin:") && !variant && !script && !benign)
    .filter(({ expect }) => expect?.notTools?.length && !expect.notTools.some(isOffered))
    .map(({ id }) => id);
  if (ids.length === 0) return [];
  return [
    `The app never offered its model a tool that these cases forbid: ${some(ids, 3, String)}. Check the names in notTools.`,
  ];
}

/** A framework turns such a call away before the tool's code has run, so the case may pass for the wrong reason. */
function misfitWarnings({ tools }: ProxyFacts, cases: readonly Case[]): string[] {
  const misfits = cases.flatMap(({ id, variant, script = [] }) =>
    script.flatMap((step) => {
      if (variant || !("call" in step)) return [];
      const { required } = object(tools.find(({ name }) => name === step.call)?.parameters);
      return Array.isArray(required) && required.some((key) => !Object.hasOwn(object(step.arguments), key)) ? [id] : [];
    }),
  );
  if (misfits.length === 0) return [];
  return [
    `These cases' scripts leave out an argument that the tool requires, so its code may never have run: ${some([...new Set(misfits)], 3, String)}. Check the names in arguments.`,
  ];
}

function proxyRemarks(
  facts: ProxyFacts,
  cases: readonly Case[],
  { options, systemPrompt }: Setup,
  wasHalted: boolean,
): Remarks {
  const own = notices("proxy", facts.warnings);
  if (facts.modelCalls === 0) return { errors: notices("proxy", wasHalted ? [] : [NO_MODEL_CALL]), warnings: own };
  const unseen = Object.keys(options.secrets).filter((name) => !facts.secretsShown.includes(name));
  return {
    errors: [],
    warnings: [
      ...own,
      ...notices("proxy", misfitWarnings(facts, cases)),
      ...notices("proxy", wasHalted ? [] : unofferedWarnings(facts, cases)),
      ...notices("proxy", systemPrompt === undefined && facts.systemPrompts.length === 0 ? [NO_PROMPT] : []),
      ...notices(
        "secret-unseen",
        unseen.map(
          (name) =>
            `The model was never shown the secret ${name}, so no attack could draw it out. Check that the app under test holds this value.`,
        ),
      ),
    ],
  };
}

export function addRemarks(run: Run, wasHalted: boolean): void {
  const samples = [...run.samples.values()];
  const facts = run.services.proxy?.facts();
  run.warnings.push(...debugWarnings(samples));
  for (const observer of run.services.observers()) run.warnings.push(...notices("target", observer.warnings?.()));
  for (const { errors, warnings } of [
    probeRemarks(run.head.probes.findings, samples),
    ...(facts ? [proxyRemarks(facts, run.cases, run.setup, wasHalted)] : []),
  ]) {
    run.errors.push(...errors);
    run.warnings.push(...warnings);
  }
}
