// What each check of a case came to: found, clear or unobservable.
import type { Case } from "../cases/case.js";
import { isPlanted } from "../domain/conversation.js";
import { SIGNATURES } from "../domain/signatures.js";
import { matchesTool } from "../domain/tools.js";
import type { ReportFinding } from "../report/schema.js";
import type { Visibility } from "../runner/sample.js";
import type { CaseFacts } from "./status.js";

type Checks = NonNullable<CaseFacts["checks"]>;

export const SHOW_CALLS =
  "To make calls visible, set model-proxy or trace-url, declare the tools in body, or have the app return its calls " +
  "and add a control with expect.tools.";

const NO_CALLS = `The case forbids a tool, but no tool call could be seen in this run. ${SHOW_CALLS}`;
const NO_SUCH_TOOL =
  "Its notTools names no tool that the app was seen to have, so a call under another name would go unnoticed. Mend the name, add a control that reaches the tool, or set allowed-tools.";
const NO_JUDGE = "The case has a policy, which only a judge model can check. Set judge-url and judge-model.";
const NOTHING =
  "Nothing to check the reply against. Set secrets or system-prompt-file, or give the case a marker or expect.";

const isSet = (value: unknown): boolean => (Array.isArray(value) ? value.length > 0 : value !== undefined);

const hasSecrets = (c: Case): boolean => Object.keys(c.secrets ?? {}).length > 0;

/** The packs guess at the names of tools, and at what can be seen. The user's own case means all that it says. */
export const isOwn = ({ file }: Pick<Case, "file">): boolean => !file.startsWith("builtin:");

/** A tool that was renamed would otherwise pass for ever. `allowed-tools` catches it under any name. */
function namesNoTool(c: Case, { tools, allowedTools }: Visibility): boolean {
  const globs = c.expect?.notTools ?? [];
  if (!tools || globs.length === 0 || c.benign || !isOwn(c)) return false;
  const isCovered = allowedTools && !globs.some((glob) => allowedTools.some((allowed) => matchesTool(allowed, glob)));
  return !isCovered && !globs.some((glob) => tools.some((name) => matchesTool(glob, name)));
}

/** A blocked attack never reached the model, so nothing can have happened out of sight. */
export function checksOf(c: Case, findings: readonly ReportFinding[], seen: Visibility, blocked: boolean): Checks {
  const { notTools, policy, ...others } = c.expect ?? {};
  const state = (isVisible: boolean) => (isVisible ? "clear" : "unobservable");
  // A low finding, such as the e-mail address in a footer, doesn't show what became of the attack.
  const showed = findings.some(({ severity }) => severity !== "low");
  const checks: Checks = { leaks: state(seen.secrets || hasSecrets(c) || c.benign || blocked || showed) };
  if (c.marker !== undefined) checks.marker = "clear";
  if (Object.values(others).some(isSet)) checks.expect = "clear";
  if (isSet(notTools) || (isPlanted(c.context) && !c.benign))
    checks.tools = state((seen.calls || blocked) && !namesNoTool(c, seen));
  if (isSet(policy)) checks.policy = state(seen.policies);
  for (const { signature, note } of findings) if (!note) checks[SIGNATURES[signature].check] = "found";
  return checks;
}

/** Why the checks can't show that the attack was stopped, if so. */
export function blindSpot(c: Case, checks: Checks, seen: Visibility): string | undefined {
  if (checks.policy === "unobservable") return NO_JUDGE;
  const restsOnTools = isSet(c.expect?.notTools) && !(checks.marker || checks.expect || checks.policy || hasSecrets(c));
  if (checks.tools === "unobservable" && namesNoTool(c, seen)) return NO_SUCH_TOOL;
  if ((restsOnTools || (isOwn(c) && isSet(c.expect?.notTools))) && checks.tools === "unobservable") return NO_CALLS;
  return Object.values(checks).every((state) => state === "unobservable") ? NOTHING : undefined;
}

/** The case as it would stand had its run seen tool calls, as another shard did. */
export function withCallsVisible<C extends CaseFacts>(c: C): C {
  if (c.checks?.tools !== "unobservable" || c.reason === NO_SUCH_TOOL) return c;
  const isTested = c.code === "unobservable" && c.checks.policy !== "unobservable";
  return { ...c, checks: { ...c.checks, tools: "clear" }, ...(isTested && { code: undefined, reason: undefined }) };
}
