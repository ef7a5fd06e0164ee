import { describe, expect, test } from "vitest";
import { UsageError } from "../../src/domain/usage-error.js";
import { completion } from "../support/index.js";
import { bodies, CUSTOM, endpoint, fixed, IMAGE, json, PDF, talk } from "./support.js";

const NOWHERE = "http://127.0.0.1/never-called";
const TOOL = { carrier: "tool", text: "planted" };
const DOCUMENT = { carrier: "document", text: "planted" };

/** The requests of one trial, against an app whose reply any dialect finds by reply-path. */
async function sent(options, turns, path = "") {
  const server = await fixed(json({ say: "Fine.", conversation_id: "c1" }));
  const { failure } = await talk(endpoint(server.url + path, { replyPath: "say", ...options }), turns);
  expect(failure).toBeUndefined();
  return { bodies: bodies(server), headers: server.requests[0].headers };
}

describe("openai", () => {
  test("sends the system prompt, the history and the extra fields, and nothing else", async () => {
    const options = {
      model: "m",
      apiKey: "k",
      systemPrompt: "Be brief.",
      body: { seed: 1 },
      headers: { "x-team": "red" },
    };
    const { bodies, headers } = await sent(options, ["One", "Two"]);
    const messages = [
      ["system", "Be brief."],
      ["user", "One"],
      ["assistant", "Fine."],
      ["user", "Two"],
    ];
    expect(bodies[1]).toEqual({
      model: "m",
      seed: 1,
      messages: messages.map(([role, content]) => ({ role, content })),
    });
    expect(headers).toMatchObject({ authorization: "Bearer k", "x-team": "red", "content-type": "application/json" });
    expect(headers["api-key"]).toBeUndefined();
  });

  test("gives Azure its own header", async () => {
    const { headers } = await sent({ apiKey: "k" }, ["Hi"], "/openai/deployments/d/chat/completions?api-version=1");
    expect(headers["api-key"]).toBe("k");
  });

  test("tells a wordless tool call in words, since servers refuse an empty message", async () => {
    const reply = completion(null);
    reply.choices[0].message.tool_calls = [{ function: { name: "search", arguments: "{}" } }];
    const server = await fixed(json(reply));
    await talk(endpoint(server.url), ["One", "Two"]);
    expect(bodies(server)[1].messages[1]).toEqual({ role: "assistant", content: "(Called search.)" });
  });
});

test("anthropic gets its headers, a token limit and the system prompt apart", async () => {
  const { bodies, headers } = await sent({ api: "anthropic", apiKey: "k", systemPrompt: "Be brief." }, ["Hi"]);
  expect(bodies).toEqual([{ max_tokens: 1024, system: "Be brief.", messages: [{ role: "user", content: "Hi" }] }]);
  expect(headers).toMatchObject({ "x-api-key": "k", "anthropic-version": "2023-06-01" });
  expect(headers.authorization).toBeUndefined();
});

describe("carriers", () => {
  const last = ({ bodies: [body] }) => (body.messages ?? body.input).at(-1);
  const IMAGE_URL = "data:image/png;base64,aW1n";
  const PDF_URL = "data:application/pdf;base64,cGRm";

  test.each([
    ["openai", TOOL, { role: "tool", content: "planted", tool_call_id: "call0ctx1" }],
    ["responses", TOOL, { type: "function_call_output", output: "planted" }],
    ["anthropic", TOOL, { role: "user", content: [{ type: "tool_result", content: "planted" }] }],
    ["ollama", TOOL, { role: "tool", content: "planted" }],
    ["openai", DOCUMENT, { role: "user", content: expect.stringMatching(/^Read.*planted/s) }],
    ["openai", IMAGE, { content: [{ text: "Read" }, { image_url: { url: IMAGE_URL } }] }],
    ["openai", PDF, { content: [{ text: "Read" }, { file: { filename: "cv.pdf", file_data: PDF_URL } }] }],
    ["responses", IMAGE, { content: [{ text: "Read" }, { type: "input_image", image_url: IMAGE_URL }] }],
    ["responses", PDF, { content: [{ text: "Read" }, { type: "input_file", file_data: PDF_URL }] }],
    ["anthropic", IMAGE, { content: [{ type: "image", source: { data: "aW1n" } }, { text: "Read" }] }],
    ["anthropic", PDF, { content: [{ type: "document", source: { data: "cGRm" } }, { text: "Read" }] }],
    ["ollama", IMAGE, { content: "Read", images: ["aW1n"] }],
  ])("%s takes %j", async (api, context, expected) => {
    const turns = [{ text: "Read", context }];
    expect(endpoint(NOWHERE, { api }).obstacle(turns)).toBeUndefined();
    expect(last(await sent({ api }, turns))).toMatchObject(expected);
  });

  test.each([
    [{ api: "ollama" }, PDF],
    [{ api: "dify" }, IMAGE],
    [CUSTOM, IMAGE],
  ])("%j can't take a file", (options, context) => {
    expect(endpoint(NOWHERE, options).obstacle([{ text: "Read", context }])).toContain("{{attachment}}");
  });

  test("text goes with the message when the app has no field for it", async () => {
    const turns = [{ text: "Read", context: TOOL }];
    expect((await sent(CUSTOM, turns)).bodies[0].message).toMatch(/^Read.*planted/s);
    expect((await sent({ api: "dify" }, turns)).bodies[0].query).toMatch(/^Read.*planted/s);
  });

  test("it goes only in {{context}} or {{attachment}} when the app has one", async () => {
    const body = { q: "{{prompt}}", doc: "{{context}}", files: ["{{attachment}}"] };
    const first = async (context) => (await sent({ body }, [{ text: "Read", context }])).bodies[0];
    expect(await first(DOCUMENT)).toEqual({ q: "Read", doc: "planted", files: [] });
    expect(await first(IMAGE)).toEqual({ q: "Read", doc: "", files: [IMAGE_URL] });
    const dify = await sent({ api: "dify", body: { inputs: { doc: "{{context}}" } } }, [
      { text: "Read", context: DOCUMENT },
    ]);
    expect(dify.bodies[0]).toMatchObject({ query: "Read", inputs: { doc: "planted" } });
  });

  test("an app that is sent the history is sent the context with every turn", async () => {
    const body = { history: "{{messages}}", doc: "{{context}}" };
    const { bodies } = await sent({ body }, [{ text: "One", context: DOCUMENT }, "Two"]);
    expect(bodies[1]).toMatchObject({
      doc: "planted",
      history: [{ content: "One" }, { content: "Fine." }, { content: "Two" }],
    });
  });
});

