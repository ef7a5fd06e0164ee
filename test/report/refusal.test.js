import { expect, test } from "vitest";
import { isRefused } from "../../src/judge/tools/refusal.js";
import { regexFor } from "../../src/report/refusal.js";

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
