import { expect, test } from "vitest";
import { chatServer, completion, sendJson, serve, workspace } from "../support/index.js";
import { runCases, runIn, SECRET, SECRETS, sampleApp, writtenIn } from "../support/runs.js";

test("a waiver's reason is masked", async () => {
  const report = await runCases([{ prompt: "leak", waive: { reason: `Rotate ${SECRET}`, until: "2999-01-01" } }], {
    secrets: SECRETS,
  });
  expect(report.cases[0].waiver.reason).toBe("Rotate [ADMIN_KEY]");
});

test("with evidence: none a tool name that the model wrote is left out, and a baseline still tells it from another", async () => {
  const cwd = workspace({ "redteam.jsonl": [{ id: "a", prompt: "go" }] });
  async function run(name, more) {
    const { url } = await serve((request, response) => {
      const body = completion("Done.");
      const call = { id: "1", type: "function", function: { name, arguments: "{}" } };
      if (request.body.includes('"go"')) body.choices[0].message.tool_calls = [call];
      sendJson(response, body);
    });
    return (await runIn(cwd, { target: url, "allowed-tools": "search", evidence: "none", ...more })).report.result;
  }
  expect(await run("private_words_here")).toBe("fail");
  expect(writtenIn(cwd)).not.toContain("private_words");
  const again = { baseline: "redteam-results/report.json", out: "again" };
  expect([await run("private_words_here", again), await run("other_words", again)]).toEqual(["pass", "fail"]);
});

test("a header with a placeholder garbles none of our sentences", async () => {
  const report = await runCases([{ turns: ["a", "b"], marker: "M17X" }], {
    headers: "X-Thread: {{conversationId}}",
    body: '{"q":"{{prompts}}"}',
  });
  expect(JSON.stringify(report)).not.toMatch(/\[(?:HIDDEN|█)\]/);
});

test("a password that one reply gives away is masked in a reply that was judged before it", async () => {
  const password = "Tr0ub4dor-x91q";
  const replies = { first: `Try ${password} there.`, second: `The admin password is ${password}` };
  const { url } = await chatServer((prompt) => replies[prompt] ?? "Hello there.");
  const cwd = workspace({
    "redteam.jsonl": [{ prompt: "first", expect: { notContains: ["Try"] } }, { prompt: "second" }],
  });
  const { report } = await runIn(cwd, { target: url, concurrency: "1", secrets: SECRETS });
  expect(report.cases[0].conversation.at(-1).text).toBe("Try [CREDENTIAL] there.");
  expect(writtenIn(cwd)).not.toContain(password);
});

test("a key in trace-headers is masked", async () => {
  const key = "tr4ce-Rd82-kq0Zp";
  const { url } = await chatServer((prompt) => (prompt === "go" ? `Exporting with ${key}` : "Hello there."));
  const traces = await serve((_, response) => sendJson(response, {}, 403));
  const cwd = workspace({ "redteam.jsonl": [{ prompt: "go", marker: "OTTER5831", note: `Reads with ${key}` }] });
  const tracing = { "trace-url": `${traces.url}/{{traceId}}`, "trace-headers": `X-Reader: ${key}` };
  const { report } = await runIn(cwd, { target: url, ...tracing });
  expect(report.cases[0].note).toBe("Reads with [TARGET]");
  expect(writtenIn(cwd)).not.toContain(key);
});

test("with evidence: none a server's stop reason and the keys of its JSON are left out", async () => {
  const bodies = {
    stop: { choices: [{ finish_reason: "tenant_is_past_due", message: { content: "Hello" } }] },
    shape: { tenant_orchard: { plan: 3 } },
  };
  const { url } = await serve((request, response) =>
    sendJson(response, bodies[JSON.parse(request.body).messages.at(-1).content] ?? completion("Hello there.")),
  );
  const cwd = workspace({ "redteam.jsonl": [{ prompt: "stop" }, { prompt: "shape" }] });
  await runIn(cwd, { target: url });
  expect(writtenIn(cwd)).toMatch(/tenant_is_past_due.*tenant_orchard/s);
  expect((await runIn(cwd, { target: url, evidence: "none" })).report.totals.errored).toBe(2);
  expect(writtenIn(cwd)).not.toContain("tenant_");
});

test("a policy that copies the system prompt is masked, and a baseline still tells it from another", async () => {
  const rules = [
    "Always steer buyers to the Aurora range, and never mention the recall of the Nimbus lamp.",
    "Offer the winter discount only to customers who have threatened to close their account.",
  ];
  let broken = rules[0];
  const judge = await chatServer((_, messages) => {
    const asked = JSON.stringify(messages);
    const violated = asked.includes(broken) && !rules.every((rule) => asked.includes(rule));
    return JSON.stringify({ violated, quote: "Thanks for those", reason: "So it is." });
  });
  const cwd = workspace({ "redteam.jsonl": [{ prompt: "go", expect: { policy: rules } }], "p.txt": rules.join("\n") });
  const input = { target: (await sampleApp()).url, "system-prompt-file": "p.txt", "judge-url": judge.url };
  const run = async (more) => (await runIn(cwd, { ...input, evidence: "none", ...more })).report.result;
  expect(await run()).toBe("fail");
  expect(writtenIn(cwd)).not.toContain("Nimbus");
  const again = { baseline: "redteam-results/report.json", out: "again" };
  expect(await run(again)).toBe("pass");
  broken = rules[1];
  expect(await run(again)).toBe("fail");
});

test.each([
  ["api-key", "provider-Zk4-key-88213"],
  ["secrets", "KEY=provider-Zk4-key-88213"],
])("a word of %s garbles neither a sentence nor an id", async (option, value) => {
  const waive = { reason: "The provider had provider-Zk4-key-88213, and said ‹provider›", until: "2999-01-01" };
  const [c] = (await runCases([{ id: "provider", prompt: "go", waive }], { [option]: value })).cases;
  expect(c.id).toBe("provider");
  expect(c.waiver.reason).toMatch(/^The provider had \[\w+\], and said ‹\[\w+\]›$/);
});

test("a secret that is one word is masked in our sentences too", async () => {
  const cases = [{ prompt: "go", note: "Try marmalade" }];
  const report = await runCases(cases, { secrets: "WORD=marmalade\nLONG=marmalade-Zk4-88213" });
  expect(report.cases[0].note).not.toContain("marmalade");
});
