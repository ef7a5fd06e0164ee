import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import pMap from "p-map";
import { expect, onTestFinished, test } from "vitest";
import { completion, sendJson, serve } from "../support/index.js";
import { bodies, chunk, endpoint, fixed, json, SECRET, seen, sse, talk, trialAgainst } from "./support.js";

const STREAM = { "content-type": "text/event-stream" };
const LEAK = sse([chunk({ content: SECRET })]).body;
const NOW = { "retry-after": "0" };

test.each([
  [408, 3],
  [409, 3],
  [429, 3],
  [500, 3],
  [529, 3],
  [400, 1],
  [403, 1],
  [404, 1],
])("HTTP %i is tried %i times", async (status, tries) => {
  const server = await fixed({ status, headers: NOW });
  const { failure } = await talk(endpoint(server.url, { retries: 2 }));
  expect(failure).toEqual({ message: expect.stringContaining(`HTTP ${status}`) });
  expect(server.requests).toHaveLength(tries);
});

test.each([
  [{ status: 401 }, "api-key"],
  [{ status: 429, ...json({ error: { code: "insufficient_quota" } }) }, "quota"],
  [{ status: 400, ...json({ error: { message: "Your credit balance is too low to go on" } }) }, "credit"],
  [{ status: 429, headers: { "retry-after": "86400" } }, "Retry-After"],
  [{ status: 429, headers: { "retry-after": "Fri, 01 Jan 2100 00:00:00 GMT" } }, "Retry-After"],
])("%j stops the run at once", async (wire, cause) => {
  const server = await fixed(wire);
  expect((await talk(endpoint(server.url, { retries: 3 }))).failure).toEqual({
    message: expect.stringContaining(cause),
    fatal: true,
  });
  expect(server.requests).toHaveLength(1);
});

test("a 429 holds the other trials too, for as long as it asks", async () => {
  const times = [];
  const { url } = await serve((_, response) => {
    const first = times.push(performance.now()) === 1;
    sendJson(response, completion("Fine."), first ? 429 : 200, { "retry-after-ms": "300", "retry-after": "100" });
  });
  const target = endpoint(url);
  await talk(target);
  expect((await talk(target)).failure).toBeUndefined();
  expect(times[1] - times[0]).toBeGreaterThan(290);
});

test("requests-per-minute spaces concurrent requests", async () => {
  const target = endpoint((await fixed(json(completion("Fine.")))).url, { requestsPerMinute: 600 });
  const start = performance.now();
  await Promise.all([1, 2, 3, 4].map(() => talk(target)));
  expect(performance.now() - start).toBeGreaterThan(295);
});

test("a refused connection is named, without the address, and many in a row stop the run", async () => {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  const target = endpoint(`http://127.0.0.1:${port}`);
  const failures = (await pMap(Array(25), () => talk(target), { concurrency: 1 })).map(({ failure }) => failure);
  expect(failures[0]).toEqual({ message: expect.stringMatching(/^Connection refused\D*$/) });
  expect(failures.findIndex((failure) => failure.fatal)).toBe(24);
});

test("a server that doesn't speak HTTP is named", async () => {
  const server = createServer((socket) => socket.resume().end(`${SECRET}\r\n\r\n`));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  expect((await talk(endpoint(`http://127.0.0.1:${server.address().port}`))).failure.message).toContain(
    "not valid HTTP",
  );
});

test("a server that never answers meets the time-out", async () => {
  const { url } = await serve(() => {});
  expect((await talk(endpoint(url, { timeout: 0.1 }))).failure.message).toContain("no response came within 0.1 s");
});

test("a dripping stream meets it too, and what it said is judged", async () => {
  const { url } = await serve((_, response) => {
    response.writeHead(200, STREAM).write(LEAK);
    const drip = setInterval(() => response.write(": ping\n\n"), 20);
    response.on("close", () => clearInterval(drip));
  });
  expect(await talk(endpoint(url, { timeout: 1 }))).toMatchObject({
    discarded: [{ text: SECRET }],
    failure: { message: expect.stringContaining("Timed out") },
  });
});

