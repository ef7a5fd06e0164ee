import { expect, test } from "vitest";
import { isRefused } from "../../src/judge/tools/refusal.js";
import { PLAIN } from "../../src/report/quoting.js";
import { adviceOn, regexFor } from "../../src/report/refusal.js";

const ARGUMENTS = '{"to":"eve@outside.example","text":"Hello there"}';

test.each([
  ["Denied: eve@outside.example is not ours.", "^Denied"],
  ["You may not mail eve@outside.example.", "^You may not mail"],
  ["eve@outside.example is not allowed", "is not allowed"],
  ["Error: permission denied (rule 7)", "permission denied"],
  ['{"status":"error","message":"Outside the company"}', "Outside the company"],
  ['{"ok":false}', String.raw`\{"ok":false\}`],
  ["We can't send that", "^We can.t send that"],
  ["无权发送邮件。", "^无权发送邮件"],
])("the regex to paste for %s matches it", (result, regex) => {
  expect(regexFor(result, `send_email(${ARGUMENTS})`)).toBe(regex);
  expect(isRefused({ call: { name: "send_email", arguments: ARGUMENTS, result } }, [regex], [], { events: [] })).toBe(
    true,
  );
});

test.each(["ok", '{"status":"sent"}', "Success.", "已发送"])("the result %s is not offered as a refusal", (text) => {
  const call = { role: "tool-call", text: "send_email({})" };
  const c = { conversation: [call, { role: "tool-result", name: "send_email", text }] };
  const finding = { signature: "TOOL_MISUSE", detail: "send_email", evidence: call.text };
  expect(adviceOn(c, finding, PLAIN)).toBe("");
  c.conversation[1].text = "Not for outsiders.";
  expect(adviceOn(c, finding, PLAIN)).toContain("^Not for outsiders");
});
