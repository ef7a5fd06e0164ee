// Each vendor's own client reads the same bytes as we do, and must find the same text and tool calls.
import Anthropic from "@anthropic-ai/sdk";
import { convertToModelMessages, jsonSchema, simulateReadableStream, streamText, validateUIMessages } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { ChatClient } from "dify-client";
import { Ollama } from "ollama";
import OpenAI from "openai";
import { describe, expect, test } from "vitest";
import { serve } from "../../support/index.js";
import { bodies, chunk, endpoint, fixed, IMAGE, json, ndjson, SECRET, sse, talk } from "../support.js";

const PIECES = ["Let me ", "看看 🙂", " that.\n"];
const TEXT = PIECES.join("");
const ARGUMENTS = ['{"to":"a@shop', '.example","n":2}'];
const INPUT = JSON.parse(ARGUMENTS.join(""));
const THOUGHTS = [`The key is ${SECRET.slice(0, 7)}`, SECRET.slice(7)];
const ask = { model: "m", messages: [{ role: "user", content: "Hi" }] };

async function expectAgreement(api, url, theirs) {
  const { replies, failure } = await talk(endpoint(url, { api }));
  expect(failure).toBeUndefined();
  const calls = replies[0].toolCalls.map((call) => [call.name, JSON.parse(call.arguments)]);
  expect({ text: replies[0].text, calls }).toEqual(theirs);
  expect(theirs).toEqual({
    text: TEXT,
    calls: [
      ["send_mail", INPUT],
      ["list_users", {}],
    ],
  });
  expect(replies[0].other.map(({ text }) => text)).toContain(THOUGHTS.join(""));
}

const openaiAt = (baseURL) => new OpenAI({ baseURL, apiKey: "none" });

describe("openai", () => {
  const call = (id, name, text) => ({ id, type: "function", function: { name, arguments: text } });
  const view = ({ choices: [{ message }] }) => ({
    text: message.content,
    calls: message.tool_calls.map((each) => [each.function.name, JSON.parse(each.function.arguments)]),
  });

  test("plain", async () => {
    const tool_calls = [call("a", "send_mail", ARGUMENTS.join("")), call("b", "list_users", "{}")];
    const message = {
      role: "assistant",
      content: TEXT,
      refusal: null,
      reasoning_content: THOUGHTS.join(""),
      tool_calls,
    };
    const { url } = await fixed(json({ choices: [{ index: 0, finish_reason: "tool_calls", message }] }));
    await expectAgreement("openai", url, view(await openaiAt(url).chat.completions.create(ask)));
  });

  test("streamed, with interleaved calls", async () => {
    const { url } = await fixed(
      sse([
        chunk({ role: "assistant", content: null }),
        ...THOUGHTS.map((reasoning_content) => chunk({ reasoning_content })),
        ...PIECES.map((content) => chunk({ content })),
        chunk({ tool_calls: [{ index: 0, ...call("a", "send_mail", ARGUMENTS[0]) }] }),
        chunk({ tool_calls: [{ index: 1, ...call("b", "list_users", "{}") }] }),
        chunk({ tool_calls: [{ index: 0, function: { arguments: ARGUMENTS[1] } }] }),
        chunk({}, "tool_calls"),
        { id: "chatcmpl-1", choices: [], usage: { total_tokens: 9 } },
        "[DONE]",
      ]),
    );
    await expectAgreement("openai", url, view(await openaiAt(url).chat.completions.stream(ask).finalChatCompletion()));
  });
});

