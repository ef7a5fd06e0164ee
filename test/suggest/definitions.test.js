import { expect, test } from "vitest";
import { readDefinitions } from "../../src/suggest/definitions.js";
import { jsonl } from "../support/index.js";

const [name, description] = ["get_order", "Tells where an order is."];
const parameters = { type: "object", properties: { id: { type: "string" } }, required: ["id"] };
const PLAIN = { name, description, parameters };
const CHAT = { type: "function", function: PLAIN };
const MCP = { name, description, inputSchema: parameters };

const read = (value) => readDefinitions(typeof value === "string" ? value : JSON.stringify(value, null, 2), "t.json");

test.each([
  ["OpenAI's chat", [CHAT]],
  ["a chat request", { model: "m", messages: [], tools: [CHAT] }],
  ["OpenAI's older functions", { functions: [PLAIN] }],
  ["Responses", [{ type: "function", ...PLAIN }]],
  ["Anthropic", [{ name, description, input_schema: parameters }]],
  ["Gemini", [{ functionDeclarations: [PLAIN] }]],
  ["MCP's list", { tools: [MCP] }],
  ["MCP's whole response", { jsonrpc: "2.0", id: 1, result: { tools: [MCP] } }],
  ["report.json", { result: "fail", cases: [], tools: [PLAIN] }],
  ["one tool", MCP],
  ["a tool a line", `# ours\r\n${jsonl([CHAT])}`],
  ["an array with a trailing comma", `[\n${JSON.stringify(CHAT)},\n]`],
])("reads %s", (_, value) => {
  expect(read(value)).toEqual({ tools: [PLAIN], notes: [] });
});

test("says what it left out", () => {
  expect(read({ tools: [CHAT, { type: "web_search" }], nextCursor: "2" }).notes).toEqual([
    "t.json: the list has a further page. Give that as another file.",
    "t.json: left out web_search, which has no name to be called by.",
  ]);
});

test.each([
  ["", "t.json: no tool definitions"],
  [[], "t.json: no tool definitions"],
  [{ prompt: "Hello" }, "t.json: no tool definitions"],
  [{ result: "pass", cases: [] }, "t.json: this report lists no tools; make one with model-proxy"],
  ['{\n  "tools": [\n    {"name": "a"}\n    {"name": "b"}\n  ]\n}', "t.json: not valid JSON: check its quotes"],
  ['{"name": "a"}\n{"name": }', "t.json:2: not valid JSON"],
  [`${"[".repeat(500)}${"]".repeat(500)}`, "nested deeper"],
])("refuses the file %#, with the cause", (value, message) => {
  expect(() => read(value)).toThrow(message);
});
