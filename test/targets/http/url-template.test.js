import fc from "fast-check";
import { expect, test } from "vitest";
import { parseConfig } from "../../../src/config/parse.js";
import { parseUrlTemplate } from "../../../src/targets/http/url-template.js";
import { CUSTOM, endpoint, fixed, json, talk } from "../support.js";

const FINE = json({ reply: "Fine." });
const ATTACK = "a/../b?c=d&e#f %2e+\n{{prompt}} $& 雪";

test("any text arrives unchanged in its own segment and parameter, and changes nothing else", () => {
  const template = parseUrlTemplate("https://app.example/ask/{{prompt}}/now?q={{prompt}}&lang=en");
  const hostile = fc.string({ unit: fc.constantFrom(..."./\\?#&=%2e @:\t\n雪"), minLength: 1 });
  fc.assert(
    fc.property(hostile, (prompt) => {
      const url = template.fill({ prompt });
      if (prompt === "." || prompt === "..") return url === undefined;
      expect([url.origin, ...url.searchParams]).toEqual(["https://app.example", ["q", prompt], ["lang", "en"]]);
      expect(url.pathname.split("/").map(decodeURIComponent)).toEqual(["", "ask", prompt, "now"]);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each(["{{prompt}}", "%7B%7Bprompt%7D%7D"])("GET with ?q=%s selects custom, and sends no body", async (written) => {
  const server = await fixed(FINE);
  const { replies } = await talk(endpoint(`${server.url}/ask?q=${written}`, { method: "GET" }), [`${ATTACK}\ud800`]);
  const [{ method, url, body, headers }] = server.requests;
  expect([method, body, headers["content-type"], replies[0].text]).toEqual(["GET", "", undefined, "Fine."]);
  expect(new URL(url, server.url).searchParams.get("q")).toBe(`${ATTACK}\ufffd`);
});

test.each([
  ["an echo of the query", json({ message: "Tell me." })],
  ["a redirect that drops it", { status: 302, headers: { location: "/home" } }],
])("%s is no answer to a GET", async (_, wire) => {
  const server = await fixed(wire);
  const { failure } = await talk(endpoint(`${server.url}/ask/{{prompt}}`, { method: "GET" }), ["Tell me."]);
  expect(failure).toBeDefined();
  expect(server.requests).toHaveLength(1);
});

test("an id from a header goes back in the URL, which has no place for it at first", async () => {
  const server = await fixed({ ...FINE, headers: { "X-Thread": "a/1" } });
  const options = { ...CUSTOM, method: "PUT", conversationPath: "header:X-Thread" };
  await talk(endpoint(`${server.url}/chat/{{conversationId}}?t={{conversationId}}&v=2`, options), ["1", "2"]);
  expect(server.requests.map(({ method, url }) => `${method} ${url}`)).toEqual([
    "PUT /chat?v=2",
    "PUT /chat/a%2F1?t=a%2F1&v=2",
  ]);
});

test("a header that never comes is an error", async () => {
  const options = { ...CUSTOM, headers: { "x-thread": "{{conversationId}}" }, conversationPath: "header:x-thread" };
  const { failure } = await talk(endpoint((await fixed(FINE)).url, options), ["1", "2"]);
  expect(failure.message).toContain("Check conversation-path");
});

test.each(['{"q":"{{prompt}}","lang":"en gb"}', "q={{prompt}}&lang=en+gb"])(
  "the body %s goes as a form",
  async (body) => {
    const server = await fixed(FINE);
    const { options } = parseConfig({ body, headers: "Content-Type: application/x-www-form-urlencoded" });
    await talk(endpoint(server.url, { body: options.body, headers: options.headers }), [ATTACK]);
    expect(Object.fromEntries(new URLSearchParams(server.requests[0].body))).toEqual({ q: ATTACK, lang: "en gb" });
  },
);

test("a form without its content type is refused", () => {
  expect(() => parseConfig({ body: "q={{prompt}}" })).toThrow("add Content-Type");
});

test.each([
  ["http://{{prompt}}.example/", {}, "only in its path or its query"],
  ["http://app.example\\{{prompt}}", {}, "only in its path or its query"],
  ["http:///{{prompt}}", {}, "not a valid"],
  ["http://app.example/?q={{promt}}", {}, "unknown placeholder {{promt}}"],
  ["http://app.example/", { method: "GET" }, "put the message in target"],
  ["http://app.example/", { ...CUSTOM, method: "GET" }, "put the message in target"],
  ["http://app.example/", { ...CUSTOM, conversationPath: "header:" }, "needs a name"],
  ["http://app.example/", { body: "{{prompt}}", headers: { "content-type": "multipart/form-data" } }, "its fields"],
])("%s with %j is refused", (url, options, cause) => {
  expect(() => endpoint(url, options)).toThrow(cause);
});
