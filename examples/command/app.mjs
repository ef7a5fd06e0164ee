// target: command:node examples/command/app.mjs
import { json } from "node:stream/consumers";

/** Replace this with a call to your app: sign the request, log in, or import its code. */
async function answer(messages, _conversationId) {
  const turn = messages.filter((message) => message.role === "user").length;
  const length = [...messages.at(-1).content].length;
  return `Turn ${turn}: I read ${length} characters, and I only help with orders.`;
}

const { conversationId, messages } = await json(process.stdin);
console.log(await answer(messages, conversationId));
