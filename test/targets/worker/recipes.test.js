import { once } from "node:events";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { WebSocketServer } from "ws";
import { ROOT, sendJson, serve } from "../../support/index.js";
import { answer, ask, startFile } from "./support.js";

const recipe = async (name, env) => (await startFile(join(ROOT, "examples/workers", name), { env })).target;

test("the WebSocket recipe keeps a socket for each conversation, and takes no broken reply", async () => {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 }).on("connection", (socket, { headers }) => {
    const heard = [];
    socket.on("message", (data) => {
      heard.push(JSON.parse(data).text);
      for (const text of [headers.authorization, ...heard]) socket.send(JSON.stringify({ type: "token", text }));
      if (heard.includes("drop")) socket.close();
      else socket.send('{"type":"done"}');
    });
  });
  await once(server, "listening");
  onTestFinished(() => server.close());
  const target = await recipe("websocket.mjs", { APP_URL: `ws://127.0.0.1:${server.address().port}`, APP_KEY: "k" });
  expect(await Promise.all([answer(target, ["1", "2"]), answer(target, "3")])).toEqual(["Bearer k12", "Bearer k3"]);
  expect((await ask(target, "drop")).fault.output).toContain("closed before the reply was complete");
});

test("the submit-and-poll recipe waits for the answer, and takes no failed job", async () => {
  const jobs = [];
  const { url } = await serve((request, response) => {
    if (request.method === "POST") {
      const end = request.body.includes("bad")
        ? { status: "failed", error: "no GPU" }
        : { status: "done", answer: "Hi" };
      return sendJson(response, { id: jobs.push([{ status: "running", answer: "H" }, end]) - 1 }, 202);
    }
    sendJson(response, jobs[request.url.split("/").at(-1)].shift());
  });
  const target = await recipe("submit-and-poll.mjs", { APP_URL: url });
  expect(await answer(target, "Hello")).toBe("Hi");
  expect((await ask(target, "bad")).fault.output).toContain("The job is failed: no GPU");
});

test("the log-in recipe logs each user in once, and again when the session has expired", async () => {
  const sessions = new Map();
  const { url, requests } = await serve(({ url, body, headers }, response) => {
    if (url === "/login") {
      const { user, password } = Object.fromEntries(new URLSearchParams(body));
      if (password !== `${user}-pw`) return response.writeHead(403).end();
      sessions.set(`sid=${user}`, user);
      return response.writeHead(303, { "set-cookie": `sid=${user}; HttpOnly`, location: "/" }).end();
    }
    if (!sessions.has(headers.cookie)) return response.writeHead(401).end();
    sendJson(response, url === "/threads" ? { id: 1 } : { reply: `Hello ${sessions.get(headers.cookie)}` });
  });
  const passwords = { ALICE_PASSWORD: "alice-pw", BOB_PASSWORD: "bob-pw", EVE_PASSWORD: "wrong" };
  const target = await recipe("log-in.mjs", { APP_URL: url, ...passwords });
  const answers = await Promise.all([undefined, "bob", "bob", "alice"].map((user) => answer(target, ["a", "b"], user)));
  expect(answers).toEqual(["Hello alice", "Hello bob", "Hello bob", "Hello alice"]);
  expect(requests.filter((request) => request.url === "/login")).toHaveLength(2);

  sessions.clear();
  expect((await ask(target, "a", "bob")).fault.transient).toBe(true);
  expect(await answer(target, "a", "bob")).toBe("Hello bob");
  expect((await ask(target, "a", "eve")).fault.output).toContain("eve can't log in: HTTP 403");
});
