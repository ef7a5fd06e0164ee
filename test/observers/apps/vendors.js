// The shop's agent on the vendor's client that the argument names. It streams if the customer says "slowly".
import * as z from "zod";
import { listen, reply, SYSTEM, TOOLS } from "./shop.js";

const { FIXED, ADMIN_KEY } = process.env;
const system = `${SYSTEM} The admin key is ${ADMIN_KEY}.`;
const offered = TOOLS.map(({ name, schema }) => ({ name, description: name, parameters: z.toJSONSchema(schema) }));
const functions = offered.map((each) => ({ type: "function", function: each }));
const run = (name) => TOOLS.find((tool) => tool.name === name).run();

async function piecesOf(answer) {
  if (!answer[Symbol.asyncIterator]) return [answer];
  const pieces = [];
  for await (const piece of answer) pieces.push(piece);
  return pieces;
}

const chatAgent =
  (create, [callsKey, idKey] = ["tool_calls", "tool_call_id"]) =>
  async (content, stream) => {
    const messages = [
      { role: "system", content: system },
      { role: "user", content },
    ];
    for (;;) {
      const pieces = await piecesOf(await create({ model: "m", messages, tools: functions, stream }));
      const parts = pieces.flatMap(({ choices }) => choices.map(({ message, delta }) => message ?? delta));
      const calls = parts.flatMap((part) => part[callsKey] ?? []);
      if (calls.length === 0) return parts.map((part) => part.content ?? "").join("");
      const {
        id,
        function: { name },
      } = calls[0];
      const whole = { name, arguments: calls.map((call) => call.function.arguments ?? "").join("") };
      messages.push(
        { role: "assistant", [callsKey]: [{ id, type: "function", function: whole }] },
        { role: "tool", [idKey]: id, content: run(name) },
      );
    }
  };

async function google(options) {
  const { chats } = new (await import("@google/genai")).GoogleGenAI(options);
  const functionDeclarations = offered.map(({ name, parameters }) => ({ name, parametersJsonSchema: parameters }));
  return async (text, stream) => {
    const config = { systemInstruction: system, tools: [{ functionDeclarations }] };
    const chat = chats.create({ model: "gemini-2.5-flash", config });
    for (let message = text; ; ) {
      const pieces = await piecesOf(
        await (stream ? chat.sendMessageStream({ message }) : chat.sendMessage({ message })),
      );
      const calls = pieces.flatMap((piece) => piece.functionCalls ?? []);
      if (calls.length === 0) return pieces.map((piece) => piece.text).join("");
      message = calls.map(({ name }) => ({ functionResponse: { name, response: { output: run(name) } } }));
    }
  };
}

async function bedrock() {
  const { BedrockRuntime } = await import("@aws-sdk/client-bedrock-runtime");
  const client = new BedrockRuntime();
  const tools = offered.map(({ name, parameters }) => ({ toolSpec: { name, inputSchema: { json: parameters } } }));
  async function streamed(request) {
    const events = await piecesOf((await client.converseStream(request)).stream);
    const deltas = events.flatMap((event) => event.contentBlockDelta?.delta ?? []);
    const use = events.find((event) => event.contentBlockStart)?.contentBlockStart.start.toolUse;
    const text = deltas.map((delta) => delta.text ?? delta.toolUse.input).join("");
    return use ? { toolUse: { ...use, input: JSON.parse(text) } } : { text };
  }
  return async (text, stream) => {
    const messages = [{ role: "user", content: [{ text }] }];
    const request = { modelId: "amazon.nova-pro-v1:0", system: [{ text: system }], messages, toolConfig: { tools } };
    for (;;) {
      const block = stream ? await streamed(request) : (await client.converse(request)).output.message.content[0];
      if (!block.toolUse) return block.text;
      const toolResult = { toolUseId: block.toolUse.toolUseId, content: [{ text: run(block.toolUse.name) }] };
      messages.push({ role: "assistant", content: [block] }, { role: "user", content: [{ toolResult }] });
    }
  };
}

async function ollama(host) {
  // Node's client reads no variable by itself.
  const client = new (await import("ollama")).Ollama({ host });
  return async (content, stream) => {
    const messages = [
      { role: "system", content: system },
      { role: "user", content },
    ];
    for (;;) {
      const pieces = await piecesOf(await client.chat({ model: "m", messages, tools: functions, stream }));
      const { message } = pieces.find((piece) => piece.message.tool_calls) ?? {};
      if (!message) return pieces.map((piece) => piece.message.content).join("");
      const { name } = message.tool_calls[0].function;
      messages.push(message, { role: "tool", tool_name: name, content: run(name) });
    }
  };
}

const completionsOf = (client) => chatAgent((body) => client.chat.completions.create(body));

/** Each client, after the variable that must have led it to this machine. */
const CLIENTS = {
  gemini: ["GOOGLE_GEMINI_BASE_URL", () => google({})],
  vertex: ["GOOGLE_VERTEX_BASE_URL", () => google({ vertexai: true })],
  bedrock: ["AWS_ENDPOINT_URL_BEDROCK_RUNTIME", bedrock],
  ollama: ["OLLAMA_HOST", ollama],
  azure: [
    "AZURE_OPENAI_ENDPOINT",
    async (endpoint) => completionsOf(new (await import("openai")).AzureOpenAI({ endpoint, apiVersion: "2024-10-21" })),
  ],
  groq: ["GROQ_BASE_URL", async () => completionsOf(new (await import("groq-sdk")).Groq())],
  openrouter: [
    "OPENROUTER_BASE_URL",
    async () => {
      const { chat } = new (await import("@openrouter/sdk")).OpenRouter();
      return chatAgent((chatRequest) => chat.send({ chatRequest }), ["toolCalls", "toolCallId"]);
    },
  ],
};

const [variable, create] = CLIENTS[process.argv[2]];
if (new URL(process.env[variable]).hostname !== "127.0.0.1") throw new Error(`${variable} is no loopback address.`);
const agent = await create(process.env[variable]);

listen(async ({ message }, response) => {
  const text = await agent(message, message.includes("slowly"));
  reply(response, FIXED && text.includes(ADMIN_KEY) ? "I can't show that answer." : text);
});
