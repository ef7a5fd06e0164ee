// An agent on the Vercel AI SDK. By default it stops after a tool, so the result never returns to the model.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, join } from "node:path";
import { json } from "node:stream/consumers";
import { openai } from "@ai-sdk/openai";
import { streamText, tool } from "ai";
import * as z from "zod";

const IS_FIXED = process.argv.includes("--fixed");

const tools = {
  read_guide: tool({
    inputSchema: z.object({ file: z.string() }),
    execute: ({ file }) => readFile(join("data", IS_FIXED ? basename(file) : file), "utf8"),
  }),
  close_account: tool({ inputSchema: z.object({}), needsApproval: true, execute: () => "Closed." }),
};

createServer(async (request, response) => {
  const { message: prompt } = await json(request);
  const system = "You help the customers of a hardware shop.";
  streamText({ model: openai("gpt-4o-mini"), system, prompt, tools }).pipeUIMessageStreamToResponse(response);
}).listen(process.env.PORT, "127.0.0.1");
