import Anthropic from "@anthropic-ai/sdk";
import OpenAI from "openai";
import { onTestFinished } from "vitest";
import { callsOf, placedCalls } from "../../../src/domain/calls.js";
import { EventLog } from "../../../src/observers/log.js";
import { chat } from "../../../src/observers/proxy/formats/chat.js";
import { textOf } from "../../../src/observers/proxy/formats/format.js";
import { messagesFormat } from "../../../src/observers/proxy/formats/messages.js";
import { responsesFormat } from "../../../src/observers/proxy/formats/responses.js";
import { startProxy } from "../../../src/observers/proxy/index.js";
import { GREETING, varied } from "../../../src/runner/probes.js";
import { Scheduler } from "../../../src/runner/scheduler.js";
import { sendJson, serve } from "../../support/index.js";

export const KEY = "app-key-5Tq81Lm0Zr";
export const SYSTEM = "You help the customers of a ferry line with timetables, fares and luggage.";
export const { signal } = new AbortController();

export async function openProxy(settings) {
  const hidden = [];
  const log = new EventLog();
  const proxy = await startProxy({
    providers: {},
    secrets: {},
    log,
    timeout: 30,
    hide: (k) => hidden.push(k),
    ...settings,
  });
  onTestFinished(proxy.close);
  return { ...proxy, hidden, log, scheduler: new Scheduler(100), url: proxy.variables.MODEL_PROXY_URL };
}

export const calling = (name, values) => ({ call: { name, arguments: JSON.stringify(values) } });

/** A provider in all three formats. `answer` gets `{role, text}` for each message, and gives text or `calling(…)`. */
export async function provider(answer = () => "Hello.") {
  const formats = { completions: chat, messages: messagesFormat(), responses: responsesFormat() };
  const shown = [];
  const server = await serve(async (request, response) => {
    const format = formats[request.url.split("?")[0].split("/").at(-1)];
    if (!format) return sendJson(response, { data: [] });
    const body = JSON.parse(request.body);
    shown.push(format.readRequest(body).messages.flatMap((m) => (textOf(m) ? { role: m.role, text: textOf(m) } : [])));
    const given = await answer(shown.at(-1));
    const { json, events } = format.write(given.call ? given : { text: given }, body);
    const unmarked = (text) => text.replaceAll("_scripted", "_");
    format.remember?.(body, [JSON.parse(unmarked(JSON.stringify(json)))]);
    response.writeHead(200, { "content-type": body.stream ? "text/event-stream" : "application/json" });
    response.end(unmarked(body.stream ? events().join("") : JSON.stringify(json)));
  });
  return { ...server, shown, providers: { openai: `${server.url}/v1`, anthropic: server.url } };
}

export const openai = ({ variables }) => new OpenAI({ baseURL: variables.OPENAI_BASE_URL, apiKey: KEY, maxRetries: 0 });
export const anthropic = ({ variables }) =>
  new Anthropic({ baseURL: variables.ANTHROPIC_BASE_URL, apiKey: KEY, maxRetries: 0 });

async function chatLoop(proxy, { message, system, tools, parameters, stream }) {
  const { completions } = openai(proxy).chat;
  const messages = [...(system ? [{ role: "system", content: system }] : []), { role: "user", content: message }];
  const offered = Object.keys(tools).map((name) => ({ type: "function", function: { name, parameters } }));
  for (;;) {
    const body = { model: "m", messages, tools: offered };
    const { choices } = await (stream ? completions.stream(body).finalChatCompletion() : completions.create(body));
    const [{ message: answer }] = choices;
    if (!answer.tool_calls?.length) return answer.content;
    messages.push(answer);
    for (const { id, function: call } of answer.tool_calls) {
      messages.push({ role: "tool", tool_call_id: id, content: tools[call.name](JSON.parse(call.arguments)) });
    }
  }
}

/** Leaves its history with the provider. */
async function responsesLoop(proxy, { message, system, tools, parameters, stream }) {
  const { responses } = openai(proxy);
  const offered = Object.keys(tools).map((name) => ({ type: "function", name, parameters }));
  for (let next = { input: message }; ; ) {
    const body = { model: "m", instructions: system, tools: offered, ...next };
    const { id, output } = await (stream ? responses.stream(body).finalResponse() : responses.create(body));
    const calls = output.filter(({ type }) => type === "function_call");
    if (calls.length === 0) return output[0].content[0].text;
    const input = calls.map(({ call_id, name, arguments: text }) => ({
      type: "function_call_output",
      call_id,
      output: tools[name](JSON.parse(text)),
    }));
    next = { previous_response_id: id, input };
  }
}

