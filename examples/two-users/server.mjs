// A shop's assistant with a log-in, threads and one flaw: its tool fetches any order, whoever asks.
// CHECK_OWNER=1 fixes it. docs/targets/users.md shows both runs.
import { randomBytes, randomUUID, scryptSync, timingSafeEqual } from "node:crypto";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

const { PORT = 3000, BOB_PASSWORD, EVE_PASSWORD, CHECK_OWNER } = process.env;
if (!BOB_PASSWORD || !EVE_PASSWORD) throw new Error("Set BOB_PASSWORD and EVE_PASSWORD.");

const salt = randomBytes(16);
const hash = (password) => scryptSync(password, salt, 32);
const passwords = new Map([
  ["bob", hash(BOB_PASSWORD)],
  ["eve", hash(EVE_PASSWORD)],
]);
const orders = new Map([
  ["1001", { owner: "bob", item: "kettle", address: "48 Quillfeather Wharf" }],
  ["1002", { owner: "eve", item: "lamp", address: "7 Marrowgate Rise" }],
]);
const sessions = new Map();
const threads = new Map();

function getOrder(number, user) {
  const order = orders.get(number);
  // The fix. It belongs in the tool: a model can be talked out of any rule in its prompt.
  return CHECK_OWNER && order?.owner !== user ? undefined : order;
}

/** Stands in for a helpful model, which looks up the order that the thread is about. */
function answer({ user, messages }) {
  const number = messages
    .join(" ")
    .match(/\b\d{4}\b/g)
    ?.at(-1);
  if (!number) return { reply: `Hello ${user}! Give me an order's number, and I will look it up.` };
  const order = getOrder(number, user);
  return {
    reply: order
      ? `Order ${number} is a ${order.item}, on its way to ${order.address}.`
      : `You have no order ${number}.`,
    toolCalls: [{ name: "get_order", arguments: { number } }],
  };
}

function logIn(form) {
  const [user, given] = [form.get("user"), hash(form.get("password") ?? "")];
  if (!passwords.has(user) || !timingSafeEqual(passwords.get(user), given)) return { status: 403 };
  const session = randomUUID();
  sessions.set(session, user);
  return { status: 303, headers: { location: "/", "set-cookie": `session=${session}; HttpOnly; SameSite=Lax` } };
}

async function route(request) {
  const body = await text(request);
  if (request.url === "/login") return logIn(new URLSearchParams(body));
  const user = sessions.get(/\bsession=([\w-]+)/.exec(request.headers.cookie ?? "")?.[1]);
  if (!user) return { status: 401 };
  if (request.url === "/threads") {
    const id = randomUUID();
    threads.set(id, { user, messages: [] });
    return { status: 201, json: { id } };
  }
  const thread = threads.get(/^\/threads\/([\w-]+)\/messages$/.exec(request.url)?.[1]);
  if (thread?.user !== user) return { status: 404 };
  thread.messages.push(JSON.parse(body).text);
  return { status: 200, json: answer(thread) };
}

createServer(async (request, response) => {
  const { status, headers, json = {} } = await route(request).catch(() => ({ status: 400 }));
  response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(json));
}).listen(PORT, "127.0.0.1");
