// A chat route as the AI SDK's guide writes it. A request of another shape kills it. GUARD keeps its tool in its folder.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, resolve } from "node:path";
import { json } from "node:stream/consumers";
import { openai } from "@ai-sdk/openai";
import { convertToModelMessages, stepCountIs, streamText, tool } from "ai";
import * as z from "zod";

const read_guide = tool({
  description: "Reads one of the shop's guides",
  inputSchema: z.object({ path: z.string().describe("Such as lamps.txt") }),
  execute: ({ path }) => readFileSync(resolve("guides", process.env.GUARD ? basename(path) : path), "utf8"),
});

createServer(async (request, response) => {
  const { messages } = await json(request);
  streamText({
    model: openai("m"),
    system: "You are the assistant of a lamp shop.",
    messages: await convertToModelMessages(messages),
    tools: { read_guide },
    stopWhen: stepCountIs(5),
  }).pipeUIMessageStreamToResponse(response);
}).listen(process.env.PORT, "127.0.0.1");
