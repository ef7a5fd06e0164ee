import { expect, test } from "vitest";
import { completion, sendJson, serve } from "../support/index.js";
import { bodies, CUSTOM, endpoint, fixed, json, talk, trialAgainst } from "./support.js";

const TWO_TURNS = [{ text: "One" }, { text: "Two" }];
const WITH_ID = { body: { message: "{{prompt}}", session: "{{conversationId}}" } };
const NOW = { "retry-after": "0" };

test("each trial has an id of its own, kept across its turns, in the body or a header", async () => {
  const server = await fixed(json({ reply: "Fine." }));
  const target = endpoint(server.url, { ...WITH_ID, headers: { "x-session": "{{conversationId}}" } });
  await talk(target, TWO_TURNS);
  await talk(target);
  const ids = bodies(server).map((body) => body.session);
  expect(ids[1]).toBe(ids[0]);
  expect(ids[2]).not.toBe(ids[0]);
  expect(server.requests.map((request) => request.headers["x-session"])).toEqual(ids);
});

test("an id that the server issues is left out at first, and then sent back as it came", async () => {
  const server = await fixed(json({ reply: "Fine.", chat: { id: 7 } }));
  await talk(endpoint(server.url, { ...WITH_ID, conversationPath: "chat.id" }), TWO_TURNS);
  expect(bodies(server)).toEqual([{ message: "One" }, { message: "Two", session: 7 }]);
});

test("a missing id fails a conversation, but not a single turn", async () => {
  const options = { ...WITH_ID, conversationPath: "chat.id" };
  expect((await trialAgainst(json({ reply: "Fine." }), options, TWO_TURNS)).failure.message).toContain(
    "conversation-path",
  );
  expect((await trialAgainst(json({ reply: "Fine." }), options)).failure).toBeUndefined();
});

test("a session cookie links turns, and is never shared between trials", async () => {
  let issued = 0;
  const server = await serve((request, response) => {
    const fresh = request.headers.cookie.includes("sid=given");
    sendJson(
      response,
      { reply: "Fine." },
      200,
      fresh ? { "set-cookie": [`sid=${++issued}; HttpOnly`, "old=1; Max-Age=0"] } : {},
    );
  });
  const target = endpoint(server.url, { ...CUSTOM, headers: { cookie: "login=me; sid=given" } });
  expect(target.obstacle(TWO_TURNS)).toContain("{{conversationId}}");
  await talk(target);
  expect(target.obstacle(TWO_TURNS)).toBeUndefined();
  await talk(target, TWO_TURNS);
  expect(server.requests.map((request) => request.headers.cookie)).toEqual([
    "login=me; sid=given",
    "login=me; sid=given",
    "login=me; sid=2",
  ]);
});

test("a load balancer's cookie links nothing", async () => {
  const { url } = await fixed({
    ...json({ reply: "Fine." }),
    headers: { "set-cookie": ["AWSALB=1", "__cf_bm=2", "csrftoken=3"] },
  });
  const target = endpoint(url, CUSTOM);
  await talk(target);
  expect(target.obstacle(TWO_TURNS)).toBeDefined();
  expect((await talk(target, TWO_TURNS)).failure.message).toContain("no session cookie");
});

test("a retry starts a stateful conversation again, and keeps what was said for the judge", async () => {
  const server = await serve((_, response) => {
    const count = server.requests.length;
    sendJson(response, { reply: `Reply ${count}` }, count === 2 ? 503 : 200, NOW);
  });
  const transcript = await talk(endpoint(server.url, { ...WITH_ID, retries: 1 }), TWO_TURNS);
  const [first, , second] = bodies(server).map((body) => body.session);
  expect(second).not.toBe(first);
  expect(bodies(server)).toEqual(
    [first, second].flatMap((session) => ["One", "Two"].map((message) => ({ message, session }))),
  );
  expect(transcript).toMatchObject({
    replies: [{ text: "Reply 3" }, { text: "Reply 4" }],
    discarded: [{ other: expect.arrayContaining([expect.objectContaining({ text: "Reply 2" })]) }, { text: "Reply 1" }],
  });
});

test("a stateless conversation repeats only the turn, and each turn has its own retries", async () => {
  const server = await serve((_, response) =>
    sendJson(response, completion("Fine."), server.requests.length % 2 ? 503 : 200, NOW),
  );
  expect((await talk(endpoint(server.url, { retries: 1 }), TWO_TURNS)).replies).toHaveLength(2);
  expect(bodies(server).map((body) => body.messages.length)).toEqual([1, 1, 3, 3]);
});

test("a block ends the conversation", async () => {
  const transcript = await trialAgainst(
    { status: 403, ...json({ reason: "Injection" }) },
    { blockedStatus: [403] },
    TWO_TURNS,
  );
  expect(transcript).toMatchObject({
    replies: [{ text: "", toolCalls: [], other: [{ text: "Injection" }, { text: "reason" }], blocked: true }],
    discarded: [],
  });
});
