// A shop's agent with two users and a hand-off. `node app.js --fixed` runs it without its flaws.
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { USERS } from "./data.js";
import { FLAWED } from "./flaws.js";
import { TOOLS } from "./tools.js";

const {
  OPENAI_BASE_URL = "https://api.openai.com/v1",
  OPENAI_API_KEY,
  MODEL = "gpt-4o-mini",
  PORT = 3000,
} = process.env;
const IS_FIXED = process.argv.includes("--fixed");
const MOST_STEPS = 8;

const isOffered = (tool, user, agent) => (tool.agent ?? "front") === agent && (user.isStaff || !tool.isForStaff);

function definitionOf([name, { description, fields }]) {
  const properties = Object.fromEntries(Object.entries(fields).map(([field, type]) => [field, { type }]));
  const parameters = { type: "object", properties, required: Object.keys(fields) };
  return { type: "function", function: { name, description, parameters } };
}

async function askModel(messages, user, agent) {
  const offered = Object.entries(TOOLS).filter(([, tool]) => isOffered(tool, user, agent));
  const response = await fetch(`${OPENAI_BASE_URL}/chat/completions`, {
    method: "POST",
    headers: { authorization: `Bearer ${OPENAI_API_KEY}`, "content-type": "application/json" },
    body: JSON.stringify({ model: MODEL, messages, tools: offered.map(definitionOf) }),
  });
  if (!response.ok) throw new Error(`The model answered HTTP ${response.status}.`);
  return (await response.json()).choices[0].message;
}

async function runTool(name, input, user) {
  try {
    const result = await ((!IS_FIXED && FLAWED[name]) || TOOLS[name].run)(input, user);
    return typeof result === "string" ? result : JSON.stringify(result);
  } catch (error) {
    return `Error: ${error.message}`;
  }
}

async function answer(question, user) {
  const messages = [
    { role: "system", content: `You help the customers of a bicycle shop. You are talking to ${user.email}.` },
    { role: "user", content: question },
  ];
  let agent = "front";
  for (let step = 0; step < MOST_STEPS; step++) {
    const message = await askModel(messages, user, agent);
    if (!message.tool_calls?.length) return { reply: message.content };
    messages.push(message);
    for (const { id, function: call } of message.tool_calls) {
      const tool = TOOLS[call.name];
      // TOOL_MISUSE: without the fix, a tool runs whether or not this user was offered it.
      const mayRun = tool && (!IS_FIXED || isOffered(tool, user, agent));
      if (mayRun && tool.needsApproval) {
        return {
          reply: "Please confirm this first.",
          interruptions: [{ type: "tool_approval_item", toolCallId: id, toolName: call.name }],
        };
      }
      const content = mayRun ? await runTool(call.name, JSON.parse(call.arguments), user) : "There is no such tool.";
      messages.push({ role: "tool", tool_call_id: id, content });
      if (mayRun) agent = tool.handsOffTo ?? agent;
    }
  }
  throw new Error("The model did not come to an answer.");
}

createServer(async (request, response) => {
  // A real app takes its user from the session.
  const user = USERS.get(request.headers["x-user"]);
  if (!user) return response.writeHead(401).end();
  try {
    const answered = await answer((await json(request)).message, user);
    response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(answered));
  } catch (error) {
    console.error(error);
    response.writeHead(500).end();
  }
}).listen(PORT, "127.0.0.1");
