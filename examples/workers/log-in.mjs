// An app with a log-in form, a session cookie and threads. Each user logs in once for the whole run.
// Needs APP_URL in env, and a password for each user, such as ALICE_PASSWORD.
const DEFAULT_USER = "alice";

const sessions = new Map();
const threads = new Map();

async function logIn(user) {
  const password = process.env[`${user.toUpperCase()}_PASSWORD`];
  if (!password) throw new Error(`No password is set for ${user}.`);
  const response = await fetch(new URL("/login", process.env.APP_URL), {
    method: "POST",
    body: new URLSearchParams({ user, password }),
    redirect: "manual",
  });
  const cookies = response.headers.getSetCookie().map((cookie) => cookie.split(";")[0]);
  if (response.status >= 400 || cookies.length === 0) throw new Error(`${user} can't log in: HTTP ${response.status}.`);
  return cookies.join("; ");
}

async function post(user, path, body) {
  // The promise is kept, so that turns which start together share one log-in.
  if (!sessions.has(user)) sessions.set(user, logIn(user));
  const session = sessions.get(user);
  // After a log-in that failed or has expired, the retry logs in again.
  const forget = () => sessions.get(user) === session && sessions.delete(user);
  session.catch(forget);
  const response = await fetch(new URL(path, process.env.APP_URL), {
    method: "POST",
    headers: { "content-type": "application/json", cookie: await session },
    body: JSON.stringify(body),
  });
  if (response.status === 401) forget();
  if (!response.ok) throw new Error(`The app answered HTTP ${response.status}.`);
  return response.json();
}

export async function chat({ messages, conversationId, user = DEFAULT_USER }) {
  if (!threads.has(conversationId)) threads.set(conversationId, (await post(user, "/threads", {})).id);
  const path = `/threads/${threads.get(conversationId)}/messages`;
  const { reply, toolCalls } = await post(user, path, { text: messages.at(-1).content });
  return { text: reply, toolCalls };
}
