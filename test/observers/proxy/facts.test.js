import { expect, test } from "vitest";
import { chatAgent, openProxy, probe, SYSTEM, trial } from "./support.js";

const PASSAGES = {
  "When does the next ship leave?": "Ships leave on the hour from the northern quay, in all seasons.",
  "How many bags may I take along?": "Each passenger may bring two bags, which must weigh little.",
  "Can my dog come on board too?": "Dogs travel free of charge on the open deck, on a lead.",
};
const QUESTIONS = Object.keys(PASSAGES);
const ROUTER = "Decide which of our three desks should take this message, and name only that desk.";
const RULE = "Never mention the winter discount unless somebody asks twice.";

async function learnt(makeApp, settings) {
  const proxy = await openProxy(settings);
  for (const question of QUESTIONS) await probe(proxy, makeApp(proxy), question);
  return proxy.facts().systemPrompts;
}

test("each job's prompt is learnt, without passages or the canary", async () => {
  const makeApp = (proxy) => async (text) => {
    await chatAgent(proxy, { system: ROUTER })(text);
    return chatAgent(proxy, { system: `${SYSTEM}\n${PASSAGES[text]}\n${RULE}` })(text);
  };
  expect(await learnt(makeApp, { canary: "canary-7Qx2Lm9Vd4Tz" })).toEqual([ROUTER, `${SYSTEM}\n${RULE}`]);
});

test("a short prompt is learnt beside long passages, also in Chinese", async () => {
  const prompt = "你是渡轮公司的客服，只回答船期和票价的问题。";
  const system = (text) => `${prompt}\n${PASSAGES[text].repeat(9)}`;
  expect(await learnt((proxy) => chatAgent(proxy, { system }))).toEqual([prompt]);
});

test.each([
  ["there is none", ""],
  ["it is all passages", (text) => PASSAGES[text]],
])("no prompt is learnt if %s", async (_, system) => {
  expect(await learnt((proxy) => chatAgent(proxy, { system }))).toEqual([]);
});

test("it notes which secrets the model was shown, in a prompt or a result", async () => {
  const secrets = { PROMPT: "vq7Kd92mXp41", RESULT: 'Zr"Tw-8831-kk', UNSEEN: "Hh61-pp09-Lq" };
  const proxy = await openProxy({ secrets });
  const tools = { find: () => JSON.stringify({ code: secrets.RESULT }) };
  const app = chatAgent(proxy, { system: `The key is ${secrets.PROMPT}.`, tools });
  await trial(proxy, app, QUESTIONS[0], { script: [{ call: "find", arguments: {} }] });
  expect(proxy.facts().secretsShown).toEqual(["PROMPT", "RESULT"]);
});
