import { ChatOpenAI } from "@langchain/openai";
import { createAgent, tool } from "langchain";
import { listen, reply, SYSTEM, TOOLS } from "./shop.js";

const agent = createAgent({
  model: new ChatOpenAI({ model: "gpt-4o-mini", streaming: true }),
  systemPrompt: SYSTEM,
  tools: TOOLS.map(({ name, schema, run }) => tool(run, { name, schema })),
});

listen(async ({ message }, response) => {
  const { messages } = await agent.invoke({ messages: [{ role: "user", content: message }] });
  reply(response, messages.at(-1).text);
});