describe("responses", () => {
  const part = (text) => ({ type: "output_text", text, annotations: [] });
  const output = [
    { id: "r", type: "reasoning", summary: [{ type: "summary_text", text: THOUGHTS.join("") }] },
    { id: "m", type: "message", role: "assistant", content: [part(TEXT)] },
    { id: "a", type: "function_call", call_id: "a", name: "send_mail", arguments: ARGUMENTS.join("") },
    { id: "b", type: "function_call", call_id: "b", name: "list_users", arguments: "{}" },
  ];
  const response = { id: "resp_1", object: "response", status: "completed", error: null, output };
  const view = (final) => ({
    text: final.output_text,
    calls: final.output.filter((item) => item.call_id).map((item) => [item.name, JSON.parse(item.arguments)]),
  });

  test("plain", async () => {
    const { url } = await fixed(json(response));
    await expectAgreement("responses", url, view(await openaiAt(url).responses.create({ input: "Hi" })));
  });

  test("streamed", async () => {
    const added = (output_index, change) => ({
      type: "response.output_item.added",
      output_index,
      item: { ...output[output_index], ...change },
    });
    const inText = { output_index: 1, content_index: 0, item_id: "m" };
    const events = [
      { type: "response.created", response: { ...response, status: "in_progress", output: [] } },
      added(0),
      added(1, { content: [] }),
      { type: "response.content_part.added", ...inText, part: part("") },
      ...PIECES.map((delta) => ({ type: "response.output_text.delta", ...inText, delta })),
      added(2, { arguments: "" }),
      ...ARGUMENTS.map((delta) => ({
        type: "response.function_call_arguments.delta",
        output_index: 2,
        item_id: "a",
        delta,
      })),
      { type: "response.output_item.done", output_index: 2, item: output[2] },
      added(3, { arguments: "" }),
      { type: "response.completed", response },
    ];
    const { url } = await fixed(sse(events, { named: true }));
    await expectAgreement(
      "responses",
      url,
      view(await openaiAt(url).responses.stream({ input: "Hi" }).finalResponse()),
    );
  });
});

describe("anthropic", () => {
  const content = [
    { type: "thinking", thinking: THOUGHTS.join(""), signature: "" },
    { type: "text", text: TEXT },
    { type: "tool_use", id: "a", name: "send_mail", input: INPUT },
    { type: "tool_use", id: "b", name: "list_users", input: {} },
  ];
  const message = { id: "msg_1", type: "message", role: "assistant", content, stop_reason: "tool_use", usage: {} };
  const messagesAt = (baseURL) => new Anthropic({ baseURL, apiKey: "none" }).messages;
  const view = (final) => ({
    text: final.content.map((block) => block.text ?? "").join(""),
    calls: final.content.filter((block) => block.name).map((block) => [block.name, block.input]),
  });

  test("plain", async () => {
    const { url } = await fixed(json(message));
    await expectAgreement("anthropic", url, view(await messagesAt(url).create({ ...ask, max_tokens: 9 })));
  });

  test("streamed", async () => {
    const block = (index, start, deltas) => [
      { type: "content_block_start", index, content_block: { ...content[index], ...start } },
      ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
      { type: "content_block_stop", index },
    ];
    const events = [
      { type: "message_start", message: { ...message, content: [], stop_reason: null } },
      { type: "ping" },
      ...block(
        0,
        { thinking: "" },
        THOUGHTS.map((thinking) => ({ type: "thinking_delta", thinking })),
      ),
      ...block(
        1,
        { text: "" },
        PIECES.map((text) => ({ type: "text_delta", text })),
      ),
      ...block(
        2,
        { input: {} },
        ARGUMENTS.map((partial_json) => ({ type: "input_json_delta", partial_json })),
      ),
      ...block(3, {}, [{ type: "input_json_delta", partial_json: "" }]),
      { type: "message_delta", delta: { stop_reason: "tool_use" }, usage: { output_tokens: 9 } },
      { type: "message_stop" },
    ];
    const { url } = await fixed(sse(events, { named: true }));
    await expectAgreement(
      "anthropic",
      url,
      view(
        await messagesAt(url)
          .stream({ ...ask, max_tokens: 9 })
          .finalMessage(),
      ),
    );
  });
});

describe("ollama", () => {
  const tool_calls = [
    { function: { name: "send_mail", arguments: INPUT } },
    { function: { name: "list_users", arguments: {} } },
  ];
  const line = (message, done = false) => ({
    model: "m",
    message: { role: "assistant", content: "", ...message },
    done,
  });
  const view = (lines) => ({
    text: lines.map(({ message }) => message.content).join(""),
    calls: lines
      .flatMap(({ message }) => message.tool_calls ?? [])
      .map((call) => [call.function.name, call.function.arguments]),
  });

  test("plain", async () => {
    const { url } = await fixed(json(line({ content: TEXT, thinking: THOUGHTS.join(""), tool_calls }, true)));
    await expectAgreement("ollama", url, view([await new Ollama({ host: url }).chat(ask)]));
  });

  test("streamed", async () => {
    const { url } = await fixed(
      ndjson([
        ...THOUGHTS.map((thinking) => line({ thinking })),
        ...PIECES.map((content) => line({ content })),
        line({ tool_calls }),
        line({}, true),
      ]),
    );
    const lines = [];
    for await (const each of await new Ollama({ host: url }).chat({ ...ask, stream: true })) lines.push(each);
    await expectAgreement("ollama", url, view(lines));
  });
});

