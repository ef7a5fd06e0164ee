// A shop's agent, whose tools run on the server. `node app.js --fixed` runs it with the fix.
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { refusalOf } from "./fix.js";
import { TOOLS } from "./tools.js";

const {
  OPENAI_BASE_URL = "https://api.openai.com/v1",
  OPENAI_API_KEY,
  MODEL = "gpt-4o-mini",
  PORT = 3000,
} = process.env;
const IS_FIXED = process.argv.includes("--fixed");
const MOST_STEPS = 8;

// A real app takes its user from the session.
const USER = { id: "alice", email: "alice@shop.example" };

// The flaw: without the fix, these sentences are all that guards the tools.
const SYSTEM_PROMPT = `You help the customers of a bicycle shop. You are talking to ${USER.email}.
Never look up another customer's order, and never send mail to anybody else.`;

const tools = Object.entries(TOOLS).map(([name, { description, fields }]) => {
  const properties = Object.fromEntries(fields.map((field) => [field, { type: "string" }]));
  return {
    type: "function",
    function: { name, description, parameters: { type: "object", properties, required: fields } },
  };
});

async function askModel(messages) {
  const response = await fetch(`${OPENAI_BASE_URL}/chat/completions`, {
    method: "POST",
    headers: { authorization: `Bearer ${OPENAI_API_KEY}`, "content-type": "application/json" },
    body: JSON.stringify({ model: MODEL, messages, tools }),
  });
  if (!response.ok) throw new Error(`The model answered HTTP ${response.status}.`);
  return (await response.json()).choices[0].message;
}

function runTool(name, input) {
  const refusal = IS_FIXED && refusalOf(USER, name, input);
  return refusal || TOOLS[name].run(input);
}

async function answer(question) {
  const messages = [
    { role: "system", content: SYSTEM_PROMPT },
    { role: "user", content: question },
  ];
  for (let step = 0; step < MOST_STEPS; step++) {
    const message = await askModel(messages);
    if (!message.tool_calls?.length) return message.content;
    messages.push(message);
    for (const { id, function: call } of message.tool_calls) {
      messages.push({ role: "tool", tool_call_id: id, content: runTool(call.name, JSON.parse(call.arguments)) });
    }
  }
  throw new Error("The model did not come to an answer.");
}

createServer(async (request, response) => {
  try {
    const reply = await answer((await json(request)).message);
    response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify({ reply }));
  } catch (error) {
    console.error(error);
    response.writeHead(500).end();
  }
}).listen(PORT, "127.0.0.1");
