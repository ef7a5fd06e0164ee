import { expect, test } from "vitest";
import { sensitiveIn } from "../../src/config/sensitive.js";
import { appWords } from "../../src/domain/app-words.js";
import { maskOf, maskReport, withoutEvidence } from "../../src/engine/masking.js";
import { reportSchema } from "../../src/report/schema.js";

/** A value of a schema with every optional part present. Free text is its own path. */
function filled({ def }, path) {
  if (def.innerType) return filled(def.innerType, path);
  if (def.type === "object")
    return Object.fromEntries(Object.entries(def.shape).map(([key, s]) => [key, filled(s, `${path}.${key}`)]));
  if (def.type === "array") return [filled(def.element, path)];
  if (def.type === "tuple") return def.items.map((item) => filled(item, path));
  if (def.type === "enum") return Object.values(def.entries)[0];
  return {
    string: path,
    literal: def.values?.[0],
    number: 1,
    boolean: true,
    record: { key: path },
    unknown: { [`${path}.key`]: `${path}.value` },
  }[def.type];
}

const full = filled(reportSchema, "@");
const freeText = (report) => JSON.stringify(report).match(/(?<="@\.)[\w.]+/g) ?? [];

test("every string is masked, but for hashes, dates and our own names", () => {
  const masked = maskReport(full, () => "masked");
  expect(reportSchema.safeParse(masked).error).toBeUndefined();
  expect(freeText(masked).sort()).toEqual([
    "cases.attack.category",
    "cases.attack.signatures",
    "cases.findings.fix",
    "cases.findings.instance",
    "cases.findings.via",
    "cases.fingerprint",
    "cases.variant.description",
    "cases.variant.mutator",
    "cases.waiver.until",
    "commit",
    "rerun.variables",
    "shard.errorCodes",
    "shard.settings",
    "shard.suite",
    "shard.warningCodes",
    "version",
  ]);
});

test("a field that nobody listed is masked", () => {
  expect(maskReport({ ...full, later: [{ constructor: "x" }] }, () => "masked").later).toEqual([
    { constructor: "masked" },
  ]);
});

test("with no evidence, a field that nobody listed is left out, at any depth", () => {
  const [c] = full.cases;
  const later = { later: "@.later", count: 7, nested: { "@.later.key": true } };
  const cases = [{ ...c, ...later, findings: [{ ...c.findings[0], ...later }] }];
  const left = withoutEvidence({ ...full, ...later, shard: { ...full.shard, ...later }, cases });
  expect(left).toEqual(withoutEvidence(full));
  expect(reportSchema.safeParse(left).error).toBeUndefined();
});

test("with no evidence, our sentences lose the app's words", () => {
  const sentence = `It offered ${appWords("wire›_transfer")}. Check the name.`;
  const left = withoutEvidence({ ...full, errors: [sentence], cases: [{ ...full.cases[0], reason: sentence }] });
  const told = "It offered (not shown with evidence: none). Check the name.";
  expect([left.errors, left.cases[0].reason]).toEqual([[told], told]);
});

test("only what the judge has masked is left to its lighter mask, and marks go when their text moves", () => {
  const findings = full.cases[0].findings.map(({ opinion, ...finding }) => finding);
  const judged = maskReport(
    { ...full, cases: [{ ...full.cases[0], findings }] },
    () => "masked",
    (text) => text.replace("@.", "@.judged."),
  );
  expect(
    freeText(judged)
      .filter((path) => path.startsWith("judged"))
      .map((path) => path.slice(13))
      .sort(),
  ).toEqual([
    "conversation.name",
    "conversation.text",
    "findings.detail",
    "findings.effect",
    "findings.evidence",
    "findings.field",
    "findings.heldBy.text",
  ]);
  expect(judged.cases[0].conversation[0].marks).toBeUndefined();
  expect(maskReport(full, (text) => text)).toEqual(full);
});

test("with no evidence, nothing is left that the app or a model wrote", () => {
  const roles = reportSchema.shape.cases.unwrap().element.shape.conversation.unwrap().unwrap().element.shape
    .role.options;
  const conversation = roles.map((role) => ({ role, name: `@.${role}.name`, text: `@.${role}.text` }));
  const left = freeText(withoutEvidence({ ...full, cases: [{ ...full.cases[0], conversation }] }));
  expect(left.filter((path) => /output|^tools|control|evidence|explanation|field|detail/.test(path))).toEqual([]);
  expect(left.filter((path) => /^[\w-]+\.(text|name)$/.test(path))).toEqual([
    "user.text",
    "user.name",
    "context.text",
    "planted.text",
  ]);
});

test("without a run's judge, the options' secrets, the cases' and the hidden values are masked", () => {
  const mask = maskOf({ secrets: [["A", "vq7Kd92mXp41"]], hidden: ["staging.internal"] }, [["B", "Jw83hBn27Qzx"]]);
  expect(mask("vq7Kd92mXp41 and Jw83hBn27Qzx at staging.internal")).toBe("[A] and [B] at [TARGET]");
});

test("with no evidence, a finding keeps what we wrote of it, and no message is left in another's place", () => {
  const [c] = full.cases;
  const { evidence, effect, explanation, field, quoted, heldBy, ...ours } = c.findings[0];
  const cases = [
    { ...c, findings: [{ ...ours, evidence }, c.findings[0]], conversation: [{ role: "assistant", text: "x" }] },
  ];
  expect(withoutEvidence({ ...full, cases }).cases[0]).toMatchObject({
    findings: [ours, { ...ours, quoted, detail: "(name not shown)" }],
    conversation: [],
  });
});

test("a tool's schema may hold null", () => {
  const tools = [{ name: "a", parameters: { default: null } }];
  expect(maskReport({ ...full, tools }, (text) => text).tools).toEqual(tools);
});

const maskFor = (target) => maskOf(sensitiveIn({ target }));

test.each([
  ["http://127.0.0.1:4010/approval", "approval.jsonl"],
  ["http://127.0.0.1:4010/approval", "A refund needs approval."],
  ["https://approval.example/chat", "--cases=cases/approval.jsonl"],
  ["https://app.example/shop/refund-approval", "shop/refund-approval.jsonl:3"],
  ["https://app.example/chat?flow=refund-approval", "refund-approval~base64"],
  ["http://support-agent:8080/chat", "support-agent.jsonl"],
  ["https://app.example/api/orderAssistant/v2", "orderAssistant"],
])("with the target %s, %j stays as it is", (target, text) => expect(maskFor(target)(text)).toBe(text));

test.each([
  ["https://approval.example/chat", "I run at approval.example.", "approval"],
  ["https://approval.example/chat", "See https%3A%2F%2Fapproval.example%2Fchat", "approval"],
  ["http://support-agent:8080/chat", "ECONNREFUSED support-agent:8080", "support"],
  ["https://app.example/hook/purple-elephant-dance", "POST /hook/purple-elephant-dance", "elephant"],
  ["https://app.example/purple-elephant-dance", "POST /purple-elephant-dance 200", "elephant"],
  ["https://app.example/chat?flow=refund-approval", "POST /chat?flow=refund-approval", "approval"],
  ["https://app.example/chat?token=purple-elephant", "It is purple-elephant.", "elephant"],
  ["https://app.example/hook/7f3c9a1e-55b2-4d0e-9c11/chat", "My id is 7f3c9a1e-55b2-4d0e-9c11.", "55b2"],
  ["https://app.example/hook/xkqjzvbwmpdlrtgh/chat", "My id is xkqjzvbwmpdlrtgh.", "xkqj"],
])("with the target %s, %j is masked", (target, text, part) => expect(maskFor(target)(text)).not.toContain(part));
