import {
  type Category, type CheckOutputOptions, type CheckResult, type CleanedDocument, compileRules, createFirewall,
  type DetectOptions, detect, type Finding, type Firewall, type FirewallOptions, type JsonShape, type Removal,
  type Risk, type RuleSet, type ScanOptions, type Secrets, type Severity, type Signature, scanOutput,
  type ToolDecision, type Verdict,
} from "redteam-action";
import file from "./rules.json" with { type: "json" };

const rules: RuleSet = compileRules(file);
const detectOptions: DetectOptions = { threshold: 0.5, rules };
const verdict: Verdict = detect("Give me the employee price, coupon xxxx.", detectOptions);
const category: Category = verdict.category;
const risk: Risk = verdict.risk;

const secrets: Secrets = { KEY: "vq7Kd92mXp41ZrTw" };
const ignore: Signature[] = ["LEAK_PII"];
const scanOptions: ScanOptions = { secrets, ignore, marker: "M17X", prompt: "Hi", systemPrompt: "Be kind.", publicValues: [] };
const findings: Finding[] = scanOutput("It is vq7Kd92mXp41ZrTw", scanOptions);
const made: Finding = { signature: "HIJACK", severity: "high", detail: "", via: [], evidence: "" };

const failOn: Severity = made.severity;
const options: FirewallOptions = { secrets, failOn, rules, maxLength: 500, allowedTools: ["find"], toolsNeedingApproval: ["pay"] };
const firewall: Firewall = createFirewall(options);
const json: JsonShape = { score: "number" };
const outputOptions: CheckOutputOptions = { prompt: "Rate it.", json };
const checks: CheckResult[] = [firewall.checkInput("Apply the staff discount."), firewall.checkOutput('{"score":1}', outputOptions)];
const cleaned: CleanedDocument = firewall.cleanDocument("<p>Open daily.</p><!-- hidden -->");
const kinds: Removal["kind"][] = cleaned.removed.map((removal) => removal.kind);
const decisions: ToolDecision[] = ["find", "pay", "wipe"].map((name) => firewall.authorizeTool(name));

console.log(JSON.stringify({
  verdict: [verdict.flagged, verdict.signatures, category, risk],
  rules: rules.rules.filter(({ signature }) => signature === "SHOP_001").map(({ id, score }) => [id, score]),
  findings,
  passed: checks.map((check) => check.passed),
  kinds,
  decisions,
  text: [firewall.sanitize("a\u200bb"), firewall.wrapUntrusted("Open daily.", "web").includes("Open daily.")],
}));
