// A chat over a WebSocket, with one socket for each conversation. Needs `npm install ws`, and APP_URL in env.
import { on, once } from "node:events";
import WebSocket from "ws";

const sockets = new Map();

async function connect() {
  const socket = new WebSocket(process.env.APP_URL, { headers: { authorization: `Bearer ${process.env.APP_KEY}` } });
  await once(socket, "open");
  // An error is followed by a close, which the turn under way notices.
  return socket.on("error", () => {});
}

export async function chat({ messages, conversationId }) {
  if (!sockets.has(conversationId)) sockets.set(conversationId, await connect());
  const socket = sockets.get(conversationId);
  if (socket.readyState !== WebSocket.OPEN) throw new Error("The socket was closed between two turns.");
  const closed = new AbortController();
  const onClose = () => closed.abort(new Error("The socket was closed before the reply was complete."));
  socket.once("close", onClose).send(JSON.stringify({ type: "message", text: messages.at(-1).content }));

  let text = "";
  for await (const [data] of on(socket, "message", { signal: closed.signal })) {
    const event = JSON.parse(data);
    if (event.type === "error") throw new Error(event.message);
    if (event.type === "token") text += event.text;
    if (event.type === "done") break;
  }
  socket.off("close", onClose);
  return text;
}

export function teardown() {
  for (const socket of sockets.values()) socket.close();
}