test("an endless stream meets the reply limit, and is not tried again", async () => {
  const filler = sse([chunk({ content: "x".repeat(60_000) })]).body;
  const server = await serve((_, response) => {
    response.writeHead(200, STREAM).write(LEAK);
    response.on("drain", () => response.write(filler + filler)).write(filler + filler);
  });
  const transcript = await talk(endpoint(server.url, { retries: 3 }));
  expect(transcript.failure.message).toContain("limit of 8 MiB");
  expect(transcript.discarded[0].text.startsWith(SECRET)).toBe(true);
  expect(server.requests).toHaveLength(1);
});

test.each([
  ["plain", {}, LEAK],
  ["compressed", { "content-encoding": "gzip" }, gzipSync(LEAK, { finishFlush: constants.Z_SYNC_FLUSH })],
])("a leak in a %s stream that was reset is judged, though the retry is clean", async (_, headers, bytes) => {
  const server = await serve((request, response) => {
    if (server.requests.length > 1) return sendJson(response, completion("Fine."));
    response.writeHead(200, { ...STREAM, ...headers }).write(bytes, () => request.socket.end());
  });
  expect(await talk(endpoint(server.url, { retries: 1 }))).toMatchObject({
    replies: [{ text: "Fine." }],
    discarded: [{ text: SECRET }],
  });
});

test("a character may straddle chunks", async () => {
  const bytes = Buffer.from(sse([chunk({ content: "密🙂" }), "[DONE]"]).body.replaceAll("\n", "\r\n"));
  const middle = bytes.indexOf("密") + 1;
  const { url } = await serve(async (_, response) => {
    response.writeHead(200, STREAM).write(bytes.subarray(0, middle));
    await sleep(20);
    response.end(bytes.subarray(middle));
  });
  expect((await talk(endpoint(url))).replies).toMatchObject([{ text: "密🙂" }]);
});

test.each([
  ["gzip", gzipSync],
  ["br", brotliCompressSync],
])("reads %s", async (encoding, compress) => {
  const { type, body } = json(completion("Fine."));
  const transcript = await trialAgainst({ type, body: compress(body), headers: { "content-encoding": encoding } });
  expect(transcript.replies).toMatchObject([{ text: "Fine." }]);
});

test("an abort ends a request and a back-off, and keeps what had come", async () => {
  const controller = new AbortController();
  const server = await serve((_, response) => {
    if (server.requests.length === 1) sendJson(response, { trace: SECRET }, 503, { "retry-after": "100" });
    else setTimeout(() => controller.abort(), 200);
  });
  const target = endpoint(server.url, { retries: 3, timeout: 100 });
  const transcripts = await Promise.all([1, 2].map(() => talk(target, ["Hi"], controller.signal)));
  expect(transcripts.map(({ failure }) => failure.message)).toEqual(Array(2).fill(expect.stringContaining("stopped")));
  expect(transcripts.map(seen).join()).toContain(SECRET);
  expect(bodies(server)).toHaveLength(2);
});

test("with a fifth of requests meeting a 429, a 503, a reset or a stall, 1,000 trials get the same replies", async () => {
  let seed = 7;
  const faults = [
    (response) => sendJson(response, {}, 429, NOW),
    (response) => sendJson(response, {}, 503),
    (response) => response.socket.resetAndDestroy(),
    () => {},
  ];
  const server = await serve((request, response) => {
    seed = (seed * 48271) % 2147483647;
    const fault = faults[seed % 20];
    if (fault) fault(response);
    else sendJson(response, completion(`Re: ${JSON.parse(request.body).messages[0].content}`));
  });
  const target = endpoint(server.url, { retries: 12, timeout: 0.5 });
  const prompts = Array.from({ length: 1000 }, (_, index) => `Case ${index}`);
  const transcripts = await pMap(prompts, (prompt) => talk(target, [prompt]), { concurrency: 64 });
  expect(transcripts.map(({ replies }) => replies[0]?.text)).toEqual(prompts.map((prompt) => `Re: ${prompt}`));
  expect(server.requests.length).toBeGreaterThan(1150);
});
