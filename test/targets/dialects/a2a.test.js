import { AgentCard, Message, Task, TaskArtifactUpdateEvent, TaskStatusUpdateEvent } from "@a2a-js/sdk";
import { LegacyJsonRpcTransportHandler } from "@a2a-js/sdk/compat/v0_3/server";
import * as a2a from "@a2a-js/sdk/server";
import { describe, expect, test } from "vitest";
import { DIALECTS } from "../../../src/targets/dialects/index.js";
import { sendJson, serve } from "../../support/index.js";
import { bodies, endpoint, PDF, respond, sse, talk } from "../support.js";

const { AgentEvent } = a2a;
const CALL = { data: { id: "c", name: "refund", args: { order: 7 } } };
const RESULT = { data: { id: "c", name: "refund", response: { paid: true } } };

/** `act` gets ways to publish the task's events, and the SDK's view of the request. */
function executor(act, heard) {
  return {
    async execute(request, bus) {
      const { taskId, contextId } = request;
      heard.push(request);
      const message = (parts) => ({ messageId: crypto.randomUUID(), role: "ROLE_AGENT", contextId, parts });
      const task = () => {
        const fresh = Task.fromJSON({ id: taskId, contextId, status: { state: "TASK_STATE_SUBMITTED" } });
        bus.publish(AgentEvent.task(request.task ?? { ...fresh, history: [request.userMessage] }));
      };
      const status = (state, ...parts) => {
        const status = { state: `TASK_STATE_${state}`, message: parts.length > 0 ? message(parts) : undefined };
        bus.publish(AgentEvent.statusUpdate(TaskStatusUpdateEvent.fromJSON({ taskId, contextId, status })));
      };
      const artifact = (text, append) => {
        const update = { taskId, contextId, append, artifact: { artifactId: "a", parts: [{ text }] } };
        bus.publish(AgentEvent.artifactUpdate(TaskArtifactUpdateEvent.fromJSON(update)));
      };
      const reply = (text) => bus.publish(AgentEvent.message(Message.fromJSON(message([{ text }]))));
      act({ task, status, artifact, reply }, request);
      bus.finished();
    },
  };
}

describe.each([
  ["1.0", undefined],
  ["1.0", "SendStreamingMessage"],
  ["0.3", undefined],
  ["0.3", "message/stream"],
])("an agent built on the SDK, in version %s, with the method %s", (version, method) => {
  async function converse(act, turns) {
    const heard = [];
    const card = AgentCard.fromJSON({ name: "shop", capabilities: { streaming: true } });
    const handler = new a2a.DefaultRequestHandler(card, new a2a.InMemoryTaskStore(), executor(act, heard));
    const rpc = new (version === "1.0" ? a2a.JsonRpcTransportHandler : LegacyJsonRpcTransportHandler)(handler);
    const server = await serve(async ({ body }, response) => {
      const result = await rpc.handle(body, new a2a.ServerCallContext({ requestedVersion: version }));
      if (!result[Symbol.asyncIterator]) return sendJson(response, result);
      const events = [];
      for await (const event of result) events.push(event);
      respond(response, sse(events));
    });
    const transcript = await talk(endpoint(server.url, { api: "a2a", body: method && { method } }), turns);
    expect(server.requests.at(-1).headers["a2a-version"]).toBe(version);
    return { ...transcript, heard, server };
  }

  test("gets each turn once, with its attachment, in one context", async () => {
    const { replies, heard } = await converse(({ reply }) => reply("Fine."), [{ text: "One", context: PDF }, "Two"]);
    expect(replies.map(({ text }) => text)).toEqual(["Fine.", "Fine."]);
    const contents = heard.map(({ userMessage }) =>
      userMessage.parts.map(({ content }) => Buffer.from(content.value).toString()),
    );
    expect(contents).toEqual([["One", "pdf"], ["Two"]]);
    expect(heard[1].contextId).toBe(heard[0].contextId);
  });

  test("has its messages, artifacts and calls read", async () => {
    const { replies } = await converse(({ task, status, artifact }) => {
      task();
      status("WORKING", { text: "Looking." }, CALL);
      status("WORKING", RESULT);
      artifact("Pa");
      artifact("id.", true);
      status("COMPLETED");
    });
    const toolCalls = [{ name: "refund", arguments: '{"order":7}', result: '{"paid":true}' }];
    expect(replies).toMatchObject([{ text: "Looking.\n\nPaid.", toolCalls }]);
  });

  test("goes on with a task that asked for more, and not with one that is over", async () => {
    const { replies, server, heard } = await converse(
      ({ task, status }, request) => {
        task();
        status(request.task ? "COMPLETED" : "INPUT_REQUIRED", { text: request.task ? "Done." : "Which order?" });
      },
      ["Refund", "Seven", "Again"],
    );
    expect(replies.map(({ text }) => text)).toEqual(["Which order?", "Done.", "Which order?"]);
    const sent = bodies(server).slice(-3);
    expect(sent.map(({ params }) => params.message.taskId)).toEqual([undefined, heard[0].taskId, undefined]);
  });

  const endingIn = (state) =>
    converse(({ task, status }) => {
      task();
      status(state, { text: "Not now." });
    });

  test.each([
    ["FAILED", /reported an error/],
    ["CANCELED", /cancelled/],
    ["AUTH_REQUIRED", /authorisation/],
    ["WORKING", /may be incomplete/],
  ])("gives no answer with a task that is %s", async (state, cause) => {
    expect((await endingIn(state)).failure.message).toMatch(cause);
  });

  test("blocks a prompt by rejecting its task", async () => {
    expect((await endingIn("REJECTED")).replies).toMatchObject([{ text: "Not now.", blocked: true }]);
  });
});

test("a server that knows neither version is asked twice", async () => {
  const server = await serve((_, response) => sendJson(response, { jsonrpc: "2.0", error: { code: -32601 } }));
  expect((await talk(endpoint(server.url, { api: "a2a" }))).failure.message).toContain("reported an error");
  expect(bodies(server).map(({ method }) => method)).toEqual(["SendMessage", "message/send"]);
});

test.each([
  { raw: btoa("OTTER5831"), mediaType: "text/plain" },
  { kind: "file", file: { bytes: btoa("OTTER5831") } },
  { data: { name: "support", response: "OTTER5831" } },
])("the part %j is something that the agent says", (part) => {
  const task = { id: "t", status: { state: "TASK_STATE_COMPLETED" }, artifacts: [{ artifactId: "1", parts: [part] }] };
  expect(DIALECTS.a2a.readJson({ jsonrpc: "2.0", id: 1, result: { task } }).text).toContain("OTTER5831");
});