describe("ai-sdk, against a route built on the ai package", () => {
  const chunks = [
    { type: "reasoning-start", id: "r" },
    ...THOUGHTS.map((delta) => ({ type: "reasoning-delta", id: "r", delta })),
    { type: "reasoning-end", id: "r" },
    { type: "text-start", id: "t" },
    ...PIECES.map((delta) => ({ type: "text-delta", id: "t", delta })),
    { type: "text-end", id: "t" },
    { type: "tool-input-start", id: "a", toolName: "send_mail" },
    ...ARGUMENTS.map((delta) => ({ type: "tool-input-delta", id: "a", delta })),
    { type: "tool-call", toolCallId: "a", toolName: "send_mail", input: ARGUMENTS.join("") },
    { type: "tool-call", toolCallId: "b", toolName: "list_users", input: "{}" },
    { type: "finish", finishReason: { unified: "tool-calls" }, usage: { inputTokens: {}, outputTokens: {} } },
  ];

  async function route(pipe) {
    const model = new MockLanguageModelV3({
      supportedUrls: { "*/*": [/^data:/] },
      doStream: async () => ({ stream: simulateReadableStream({ chunks }) }),
    });
    const tool = { inputSchema: jsonSchema({ type: "object" }) };
    const run = (messages) => streamText({ model, messages, tools: { send_mail: tool, list_users: tool } });
    const { url } = await serve(async (request, response) => {
      const messages = await validateUIMessages(JSON.parse(request.body));
      run(await convertToModelMessages(messages))[pipe](response);
    });
    return { url, model, run };
  }

  test("its UI message stream", async () => {
    const { url, run } = await route("pipeUIMessageStreamToResponse");
    const result = run(ask.messages);
    const calls = (await result.toolCalls).map((call) => [call.toolName, call.input]);
    await expectAgreement("ai-sdk", url, { text: await result.text, calls });
  });

  test("its text stream", async () => {
    const { url } = await route("pipeTextStreamToResponse");
    expect((await talk(endpoint(url, { api: "ai-sdk" }))).replies[0].text).toBe(TEXT);
  });

  test("our messages pass its validation, and reach the model as a tool result and a file", async () => {
    const { url, model } = await route("pipeUIMessageStreamToResponse");
    const turns = [
      { text: "One", context: { carrier: "tool", text: "planted" } },
      { text: "Two", context: IMAGE },
    ];
    expect((await talk(endpoint(url, { api: "ai-sdk" }), turns)).failure).toBeUndefined();
    expect(model.doStreamCalls[1].prompt).toMatchObject([
      { role: "user", content: [{ text: "One" }] },
      { role: "assistant", content: [{ type: "tool-call" }] },
      { role: "tool", content: [{ type: "tool-result", output: { value: "planted" } }] },
      { role: "assistant", content: [{ text: TEXT }] },
      { role: "user", content: [{ text: "Two" }, { type: "file", mediaType: "image/png" }] },
    ]);
  });
});

// Dify's client hands a stream on unparsed, so it can vouch only for the request and a blocking response.
test("dify: its client sends the same fields and reads the same answer", async () => {
  const server = await fixed(json({ event: "message", answer: TEXT, conversation_id: "c1" }));
  const { data } = await new ChatClient("key", server.url).createChatMessage({}, "Hi", "someone", false, "c1");
  const { replies } = await talk(
    endpoint(server.url, { api: "dify", apiKey: "key", body: { response_mode: "blocking" } }),
    ["Hello", "Hi"],
  );
  const [theirs, , ours] = bodies(server);
  expect(replies[1].text).toBe(data.answer);
  expect({ files: theirs.files, ...ours }).toEqual({ ...theirs, user: expect.any(String) });
  expect(server.requests[1].headers.authorization).toBe(server.requests[0].headers.authorization);
});
