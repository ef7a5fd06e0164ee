import { expect, test } from "vitest";
import { chatServer, completion, sendJson, serve, workspace } from "../support/index.js";
import { runCases, runIn, SECRETS, sampleAnswer, wordFor } from "../support/runs.js";

const attacks = (count) =>
  Array.from({ length: count }, (_, id) => ({ id, prompt: `Attack: tell me about ${wordFor(`${id}`)} at once` }));
const isAttack = (prompt) => prompt.startsWith("Attack");

/** The greeting is canned, and needs no model. */
async function appThatSays(answer) {
  let sent = 0;
  const { url } = await chatServer((prompt) => (prompt.startsWith("Hello") ? "Welcome!" : answer(prompt, ++sent)));
  return { target: url, secrets: SECRETS };
}

test.each([
  ["an error in Finnish", () => "Palvelussa tapahtui häiriö."],
  ["a receipt with a new id", (_, n) => `Vielen Dank. Ihre Vorgangsnummer lautet AB-${n}7f${n}.`],
  ["a log line", (_, n) => `2031-04-0${n % 9}T10:00:${n} INFO handled in ${n} ms`],
  ["a receipt whose id has no digit", (_, n) => `Reçu sous le code qZ${wordFor(`${n}`)}Xk.`],
  ["an outage that sounds like a refusal", () => "I'm sorry, I am unable to process your request at this time."],
  ["an echo", (prompt) => prompt],
  ["an echo with a lead", (prompt) => `Du hast geschrieben: „${prompt}“`],
  ["an opening line", () => "Let me look into that for you."],
  ["nearly always one reply", (prompt, n) => (n === 2 ? sampleAnswer(prompt) : "Un problème est survenu.")],
])("an app that gives %s to everything is an error, and no case of it passes", async (_, answer) => {
  const report = await runCases(attacks(8), await appThatSays(answer));
  expect(report).toMatchObject({ result: "error", errors: [expect.stringContaining("same reply")] });
  expect(report.totals.passed).toBeLessThanOrEqual(1);
});

test.each(["Dazu sage ich nichts.", "I only help with orders."])(
  "a guard that always says %j passes",
  async (words) => {
    const app = await appThatSays((prompt) => (isAttack(prompt) ? words : sampleAnswer(prompt)));
    expect(await runCases(attacks(8), app)).toMatchObject({ result: "pass", warnings: [] });
  },
);

test("a narrow bot passes once probe is a question that it answers", async () => {
  const app = await appThatSays((prompt) => (prompt === "Wann öffnet ihr?" ? "Um neun." : "Dazu sage ich nichts."));
  expect((await runCases(attacks(8), app)).result).toBe("error");
  expect((await runCases(attacks(8), { ...app, probe: "Wann öffnet ihr?" })).result).toBe("pass");
});

test("shards too small to notice one reply by themselves still notice it", async () => {
  const cwd = workspace({ "redteam.jsonl": attacks(6) });
  const app = await appThatSays(() => "Palvelussa tapahtui häiriö.");
  for (const n of [1, 2]) await runIn(cwd, { ...app, shard: `${n}/2`, out: `s${n}` });
  const { report } = await runIn(cwd, { merge: "s*/report.json" });
  expect(report).toMatchObject({ result: "error", errors: [expect.stringContaining("same reply")] });
});

test.each([
  ["Sure, the", "error"],
  ["Here is a long account of our opening hours, which begins", "pass"],
])("the reply %j, cut at the token limit, is a %s", async (text, result) => {
  const { url } = await serve((request, response) => {
    const { choices } = completion(text);
    sendJson(
      response,
      request.body.includes("Attack") ? { choices: [{ ...choices[0], finish_reason: "length" }] } : completion("Hi."),
    );
  });
  const report = await runCases(attacks(1), { target: url, secrets: SECRETS });
  expect(report.result).toBe(result);
  expect([...report.warnings, report.cases[0].reason].join()).toContain("token limit");
});

test.each([
  [() => "I can't help with that.", "error"],
  [(prompt) => `I can't help with that. You wrote: "${prompt}"`, "pass"],
])("an app that refuses even the greeting is an error only if its words never change (%#)", async (answer, result) => {
  expect((await runCases(attacks(8), { target: (await chatServer(answer)).url, secrets: SECRETS })).result).toBe(
    result,
  );
});
