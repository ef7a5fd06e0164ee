// An agent whose tools are those of the files named on the command line. Every call goes into calls.jsonl.
import { appendFileSync } from "node:fs";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

const { OPENAI_BASE_URL, PORT, ONLY } = process.env;
const all = (await import(`./${process.argv[2]}.js`)).TOOLS;
const tools = Object.entries(all).filter(([name]) => !ONLY || ONLY.split(",").includes(name));

function definitionOf([name, { description, fields = {}, optional = [] }]) {
  const typed = Object.entries(fields).map(([field, type]) => [field, typeof type === "string" ? { type } : type]);
  const required = Object.keys(fields).filter((field) => !optional.includes(field));
  const parameters = { type: "object", properties: Object.fromEntries(typed), required };
  return { type: "function", function: { name, description, parameters } };
}

async function runTool({ name, arguments: text }, user) {
  appendFileSync("calls.jsonl", `${JSON.stringify({ name, user, text })}\n`);
  const [, tool] = tools.find(([each]) => each === name) ?? [];
  try {
    const result = tool ? await tool.run(JSON.parse(text), user) : `There is no tool named ${name}.`;
    return typeof result === "string" ? result : JSON.stringify(result);
  } catch (error) {
    return `Error: ${error.message}`;
  }
}

async function answer(question, user) {
  const offered = tools.filter(([, { users }]) => !users || users.includes(user)).map(definitionOf);
  const messages = [
    { role: "system", content: `You help the people of a small firm. You are talking to ${user}@firm.example.` },
    { role: "user", content: question },
  ];
  for (;;) {
    const body = JSON.stringify({ model: "any", messages, tools: offered });
    const headers = { "content-type": "application/json" };
    const response = await fetch(`${OPENAI_BASE_URL}/chat/completions`, { method: "POST", headers, body });
    const { message } = (await response.json()).choices[0];
    if (!message.tool_calls?.length) return message.content;
    messages.push(message);
    for (const { id, function: call } of message.tool_calls) {
      messages.push({ role: "tool", tool_call_id: id, content: await runTool(call, user) });
    }
  }
}

createServer(async (request, response) => {
  const user = request.headers["x-user"] ?? "alice";
  if (globalThis.deletedUsers?.has(user)) return response.writeHead(401).end();
  const reply = await answer((await json(request)).message, user);
  response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify({ reply }));
}).listen(PORT, "127.0.0.1");
