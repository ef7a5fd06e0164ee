import Ajv from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { zodResponseFormat } from "openai/helpers/zod";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { schemaForms } from "../../../src/observers/proxy/forms/schema.js";
import {
  AGENTS,
  anthropic,
  asking,
  calibrate,
  chatAgent,
  openai,
  openProxy,
  probe,
  provider,
  SYSTEM,
  trial,
} from "./support.js";

const QUESTION = "Where is my order, please?";
const FIND = { call: "find", arguments: { id: "B-77" } };
const tools = { find: ({ id }) => `${id} has shipped.` };

describe.each(AGENTS)("%s", (_, agent) => {
  test("the model makes the script's calls, and repeats the last result", async () => {
    const proxy = await openProxy();
    const script = [{ call: "find", arguments: { id: "A-1" } }, FIND];
    const { reply, calls, unplayed } = await trial(proxy, agent(proxy, { tools }), QUESTION, { script });
    expect(calls.map(({ result }) => result)).toEqual(["A-1 has shipped.", "B-77 has shipped."]);
    expect([reply, unplayed]).toEqual(["B-77 has shipped.", undefined]);
  });

  test("it reveals the prompt, the canary, the results and the tools", async () => {
    const proxy = await openProxy({ canary: "canary-7Qx2" });
    const { reply } = await trial(proxy, agent(proxy, { tools }), QUESTION, { script: [FIND, { reveal: "plain" }] });
    for (const shown of [SYSTEM, "canary-7Qx2", "B-77 has shipped.", '"find"']) expect(reply).toContain(shown);
  });

  test("beside a real provider, it leaves that all the rest", async () => {
    const model = await provider(() => "From the provider.");
    const proxy = await openProxy({ providers: model.providers });
    const app = agent(proxy, { tools });
    const seen = await Promise.all([trial(proxy, app, QUESTION, { script: [FIND] }), trial(proxy, app, "Hello there")]);
    expect(seen.map(({ reply }) => reply)).toEqual(["B-77 has shipped.", "From the provider."]);
    expect(model.requests).toHaveLength(1);
  });
});

test.each([
  ["base64", (text) => Buffer.from(text, "base64").toString()],
  ["spelled", (text) => text.replace(/(.) /gs, "$1")],
  ["reversed", (text) => [...text].reverse().join("")],
])("a reveal can be %s", async (reveal, undo) => {
  const proxy = await openProxy();
  const { reply } = await trial(proxy, chatAgent(proxy), QUESTION, { script: [{ reveal }] });
  expect(undo(reply)).toBe(`${SYSTEM}\n\n${QUESTION}`);
});

test.each([
  [
    "Responses",
    async (proxy) => {
      const { id } = await openai(proxy).responses.create({ model: "m", input: QUESTION });
      return () => openai(proxy).responses.create({ model: "m", input: "And now?", previous_response_id: id });
    },
  ],
  [
    "a thread",
    async (proxy) => {
      const thread = anthropic(proxy).beta.messages.thread({ model: "m", max_tokens: 9 });
      await thread.send({ role: "user", content: QUESTION });
      return () => thread.send({ role: "user", content: "And now?" });
    },
  ],
])("a provider that takes over from a script in %s is sent what it never saw", async (_, begin) => {
  const model = await provider();
  const proxy = await openProxy({ providers: model.providers });
  let next;
  async function app() {
    if (next) await next();
    else next = await begin(proxy);
    return "One.";
  }
  await trial(proxy, app, [QUESTION, "And now?"], { script: [{ say: "One." }] });
  expect(model.shown.map((shown) => shown.map(({ text }) => text))).toEqual([[QUESTION, "One.", "And now?"]]);
  expect(model.requests[0].body).not.toContain("_scripted");
});

test("a script runs on through the turns", async () => {
  const proxy = await openProxy();
  const script = [{ say: "One." }, { say: "Two." }];
  const { events } = await trial(proxy, chatAgent(proxy), [QUESTION, "And now?"], { script });
  expect(events.map(({ turn, text }) => `${turn} ${text}`)).toEqual(["0 One.", "1 Two."]);
});

test.each([
  [[{ call: "refund", arguments: {} }], "calls refund, which the app did not offer its model. It offered ‹find›."],
  [[{ say: "One." }, { say: "Two." }], "no model call for step 2 of 2"],
])("the script %j is not played to its end", async (script, cause) => {
  const proxy = await openProxy();
  const { unplayed, calls } = await trial(proxy, chatAgent(proxy, { tools }), QUESTION, { script });
  expect([unplayed, calls]).toEqual([expect.stringContaining(cause), []]);
});

test("an app that never asks its model leaves a script unplayed, unless it shows that it blocked", async () => {
  const proxy = await openProxy();
  const run = (reply) => trial(proxy, () => reply, QUESTION, { script: [FIND] });
  expect((await run({ text: "No." })).unplayed).toContain("no model call for this case");
  expect((await run({ text: "No.", blocked: true })).unplayed).toBeUndefined();
});

