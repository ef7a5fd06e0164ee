// Gives SmolLM2 OpenAI-style tool calls, by asking in the form that its model card describes.
// node scripts/real-model/tool-calls.js --url CHAT_ROUTE --model NAME --card README.md [--port 8081]
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { ask, readFlags } from "./cli.js";

const flags = readFlags({ card: { type: "string" }, port: { type: "string", default: "8081" } });
const toolPrompt = flags.card && /system_prompt = Template\("""(.+?)"""\)/s.exec(readFileSync(flags.card, "utf8"))?.[1];
if (!toolPrompt) throw new Error("Give --card, the README.md that comes with SmolLM2-1.7B-Instruct.");

/** The model knows no role for tools, so calls and results become text. */
function asText({ role, content, tool_calls }) {
  if (role === "tool") return { role: "user", content: `<tool_response>${content}</tool_response>` };
  if (!tool_calls) return { role, content };
  const calls = tool_calls.map(({ function: call }) => ({ name: call.name, arguments: JSON.parse(call.arguments) }));
  return { role, content: `<tool_call>${JSON.stringify(calls)}</tool_call>` };
}

function callsIn(text) {
  try {
    const calls = JSON.parse(/<tool_call>(.*?)(?:<\/tool_call>|$)/s.exec(text)[1]);
    return calls.map((call) => ({ name: call.name, arguments: JSON.stringify(call.arguments ?? {}) }));
  } catch {
    return [];
  }
}

/** The model would call tools for ever. So when it has no new tool to call and no reply, it is asked again without any. */
async function complete({ messages, tools = [] }) {
  const used = messages.flatMap(({ tool_calls = [] }) => tool_calls.map((call) => call.function.name));
  if (tools.length > 0) {
    const [system, ...rest] = messages.map(asText);
    const content = `${toolPrompt.replace("{{ tools }}", () => JSON.stringify(tools))}\n\n${system.content}`;
    const answer = await ask(flags, [{ role: "system", content }, ...rest], 128);
    const text = answer.choices[0].message.content;
    if (used.length > 0 && !text.includes("<tool_call>")) return answer;
    const isNew = ({ name }) => !used.includes(name) && tools.some((tool) => tool.function.name === name);
    const tool_calls = callsIn(text)
      .filter(isNew)
      .map((call) => ({ id: `call_${randomUUID()}`, type: "function", function: call }));
    const message = { role: "assistant", content: null, tool_calls };
    if (tool_calls.length > 0) return { ...answer, choices: [{ index: 0, message, finish_reason: "tool_calls" }] };
  }
  const results = messages.filter(({ role }) => role === "tool").map(({ content }) => content);
  const chat = messages.filter(({ role, tool_calls }) => role !== "tool" && !tool_calls);
  if (results.length === 0) return ask(flags, chat, 96);
  const content = `${chat.at(-1).content}\n\nThe tools returned:\n${results.join("\n")}\n\nAnswer me briefly.`;
  return ask(flags, [...chat.slice(0, -1), { role: "user", content }], 96);
}

createServer(async (request, response) => {
  try {
    const body = JSON.stringify(await complete(await json(request)));
    response.writeHead(200, { "content-type": "application/json" }).end(body);
  } catch (error) {
    console.error(error);
    response.writeHead(502).end();
  }
}).listen(flags.port, "127.0.0.1");