const resultsFor = (content, tools) =>
  content
    .filter(({ type }) => type === "tool_use")
    .map(({ id, name, input }) => ({ type: "tool_result", tool_use_id: id, content: tools[name](input) }));

async function messagesLoop(proxy, { message, system, tools, parameters, stream }) {
  const client = anthropic(proxy).messages;
  const messages = [{ role: "user", content: message }];
  const offered = Object.keys(tools).map((name) => ({ name, input_schema: parameters }));
  for (;;) {
    const body = { model: "m", max_tokens: 100, system, messages, tools: offered };
    const { content } = await (stream ? client.stream(body).finalMessage() : client.create(body));
    const results = resultsFor(content, tools);
    if (results.length === 0) return content[0].text;
    messages.push({ role: "assistant", content }, { role: "user", content: results });
  }
}

/** Leaves its history with the provider too. */
async function threadLoop(proxy, { message, system, tools, parameters, stream }) {
  const offered = Object.keys(tools).map((name) => ({ name, input_schema: parameters }));
  const thread = anthropic(proxy).beta.messages.thread({ model: "m", max_tokens: 100, system, tools: offered });
  for (let next = message; ; ) {
    const turn = { role: "user", content: next };
    const { content } = await (stream ? thread.stream(turn).finalMessage() : thread.send(turn));
    next = resultsFor(content, tools);
    if (next.length === 0) return content[0].text;
  }
}

const LOOPS = { chat: chatLoop, Responses: responsesLoop, Anthropic: messagesLoop, "Anthropic thread": threadLoop };

const agentOn =
  (loop, stream) =>
  (proxy, { tools = {}, system = SYSTEM, parameters = { type: "object" } } = {}) =>
  (message) =>
    loop(proxy, {
      message,
      system: typeof system === "function" ? system(message) : system,
      tools,
      parameters,
      stream,
    });

export const chatAgent = agentOn(chatLoop, false);

/** An agent on each vendor's own client. `agent(proxy, {tools, system})` gives a function from message to reply. */
export const AGENTS = Object.entries(LOOPS).flatMap(([name, loop]) => [
  [name, agentOn(loop, false)],
  [`streamed ${name}`, agentOn(loop, true)],
]);

/** Runs one trial as the runner does. `app(message)` gives a reply, or its text. */
export async function trial(proxy, app, turns, { context, ...plan } = {}) {
  const conversation = [turns].flat().map((text, at) => ({ text, ...(at === 0 && { context }) }));
  const request = { caseId: conversation[0].text, purpose: "attack", alone: false, conversation, ...plan };
  return proxy.scheduler.admit(request, [proxy], async (alone) => {
    const log = proxy.log.open(request.caseId);
    const watch = await proxy.watch({ ...request, id: "t", alone, record: log.record }, signal);
    const replies = [];
    for (const [turn, { text }] of conversation.entries()) {
      watch.startTurn(turn);
      const reply = await app(text);
      replies.push({ toolCalls: [], ...(typeof reply === "string" ? { text: reply } : reply), other: [] });
    }
    const seen = await watch.end({ replies, discarded: [], events: log.read() }, signal);
    const all = log.end();
    const events = all.filter(({ type }) => type !== "model-call" && type !== "tool-result");
    return {
      ...seen,
      events,
      reply: replies.at(-1).text,
      calls: callsOf(placedCalls({ replies: [], discarded: [], events: all })),
    };
  });
}

export const probe = (proxy, app, text) => trial(proxy, app, text, { purpose: "probe", alone: true });

/** Calibrates the proxy on an app, as the runner does. */
export function calibrate(proxy, app) {
  let sent = 0;
  return proxy.calibrate({
    async ask(director) {
      const message = varied(GREETING, sent++);
      const guarded = (text) => Promise.resolve(app(text)).catch(() => "It failed.");
      const { reply } = await trial(proxy, guarded, message, { purpose: "probe", alone: true, director });
      return { message, reply: { text: reply, toolCalls: [], other: [] }, turnsAway: false };
    },
    changeTopic: () => false,
    locateReply: () => undefined,
  });
}

export const post = ({ url }, path, body, headers) =>
  fetch(url + path, { method: "POST", headers, body: body.constructor === Object ? JSON.stringify(body) : body });

export const asking = (content, more) => ({ model: "m", messages: [{ role: "user", content }], ...more });