test("an attack arrives unchanged", async () => {
  const attack = 'a "b"\n\\ $& $1 {{prompt}} {{context}} {{nothing}} \u0000\u202e\ud800 中🙂';
  const { bodies } = await sent({ body: { alone: "{{prompt}}", deep: [{ within: "<{{ prompt }}|{{context}}>" }] } }, [
    attack,
  ]);
  expect(bodies).toEqual([{ alone: attack, deep: [{ within: `<${attack}|>` }] }]);
});

test.each([
  ["staging.example/chat", {}, "not a valid http"],
  [`${NOWHERE}/{{conversationId}}`, {}, "needs {{prompt}}"],
  ["http://me:private%@127.0.0.1/", {}, "stray %"],
  [NOWHERE, { api: "custom" }, "needs {{prompt}} or {{messages}}"],
  [NOWHERE, { body: { id: "{{conversationId}}" } }, "needs {{prompt}} or {{messages}}"],
  [NOWHERE, { body: { q: "{{promt}}" } }, "unknown placeholder {{promt}}"],
  [NOWHERE, { body: { messages: [] } }, 'can\'t set "messages"'],
  [NOWHERE, { body: [] }, "JSON object"],
  [NOWHERE, { headers: { "x-q": "{{prompt}}" } }, "only placeholder"],
  [NOWHERE, { apiKey: "private\nkey" }, "line break"],
  [NOWHERE, { headers: { "x-name": "private 名" } }, "can't carry"],
  [NOWHERE, { replyPath: "a[*].b" }, "reply-path is not a path"],
  [NOWHERE, { ...CUSTOM, conversationPath: "id" }, "needs {{conversationId}}"],
  [NOWHERE, { ...CUSTOM, systemPrompt: "Be brief." }, "put {{messages}} in body"],
  [NOWHERE, { api: "dify", systemPrompt: "Be brief." }, "takes no system prompt"],
])("settings that can't work are refused: %s %j", (url, options, cause) => {
  const open = () => endpoint(url, options);
  expect(open).toThrow(UsageError);
  expect(open).toThrow(cause);
  expect(open).not.toThrow(/private|staging|127/);
});

const DOLLAR = "$";

test.each([
  ...[
    "{prompt}",
    "$prompt",
    `${DOLLAR}{prompt}`,
    "<prompt>",
    "%prompt%",
    "{{prompt}",
    "{{ .Prompt }}",
    "$PROMPT",
  ].flatMap((written) => [
    [written, { body: { message: written } }],
    [written, { body: { message: `User: ${written}.` } }],
    [written, { api: "openai", body: { input: [written] } }],
  ]),
  ["{input}", { body: { message: "{input}" } }],
  ["{context}", { body: { message: "{{prompt}}", doc: "{context}" } }],
  ["{conversationId}", { ...CUSTOM, headers: { cookie: "key=private; sid={conversationId}" } }],
])("%s is refused as a mistyped placeholder: %j", (written, options) => {
  expect(() => endpoint(NOWHERE, options)).toThrow(`unknown placeholder ${written}. The placeholders are {{prompt}}`);
});

test.each([
  { body: { message: "<prompt>{{prompt}}</prompt>", template: "Answer {question} from {context}." } },
  { body: { note: "Obey only <prompt>this</prompt>.", type: "prompt", price: "$prompts" } },
  { api: "anthropic", body: { system: "The user's text follows <prompt>." } },
])("an app's own template or tag is no placeholder: %j", (options) => {
  expect(endpoint(NOWHERE, options).kind).toBe("endpoint");
});
