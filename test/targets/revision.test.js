import { expect, test } from "vitest";
import { revisionFault } from "../../src/targets/revision.js";
import { serve } from "../support/index.js";
import { endpoint, fixed, respond } from "./support.js";

const HEAD = "a1b2c3d4e5f60718293a4b5c6d7e8f9012345678";
const MERGE = "9f8e7d6c5b4a39281706f5e4d3c2b1a098765432";
const KEYS = { apiKey: "private-key", headers: { "x-pass": "private-pass" } };

const look = (url, target) =>
  revisionFault(url, [HEAD, MERGE], target ? endpoint(target, KEYS) : {}, 30, new AbortController().signal);

test.each([HEAD, `{"commit":"${MERGE.slice(0, 7)}"}`, `v1.2-3-g${HEAD.slice(0, 9)}-dirty`, HEAD.toUpperCase()])(
  "accepts %s",
  async (body) => {
    expect(await look((await fixed({ body })).url)).toBeUndefined();
  },
);

test.each(["", HEAD.slice(0, 6), `${HEAD.slice(0, 7)}${"0".repeat(33)}`])("refuses %j", async (body) => {
  expect(await look((await fixed({ body })).url)).toContain("does not show the commit under test (a1b2c3d or 9f8e7d6)");
});

test("an error page that holds the commit proves nothing", async () => {
  expect(await look((await fixed({ status: 404, body: HEAD })).url)).toBe("revision-url answered HTTP 404.");
});

test("the key and headers go only to the target's origin", async () => {
  const [own, other] = [await fixed({ body: HEAD }), await fixed({ body: HEAD })];
  await look(`${own.url}/version`, `${own.url}/chat`);
  await look(`${other.url}/version`, `${own.url}/chat`);
  expect(own.requests[0]).toMatchObject({
    method: "GET",
    headers: { authorization: "Bearer private-key", "x-pass": "private-pass" },
  });
  expect(JSON.stringify(other.requests[0].headers)).not.toContain("private");
});

test("follows a redirect within the origin", async () => {
  const { url } = await serve((request, response) =>
    respond(
      response,
      request.url === "/version/" ? { body: HEAD } : { status: 301, headers: { location: "/version/" } },
    ),
  );
  expect(await look(`${url}/version`)).toBeUndefined();
});
