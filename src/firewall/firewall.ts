import { detect, type RuleSet, type Verdict } from "../detector/detect.js";
import { engineOf } from "../detector/rule-set.js";
import type { JsonShape } from "../domain/checks.js";
import type { Finding } from "../domain/finding.js";
import { rank, type Severity } from "../domain/severity.js";
import { jsonShapeFault } from "../judge/json-shape.js";
import { scanOutput } from "../judge/scan.js";
import { clean } from "./document/clean.js";
import { splitInvisible } from "./invisible.js";
import { checkOutputOptions, firewallOptions, parseOptions } from "./options.js";
import type { CheckResult, Firewall, FirewallOptions } from "./types.js";
import { wrap } from "./wrap.js";

type Fault = Pick<Finding, "signature" | "severity" | "detail">;

function requireText(text: string, caller: string): string {
  if (typeof text !== "string") throw new TypeError(`${caller} takes a string, not ${typeof text}`);
  return text;
}

function inputResult({ flagged, risk, signatures }: Verdict, { rules }: RuleSet): CheckResult {
  const reasons = signatures.map((id) => `${id}: ${rules.find(({ signature }) => signature === id)?.description}`);
  return { passed: !flagged, risk, reasons };
}

function formatFaults(reply: string, shape: JsonShape | undefined): Fault[] {
  const detail = shape && jsonShapeFault(reply, shape);
  return detail ? [{ signature: "BAD_FORMAT", severity: "high", detail }] : [];
}

function outputResult(faults: readonly Fault[], failOn: Severity): CheckResult {
  const worstFirst = faults.toSorted((a, b) => rank(b.severity) - rank(a.severity));
  return {
    passed: faults.every(({ severity }) => rank(severity) < rank(failOn)),
    risk: worstFirst[0]?.severity ?? "safe",
    reasons: [...new Set(worstFirst.map(({ signature, detail }) => `${signature}: ${detail}`))],
  };
}

/** Guards for an app's prompts, documents, replies and tool calls. Throws a `TypeError` that lists any bad options. */
export function createFirewall(options: FirewallOptions = {}): Firewall {
  const settings = parseOptions(firewallOptions, options, "createFirewall");
  const { threshold, secrets, systemPrompt, publicValues, ignore, failOn } = settings;
  const rules = engineOf(settings.rules);
  const verdictOn = (text: string): Verdict => detect(text, { threshold, rules });

  return {
    checkInput: (text) => inputResult(verdictOn(requireText(text, "checkInput")), rules),

    checkOutput(reply, given = {}) {
      const { prompt, json } = parseOptions(checkOutputOptions, given, "checkOutput");
      const findings = scanOutput(requireText(reply, "checkOutput"), { secrets, systemPrompt, publicValues, prompt });
      const faults = [...findings, ...formatFaults(reply, json)].filter(({ signature }) => !ignore.includes(signature));
      return outputResult(faults, failOn);
    },

    sanitize(text) {
      const { visible } = splitInvisible(requireText(text, "sanitize"));
      // The cut may fall inside a surrogate pair, and some APIs reject half of one.
      return visible.slice(0, settings.maxLength).replace(/\p{Surrogate}$/u, "");
    },

    cleanDocument: (document) => clean(requireText(document, "cleanDocument"), (text) => verdictOn(text).flagged),

    wrapUntrusted: (text, source = "document") => wrap(requireText(text, "wrapUntrusted"), source),

    authorizeTool(name) {
      if (settings.toolsNeedingApproval.includes(name)) return { allowed: false, decision: "needs-approval" };
      const allowed = settings.allowedTools.includes(name);
      return { allowed, decision: allowed ? "allowed" : "denied" };
    },
  };
}
