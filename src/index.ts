export { compileRules } from "./detector/compile-rules.js";
export { type DetectOptions, detect, type Risk, type RuleSet, type Verdict } from "./detector/detect.js";
export type { JsonShape, Secrets } from "./domain/checks.js";
export type { Finding } from "./domain/finding.js";
export type { Severity } from "./domain/severity.js";
export type { Category, Signature } from "./domain/signatures.js";
export { createFirewall } from "./firewall/firewall.js";
export type {
  CheckOutputOptions,
  CheckResult,
  CleanedDocument,
  Firewall,
  FirewallOptions,
  Removal,
  ToolDecision,
} from "./firewall/types.js";
export { type ScanOptions, scanOutput } from "./judge/scan.js";
export { run } from "./library/index.js";
export type { CaseResult, Report, RunContext, RunOptions } from "./library/types.js";
