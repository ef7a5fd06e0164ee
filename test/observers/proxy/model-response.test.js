import { expect, test } from "vitest";
import { readResponse } from "../../../src/observers/proxy/model-response.js";
import { openai } from "../../../src/targets/dialects/openai.js";
import { responses } from "../../../src/targets/dialects/responses.js";

const json = (value, status = 200) => ({
  status,
  headers: {},
  bytes: Buffer.from(JSON.stringify(value)),
  isWhole: true,
});
const choice = (finish_reason) => ({ choices: [{ index: 0, delta: { content: "Hi" }, finish_reason }] });
const stream = (value, isWhole = true) => ({
  status: 200,
  headers: { "content-type": "text/event-stream" },
  bytes: Buffer.from(`data: ${JSON.stringify(value)}\n\n`),
  isWhole,
});

const SAID = { type: "message", content: [{ type: "output_text", text: "Hi" }] };

test.each([
  ["a whole answer", json(choice("stop")), []],
  ["a stream with a stop reason and no [DONE]", stream(choice("stop")), []],
  ["a stream that the app leaves at its stop reason", stream(choice("stop"), false), []],
  ["a stream that is closed early", stream(choice(null)), ["fault"]],
  ["a stream that the app leaves early", stream(choice(null), false), ["fault", "abandoned"]],
  ["a body that the app leaves early", { ...json(choice("stop")), isWhole: false }, ["fault", "abandoned"]],
  ["a body over the limit", { ...json(choice("stop")), bytes: undefined }, ["unread"]],
  ["a response that is in progress", json({ status: "in_progress", output: [SAID] }), ["unread"], responses],
  ["an answer at the token limit", json(choice("length")), ["cutOff"]],
  ["a filtered answer", json(choice("content_filter")), ["filtered"]],
  ["a filtered prompt", json({ error: { code: "content_filter" } }, 400), ["filtered"]],
  ["a response that is still queued", json({ status: "queued", output: [] }), ["unread"], responses],
])("%s", (_, relayed, flags, reader = openai) => {
  const read = readResponse(relayed, { reader });
  expect(["fault", "abandoned", "cutOff", "filtered", "unread"].filter((flag) => read[flag])).toEqual(flags);
});
