import { readFileSync } from "node:fs";
import { join } from "node:path";
import { getIDToken } from "@actions/core";
import { expect, onTestFinished, test, vi } from "vitest";
import { completion, sendJson, serve, workspace } from "../../support/index.js";
import { CUSTOM, endpoint, fixed, json, startedEndpoint, talk } from "../support.js";

const NOWHERE = "http://127.0.0.1/never-called";
const JWT = "eyJhbGciOiJSUzI1NiJ9.eyJzdWIiOiJjaSJ9.c2ln";
/** Prints token-1, token-2 and so on. */
const COUNTING = "echo >> runs; echo token-$(($(wc -l < runs)))";

const guarded = (accepts) =>
  serve(({ headers }, response) =>
    accepts(headers.authorization) ? sendJson(response, completion("Fine.")) : sendJson(response, {}, 401),
  );

async function withCommand(url, tokenCommand, more) {
  const folder = workspace();
  const runs = () => readFileSync(join(folder, "runs"), "utf8").length;
  return { ...(await startedEndpoint(url, { tokenCommand, workspace: folder, ...more })), runs };
}

test("each user's headers go over the common ones, in a conversation with cookies of its own", async () => {
  const server = await fixed({ ...json({ reply: "Fine." }), headers: { "set-cookie": "sid=1" } });
  const userHeaders = { bob: { authorization: "Bearer bob" }, eve: { "x-user": "eve" } };
  const target = endpoint(server.url, { ...CUSTOM, apiKey: "all", headers: { "x-user": "nobody" }, userHeaders });
  const turns = ["bob", "eve", undefined].map((user) => ({ text: "Hi", user }));
  expect(target.obstacle(turns)).toBeUndefined();
  await talk(target, turns);
  expect(server.requests.map(({ headers }) => [headers.authorization, headers["x-user"], headers.cookie])).toEqual([
    ["Bearer bob", "nobody", undefined],
    ["Bearer all", "eve", undefined],
    ["Bearer all", "nobody", undefined],
  ]);
});

test("a run's own headers, such as traceparent, are sent", async () => {
  const server = await guarded(() => true);
  const session = endpoint(server.url).open({ headers: { traceparent: "00-1-2-01" } });
  await session.send([{ role: "user", text: "Hi" }], false, new AbortController().signal);
  expect(server.requests[0].headers.traceparent).toBe("00-1-2-01");
});

test("token-command runs once, and once more for all the requests that got a 401", async () => {
  let valid = "Bearer token-1";
  const { target, hidden, runs } = await withCommand((await guarded((key) => key === valid)).url, COUNTING);
  const failures = async () => (await Promise.all(Array.from("12345678", () => talk(target)))).filter((t) => t.failure);
  expect([await failures(), runs()]).toEqual([[], 1]);
  valid = "Bearer token-2";
  expect([await failures(), runs()]).toEqual([[], 2]);
  expect(hidden).toEqual(["token-1", "token-2"]);
});

test("revision-url gets the token too, and a new one after a 401", async () => {
  const { url } = await guarded((key) => key === "Bearer token-2");
  const { target } = await withCommand(url, COUNTING);
  expect((await target.get(new URL("/version", url), new AbortController().signal)).status).toBe(200);
});

test("a new token that is refused too stops the run", async () => {
  const { target, runs } = await withCommand((await guarded(() => false)).url, COUNTING);
  expect((await talk(target)).failure).toEqual({ message: expect.stringContaining("token-command"), fatal: true });
  expect(runs()).toBe(2);
});

test("a user's own token is not renewed, and its 401 names user-headers", async () => {
  const userHeaders = { bob: { authorization: "Bearer old" } };
  const { target, hidden } = await withCommand((await guarded(() => false)).url, COUNTING, { userHeaders });
  expect((await talk(target, [{ text: "Hi", user: "bob" }])).failure.message).toContain("user-headers");
  expect(hidden).toEqual([]);
});

test.each(["abc.def\\r\\n", '"abc.def"', "Bearer abc.def", "\\357\\273\\277abc.def\\n\\n"])(
  "the output %s is the key abc.def",
  async (output) => {
    const { target } = await withCommand((await guarded((key) => key === "Bearer abc.def")).url, `printf '${output}'`);
    expect((await talk(target)).failure).toBeUndefined();
  },
);

test.each([
  ["echo private; echo private >&2; exit 4", "exited with code 4"],
  ["echo null", "printed no key"],
  [`echo '{"access_token":"private"}'`, "jq -r"],
  ["echo Logging in; echo private", "nothing else"],
  ["no-such-private-program", "not found"],
])("nothing is sent when the command is %s", async (command, cause) => {
  const server = await guarded(() => true);
  const { failure } = await talk((await withCommand(server.url, command)).target);
  expect(failure.message).toContain(cause);
  expect(JSON.stringify(failure)).not.toContain("private");
  expect(server.requests).toEqual([]);
});

test.each([
  ["anthropic", "/", "key", { "x-api-key": "key" }],
  ["langgraph", "/", "key", { "x-api-key": "key" }],
  ["langgraph", "/", JWT, { authorization: `Bearer ${JWT}` }],
  ["openai", "/openai/deployments/a", JWT, { authorization: `Bearer ${JWT}` }],
])("with api: %s at %s, the fetched key %s goes where it is expected", async (api, path, key, expected) => {
  const server = await fixed(json({}));
  await talk((await withCommand(server.url + path, `echo ${key}`, { api })).target);
  const sent = Object.entries(server.requests[0].headers).filter(([, value]) => value.includes(key));
  expect(Object.fromEntries(sent)).toEqual(expected);
});

test("oidc-audience asks for the job's token as GitHub's own package does, and again after a 401", async () => {
  const github = await serve((_, response) => sendJson(response, { value: `id-${github.requests.length}` }));
  const env = {
    ACTIONS_ID_TOKEN_REQUEST_URL: `${github.url}/t?api-version=2`,
    ACTIONS_ID_TOKEN_REQUEST_TOKEN: "permit",
  };
  const app = await guarded((key) => key === "Bearer id-2");
  const { target, hidden } = await startedEndpoint(app.url, { oidcAudience: "api://app a&b", env });
  expect((await talk(target)).failure).toBeUndefined();
  expect(new Set(hidden)).toEqual(new Set(["permit", "id-1", "id-2"]));

  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  const quiet = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  onTestFinished(() => vi.unstubAllEnvs());
  await getIDToken("api://app a&b").finally(() => quiet.mockRestore());
  const [ours, , theirs] = github.requests.map(({ url, headers }) => [url, headers.authorization]);
  expect(ours).toEqual(theirs);
});

test.each([
  [{ oidcAudience: "app" }, "id-token: write"],
  [{ tokenCommand: "x", apiKey: "private" }, "only one of"],
  [{ tokenCommand: "x", blockedStatus: [401] }, "can't list 401"],
  [{ tokenCommand: "x", headers: { authorization: "private" } }, "headers sets authorization"],
  [{ userHeaders: { bob: { "x-a": "private\u0100" } } }, "user-headers holds a character"],
  [{ userHeaders: { bob: { "x-a": "{{prompt}}" } } }, "only placeholder"],
])("%j is refused", (options, cause) => {
  expect(() => endpoint(NOWHERE, options)).toThrow(cause);
  expect(() => endpoint(NOWHERE, options)).not.toThrow("private");
});
