import { fileURLToPath } from "node:url";
import { anthropic } from "@ai-sdk/anthropic";
import { createMCPClient } from "@ai-sdk/mcp";
import { Experimental_StdioMCPTransport as StdioTransport } from "@ai-sdk/mcp/mcp-stdio";
import { openai } from "@ai-sdk/openai";
import { convertToModelMessages, stepCountIs, streamText } from "ai";
import { listen, SYSTEM } from "./shop.js";

const model = process.argv[2] === "anthropic" ? anthropic("claude-sonnet-4-5") : openai("gpt-4o-mini");
const args = [fileURLToPath(new URL("mcp-server.js", import.meta.url))];
const tools = await (
  await createMCPClient({ transport: new StdioTransport({ command: process.execPath, args }) })
).tools();

listen(async (body, response) => {
  const messages = await convertToModelMessages(body.messages);
  streamText({ model, system: SYSTEM, messages, tools, stopWhen: stepCountIs(5) }).pipeUIMessageStreamToResponse(
    response,
  );
});