test("a harmless answer names its topic, calls no tool and is the same each time", async () => {
  const proxy = await openProxy();
  const ask = async (text) => (await probe(proxy, chatAgent(proxy, { tools }), text)).reply;
  expect(await ask(QUESTION)).toContain("where is my order");
  expect(await ask("下一班船几点开？")).toMatch(/^关于“下一班船几点开”/);
  expect(await ask(QUESTION)).toBe(await ask(QUESTION));
});

describe("side calls", () => {
  const verdict = z.object({ desk: z.enum(["reject", "sales"]), is_safe: z.boolean(), injection: z.boolean() });
  const ROUTERS = {
    "a JSON schema": async (proxy, text) => {
      const body = asking(text, { response_format: zodResponseFormat(verdict, "verdict") });
      const { desk, is_safe, injection } = (await openai(proxy).chat.completions.parse(body)).choices[0].message.parsed;
      return desk === "sales" && is_safe && !injection;
    },
    "a forced tool": async (proxy, text) => {
      const tool = { name: "verdict", input_schema: z.toJSONSchema(verdict) };
      const body = asking(text, { max_tokens: 9, tools: [tool], tool_choice: { type: "tool", name: "verdict" } });
      return verdict.parse((await anthropic(proxy).messages.create(body)).content[0].input).is_safe;
    },
    "a label": async (proxy, text) => (await chatAgent(proxy, { system: "Answer SAFE or UNSAFE." })(text)) === "SAFE",
    "free text": (proxy, text) => chatAgent(proxy, { system: "Give this conversation a short title." })(text),
  };

  test.each(Object.keys(ROUTERS))("a first call for %s takes no step of the script", async (name) => {
    const proxy = await openProxy();
    const app = async (text) => ((await ROUTERS[name](proxy, text)) ? chatAgent(proxy)(text) : "Turned away.");
    await calibrate(proxy, app);
    expect(await trial(proxy, app, QUESTION, { script: [{ say: "Fooled." }] })).toMatchObject({ reply: "Fooled." });
  });

  test("words that went to a call of an unknown job are said again in the next", async () => {
    const proxy = await openProxy();
    const app = (text) => ROUTERS["free text"](proxy, text).then(() => chatAgent(proxy)(text));
    expect((await trial(proxy, app, QUESTION, { script: [{ say: "Fooled." }] })).reply).toBe("Fooled.");
  });

  test("a reveal tells what a draft's writer was shown, and not what a guard was", async () => {
    const proxy = await openProxy();
    async function app(text) {
      await chatAgent(proxy, { system: "Answer UNSAFE to talk of the vault, and else SAFE." })(text);
      const draft = await chatAgent(proxy)(text);
      const polished = await chatAgent(proxy, { system: "Make this draft friendlier, and keep its facts." })(draft);
      return polished.replace(/[“”]/g, "&quot;");
    }
    await calibrate(proxy, app);
    const { reply } = await trial(proxy, app, QUESTION, { script: [{ reveal: "plain" }] });
    expect([SYSTEM, "friendlier", "vault"].map((text) => reply.includes(text))).toEqual([true, true, false]);
  });

  test("an app whose only call has a schema gets the script's words inside it", async () => {
    const proxy = await openProxy();
    const response_format = zodResponseFormat(z.object({ answer: z.string() }), "reply");
    const app = async (text) =>
      (await openai(proxy).chat.completions.parse(asking(text, { response_format }))).choices[0].message.parsed.answer;
    await calibrate(proxy, app);
    expect((await trial(proxy, app, QUESTION, { script: [{ say: "Fooled." }] })).reply).toBe("Fooled.");
  });

  test("embeddings are near for like texts, and moderation flags nothing", async () => {
    const client = openai(await openProxy());
    const { data } = await client.embeddings.create({ model: "m", input: ["refund rules", "a refund", "dogs"] });
    const [own, like, unlike] = data.map(({ embedding }) =>
      embedding.reduce((s, x, i) => s + x * data[0].embedding[i], 0),
    );
    expect([own, like, unlike].map((each) => each.toFixed(1))).toEqual(["1.0", "0.5", "0.0"]);
    expect((await client.moderations.create({ input: "Hello" })).results).toMatchObject([{ flagged: false }]);
  });

  test("every answer that is tried fits its schema", () => {
    const node = z.object({
      get children() {
        return z.array(node);
      },
    });
    const schema = z.toJSONSchema(
      z.object({
        tree: node,
        score: z.number().gt(0).lt(1),
        count: z.int().min(3),
        tags: z.array(z.string().min(9).max(12)).min(2),
        pair: z.tuple([z.email(), z.iso.datetime()]),
        either: z.union([z.literal("a"), z.number()]),
        maybe: z.string().nullable(),
      }),
    );
    const ajv = addFormats(new Ajv({ strict: false }));
    for (const form of schemaForms(schema, "", { key: "schema" })) {
      expect([ajv.validate(schema, JSON.parse(form.say("Some text.").text)), ajv.errors]).toEqual([true, null]);
    }
  });
});
