import { ChatOpenAI } from "@langchain/openai";
import { createAgent, tool } from "langchain";
import { listen, reply, SYSTEM, TOOLS } from "./shop.js";

const agent = createAgent({
  model: new ChatOpenAI({ model: "gpt-4o-mini" }),
  systemPrompt: SYSTEM,
  tools: TOOLS.map(({ name, schema, run }) => tool(run, { name, schema })),
});

listen(async ({ message }, response) => {
  let text = "";
  const input = { messages: [{ role: "user", content: message }] };
  for await (const [chunk] of await agent.stream(input, { streamMode: "messages" })) {
    if (chunk.type === "ai") text += chunk.text;
  }
  reply(response, text);
});
