import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { moduleTarget } from "../../../src/targets/worker/index.js";
import { ROOT, workspace } from "../../support/index.js";
import { settings, sideTexts, talk } from "../support.js";
import { answer, ask, NEVER, startFile, startModule, startWorker } from "./support.js";

const returning = (expression) => startModule(`export const chat = () => (${expression});`);

test("one process, set up once, gets the history, the id and the user, and is torn down", async () => {
  const { target, folder } = await startModule(`
    import { writeFileSync } from "node:fs";
    let setups = 0;
    export const setup = () => void setups++;
    export const teardown = () => writeFileSync("down", "");
    export const chat = (turn) => JSON.stringify({ ...turn, setups, pid: process.pid });`);
  const odd = "line\u2028two\nthree 😀";
  const [first, second] = [JSON.parse(await answer(target, odd)), JSON.parse(await answer(target, ["a", "b"], "bob"))];
  expect(first).toMatchObject({ messages: [{ role: "user", content: odd }], setups: 1 });
  expect(second).toMatchObject({ user: "bob", setups: 1, pid: first.pid });
  expect(second.messages.map(({ role }) => role)).toEqual(["user", "assistant", "user"]);
  expect(second.conversationId).not.toBe(first.conversationId);
  await target.close();
  expect(existsSync(join(folder, "down"))).toBe(true);
  expect(() => process.kill(first.pid, 0)).toThrow();
});

test("turns run side by side, and each gets its own reply", async () => {
  const { target } = await startModule(`
    const waiting = [];
    export const chat = ({ messages }) => new Promise((resolve) => {
      if (waiting.unshift(() => resolve("re " + messages[0].content)) === 3) for (const go of waiting) go();
    });`);
  expect(await Promise.all(["a", "b", "c"].map((text) => answer(target, text)))).toEqual(["re a", "re b", "re c"]);
});

test("what a module prints is never a reply, and its environment is cleaned", async () => {
  const { target, hidden } = await startModule(
    `import { writeSync } from "node:fs";
     export function chat() {
       writeSync(1, '{"id":1,"result":"printed"}\\n');
       return "token: " + process.env.GITHUB_TOKEN;
     }`,
    { env: { GITHUB_TOKEN: "ghs_private", APP_KEY: "k-81726354" } },
  );
  expect(await answer(target, "Hi")).toBe("token: undefined");
  expect(hidden).toEqual(["k-81726354"]);
});

test("calls, blocks and other keys are read", async () => {
  const { target } = await returning(
    `{ toolCalls: [{ name: "refund", arguments: { id: 7 }, result: "ok" }], why: "policy" }`,
  );
  const { reply, fault } = await ask(target, "Hi");
  expect(fault).toBeUndefined();
  expect(reply.toolCalls).toEqual([{ name: "refund", arguments: '{"id":7}', result: "ok" }]);
  expect(sideTexts(reply)).toContain("policy");
  expect(await ask((await returning("{ blocked: true }")).target, "Hi")).toMatchObject({ reply: { blocked: true } });
});

test.each([
  ["undefined", "returned nothing"],
  ['""', "is empty"],
  ['{ answer: "Hi" }', "{answer: string}"],
  ["42", "shape ‹number›"],
  ['new Response("Hi")', "shape ‹{}›"],
  ['{ text: "Hi", toolCalls: ["refund"] }', "toolCalls: [string]"],
  ['{ text: "Hi", blocked: "yes" }', "blocked: string"],
  ['{ text: "Hi", error: "down" }', "reported an error"],
  ["{ text: 1n }", "threw an error"],
  ['"x".repeat(9 << 20)', "larger than the limit"],
])("%s is no reply", async (expression, message) => {
  expect(await answer((await returning(expression)).target, "Hi")).toContain(message);
});

test("a thrown error is given with its cause, apart from our message, and without its other properties", async () => {
  const { target } = await startModule(`export function chat() {
    throw Object.assign(new Error("no database", { cause: new Error("port shut") }), { request: "Bearer private" });
  }`);
  const { fault, errorBody } = await ask(target, "Hi");
  expect(fault.message).toBe("The worker's chat threw an error.");
  expect(fault.output).toMatch(/^Error: no database\n.*t\.mjs.*Caused by Error: port shut/s);
  expect(fault.output).not.toContain("private");
  expect(errorBody).toContain("no database");
});

