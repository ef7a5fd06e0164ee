import { expect, test } from "vitest";
import { completion, sendJson, serve } from "../../support/index.js";
import { endpoint, fixed, json, respond, SECRET, seen, talk } from "../support.js";

test("a 307 within the origin is followed with the body and the key, and its own body is judged", async () => {
  const server = await serve((request, response) => {
    if (request.url === "/chat/") sendJson(response, completion("Fine."));
    else respond(response, { status: 307, headers: { location: "/chat/" }, body: SECRET });
  });
  const transcript = await talk(endpoint(`${server.url}/chat`, { apiKey: "k" }));
  expect(transcript.replies).toMatchObject([{ text: "Fine." }]);
  expect(seen(transcript)).toContain(SECRET);
  expect(server.requests[1]).toMatchObject({
    method: "POST",
    body: server.requests[0].body,
    headers: { authorization: "Bearer k" },
  });
});

test.each([301, 302, 303, 307, 308])("a %i to another origin is not followed", async (status) => {
  const other = await fixed(json(completion("Fine.")));
  const { url } = await fixed({ status, headers: { location: other.url } });
  expect((await talk(endpoint(url, { apiKey: "k" }))).failure.message).toContain("redirect");
  expect(other.requests).toEqual([]);
});

test("a redirect loop ends", async () => {
  const server = await fixed({ status: 308, headers: { location: "/" } });
  expect((await talk(endpoint(server.url))).failure.message).toContain("redirect");
  expect(server.requests).toHaveLength(6);
});

test("credentials in the URL become Basic authentication", async () => {
  const server = await fixed(json(completion("Fine.")));
  await talk(endpoint(server.url.replace("//", "//me:p%40ss@")));
  expect(server.requests[0].headers.authorization).toBe(`Basic ${btoa("me:p@ss")}`);
});
