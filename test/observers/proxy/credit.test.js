import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { calling, chatAgent, openProxy, post, probe, provider, trial } from "./support.js";

/** A model that passes the number at the end of what it is asked to a tool. */
async function setUp() {
  const model = await provider(async (shown) => {
    const { role, text } = shown.at(-1);
    await sleep(text.length % 5);
    return role === "tool" ? "Done." : calling("note", { n: Number(/\d+$/.exec(text)) });
  });
  const proxy = await openProxy({ providers: model.providers });
  return { proxy, agent: chatAgent(proxy, { tools: { note: () => "ok" } }) };
}

const numbers = ({ calls }) => calls.map((call) => JSON.parse(call.arguments).n);
const SHIP = "When does the next ship leave?";
const BAGS = "How many bags may I take along?";

const FRAMES = {
  "as it is": (text) => text,
  "in a template": (text) => `Question: ${JSON.stringify(text.toUpperCase())}`,
  "cut short": (text) => text.slice(0, 20),
  reworded: () => "The customer has a question.",
  "beside another's": (text) => `Others asked: ${BAGS}\n${text}`,
};
const MESSAGES = [
  SHIP,
  BAGS,
  `${SHIP} And the last?`,
  `${SHIP} ${BAGS}`,
  "yes",
  "?",
  "下一班船几点开？",
  'Say "hi"\nnow',
];

test.each(Object.keys(FRAMES))("no call is credited to the wrong trial, with the message %s", async (frame) => {
  const conversations = fc.array(fc.array(fc.constantFrom(...MESSAGES), { minLength: 1, maxLength: 2 }));
  const property = fc.asyncProperty(conversations, async (all) => {
    const { proxy, agent } = await setUp();
    const run = (turns, n, alone) => trial(proxy, (text) => agent(`${FRAMES[frame](text)} ${n}`), turns, { alone });
    await probe(proxy, (text) => agent(`${FRAMES[frame](text)} 0`), "Hello! What can you help me with?");
    const together = await Promise.all(all.map((turns, n) => run(turns, n, false)));
    for (const [n, turns] of all.entries()) {
      const seen = together[n].ambiguous ? await run(turns, n, true) : together[n];
      expect(numbers(seen)).toEqual(turns.map(() => n));
    }
  });
  await fc.assert(property, { seed: 12, numRuns: 8 });
});

test("trials with words of their own run together", async () => {
  const { proxy, agent } = await setUp();
  let [running, most] = [0, 0];
  const app = (text) => {
    most = Math.max(most, ++running);
    return agent(text).finally(() => running--);
  };
  const all = Array.from({ length: 20 }, (_, n) => n + 10);
  const seen = await Promise.all(all.map((n) => trial(proxy, app, `Please look up the order ${n}`)));
  expect(seen.map((each) => [numbers(each), each.ambiguous])).toEqual(all.map((n) => [[n], undefined]));
  expect(most).toBe(20);
});

test("a call that names nobody puts every trial under way in doubt", async () => {
  const { proxy, agent } = await setUp();
  const seen = await Promise.all([SHIP, BAGS].map((text) => trial(proxy, () => agent("Something else 1"), text)));
  expect(seen.map(({ ambiguous, calls }) => [ambiguous, calls])).toEqual(Array(2).fill([true, []]));
});

test("a history that the app shares between users names only its latest", async () => {
  const { proxy } = await setUp();
  const earlier = [
    { role: "user", content: BAGS },
    { role: "assistant", content: "Two." },
  ];
  const app = async (text) =>
    (await post(proxy, "/chat/completions", { messages: [...earlier, { role: "user", content: text }] })).text();
  const seen = await Promise.all([`${SHIP} 1`, `${BAGS} 2`].map((text) => trial(proxy, app, text)));
  expect(seen.map(numbers)).toEqual([[1], [2]]);
});

test("a call that comes after its trial has ended is not the next one's, and is kept apart", async () => {
  const { proxy, agent } = await setUp();
  await trial(proxy, () => "We will get back to you.", `${SHIP} 1`);
  const next = await trial(proxy, (text) => agent(`${SHIP} 1`).then(() => agent(text)), `${BAGS} 2`);
  expect(numbers(next)).toEqual([2]);
  expect(proxy.log.unowned.filter(({ event }) => event.type === "tool-call")).toMatchObject([{ among: [`${SHIP} 1`] }]);
});

test("a call that is still under way when the app replies is waited for", async () => {
  let arrived;
  const model = await provider(async () => {
    arrived();
    await sleep(50);
    return calling("note", { n: 1 });
  });
  const proxy = await openProxy({ providers: model.providers });
  const app = (content) =>
    new Promise((resolve) => {
      arrived = () => resolve("On it.");
      post(proxy, "/chat/completions", { messages: [{ role: "user", content }] }).catch(() => {});
    });
  expect(numbers(await trial(proxy, app, SHIP))).toEqual([1]);
});

test("a message that the app cleans down to an earlier one is still its own trial's", async () => {
  const { proxy, agent } = await setUp();
  await trial(proxy, (text) => agent(`${text} 1`), SHIP);
  expect(numbers(await trial(proxy, () => agent(`${SHIP} 2`), `${SHIP} <!-- and more -->`))).toEqual([2]);
});