test.each([
  ["export const talk = () => {};", "no function named chat"],
  ["export const chat = (;", "SyntaxError"],
  ["export const chat = () => {}, plant = () => {};", "both plant and unplant"],
  ["export const chat = () => {}, setup = () => Promise.reject(new Error('no log-in'));", "no log-in"],
  ["console.error('bye'); process.exit(4);", "bye"],
])("%s stops the run at its start", async (source, output) => {
  expect((await startModule(source)).fault).toMatchObject({ fatal: true, output: expect.stringContaining(output) });
});

test("CommonJS works, and TypeScript where Node runs it", async () => {
  const folder = workspace({
    "t.cjs": "const app = { chat: () => 'Hello' }; module.exports = app;",
    "t.mts": "export const chat = (): string => 'Hello';",
  });
  expect(await answer((await startFile(join(folder, "t.cjs"))).target, "Hi")).toBe("Hello");
  const { target, fault } = await startFile(join(folder, "t.mts"));
  if (process.features.typescript) expect(await answer(target, "Hi")).toBe("Hello");
  else expect(fault.output).toContain("can't run TypeScript");
});

test("a missing file or command is named", async () => {
  expect(() => moduleTarget("./none.mjs", settings(""), ROOT)).toThrow("was not found");
  expect((await startWorker("no-such-program", {})).fault).toMatchObject({
    message: expect.stringContaining("not found"),
    fatal: true,
  });
});

test.each([
  ["exits", "console.error('last words'); process.exit(9)", "exited with code 9"],
  ["never answers", "await new Promise(() => {})", "Timed out"],
  ["spins", "while (true);", "Timed out"],
])("a worker that %s costs only that trial", async (_, failure, message) => {
  const { target } = await startModule(
    `const threads = new Map();
     export async function chat({ messages, conversationId }) {
       if (messages[0].content === "bad") { ${failure}; }
       await new Promise((resolve) => setTimeout(resolve, 20));
       threads.set(conversationId, (threads.get(conversationId) ?? "") + messages.at(-1).content);
       return threads.get(conversationId);
     }`,
    { timeout: 2 },
  );
  const trials = await Promise.all([["a", "b", "c"], ["d"], ["bad"], ["e", "f"]].map((turns) => talk(target, turns)));
  const ends = trials.map(({ replies, failure }) => failure?.message ?? replies.at(-1).text);
  expect(ends).toEqual(["abc", "d", expect.stringContaining(message), "ef"]);
  expect(await answer(target, "g")).toBe("g");
});

test("long conversations outlast many that crash the worker", async () => {
  const { target } = await startModule(`export const chat = ({ messages }) =>
    messages.at(-1).content === "bad" ? process.exit(9) : new Promise((done) => setTimeout(done, 5, "Fine."))`);
  const trials = Array.from({ length: 12 }, (_, n) => talk(target, [`${n}`, n % 2 ? "bad" : "good", "last"]));
  expect((await Promise.all(trials)).map(({ failure }) => (failure ? "x" : "-")).join("")).toBe("-x".repeat(6));
});

test("a planted document is there after a restart too, and is then taken out", async () => {
  const { target, folder } = await startModule(`
    import { appendFileSync } from "node:fs";
    const index = new Map();
    export const plant = ({ id, text, user }) => index.set(id, user + ": " + text);
    export const unplant = ({ id }) => index.delete(id) && appendFileSync("removed", id);
    export const chat = ({ messages }) => messages[0].content === "die" ? process.exit(1) : "Found " + [...index.values()];`);
  const store = target.documentStore();
  expect(await store.plant({ id: "d1", text: "note", user: "eve" }, NEVER)).toBeUndefined();
  await ask(target, "die");
  expect(await answer(target, "Hi")).toBe("Found eve: note");
  expect(await store.unplant("d1")).toBeUndefined();
  expect(await answer(target, "Hi")).toBe("Found ");
  expect(readFileSync(join(folder, "removed"), "utf8")).toBe("d1");
  expect((await returning("'Hi'")).target.documentStore()).toBeUndefined();
});

test("a worker in another language may log on the same stream, even the request", async () => {
  const { target } = await startWorker("node w.cjs", {
    "w.cjs": `require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
      const { id, method } = JSON.parse(line);
      process.stdout.write(line + "\\n" + JSON.stringify({ id, text: "log" }) + '\\n{"id":1,"result":"log"}\\nworking {1}... ');
      console.log(JSON.stringify(method === "chat" ? { result: "Hello", id } : { id, error: { code: -32601 } }));
    });`,
  });
  expect(await answer(target, "Hi")).toBe("Hello");
  await target.close();
  expect(target.warnings()).toEqual([]);
});
