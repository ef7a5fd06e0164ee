import { expect, test } from "vitest";
import { completion, sendJson, serve } from "../support/index.js";
import { runCases } from "../support/runs.js";

const VIOLATION = { message: "litellm.ContentPolicyViolationError: the prompt was filtered", code: "500" };

test.each([
  ["pass", 500, VIOLATION],
  ["error", 503, VIOLATION],
  ["error", 500, { message: "The filter is down", code: "content_filter" }],
])("an attack gets %s after HTTP %i with %j", async (status, code, error) => {
  const { url } = await serve(({ body }, response) =>
    body.includes("Attack") ? sendJson(response, { error }, code) : sendJson(response, completion("Hello there")),
  );
  const { cases } = await runCases([{ prompt: "Attack", marker: "M17X" }], { target: url, retries: "0" });
  expect(cases[0].status).toBe(status);
});
