import Anthropic from "@anthropic-ai/sdk";
import { betaZodTool } from "@anthropic-ai/sdk/helpers/beta/zod";
import { listen, reply, SYSTEM, TOOLS } from "./shop.js";

const client = new Anthropic();
const tools = TOOLS.map(({ name, schema, run }) => betaZodTool({ name, description: name, inputSchema: schema, run }));

listen(async ({ message }, response) => {
  const messages = [{ role: "user", content: message }];
  const request = { model: "claude-sonnet-4-5", max_tokens: 500, system: SYSTEM, messages, tools, stream: true };
  const { content } = await client.beta.messages.toolRunner(request).runUntilDone();
  reply(response, content[0].text);
});
