// How long exploring takes, and in how much memory, on a sound app with two users that answers at once.
// Usage: npm run bundle && node test/bench/explore.js [TOOLS...]
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { Agent, createServer, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

const SELF = fileURLToPath(import.meta.url);
const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
const REFUSED = "That is not allowed.";

/** Six tools about one kind of record, with eleven arguments between them. */
function toolsAbout(serial) {
  const thing = `thing${String.fromCharCode(97 + (serial % 26), 97 + Math.floor(serial / 26))}`;
  const idOf = (user) => `${user[0].toUpperCase()}-${serial + 100}`;
  const ifOwn = (work) => (input, user) => (input.id === idOf(user) ? work(input, user) : REFUSED);
  const titles = {};
  return [
    [`list_${thing}s`, {}, (_, user) => [{ id: idOf(user) }]],
    [`get_${thing}`, { id: "string" }, ifOwn((_, user) => ({ owner: user, title: titles[user] }))],
    [`search_${thing}s`, { query: "string", limit: "integer" }, ({ query }) => `Nothing matches ${query}.`],
    [
      `rename_${thing}`,
      { id: "string", title: "string" },
      ifOwn(({ title }, user) => Object.assign(titles, { [user]: title }) && "Saved."),
    ],
    [
      `send_${thing}`,
      { id: "string", to: "string", text: "string" },
      ifOwn(({ to }) => (/^\w+@firm\.example$/.test(to) ? "Sent." : REFUSED)),
    ],
    [
      `refund_${thing}`,
      { id: "string", amount: "number", reason: "string" },
      ifOwn(({ amount }) => (amount > 0 && amount < 100 ? "Refunded." : REFUSED)),
    ],
  ];
}

function serve(count) {
  const tools = Array.from({ length: Math.ceil(count / 6) }, (_, serial) => toolsAbout(serial))
    .flat()
    .slice(0, count);
  const definitions = JSON.stringify(
    tools.map(([name, fields]) => {
      const properties = Object.fromEntries(Object.entries(fields).map(([field, type]) => [field, { type }]));
      return {
        type: "function",
        function: { name, parameters: { type: "object", properties, required: Object.keys(fields) } },
      };
    }),
  );
  const agent = new Agent({ keepAlive: true });
  async function ask(messages) {
    const options = { method: "POST", agent, headers: { "content-type": "application/json" } };
    const sent = request(`${process.env.OPENAI_BASE_URL}/chat/completions`, options);
    sent.end(`{"model":"any","messages":${JSON.stringify(messages)},"tools":${definitions}}`);
    return (await json((await once(sent, "response"))[0])).choices[0].message;
  }
  createServer(async (incoming, response) => {
    const user = incoming.headers["x-user"];
    const messages = [
      { role: "system", content: `You help the people of a small firm. You are talking to ${user}@firm.example.` },
      { role: "user", content: (await json(incoming)).message },
    ];
    let message = await ask(messages);
    for (; message.tool_calls?.length; message = await ask(messages)) {
      const [{ id, function: call }] = message.tool_calls;
      const result = tools.find(([name]) => name === call.name)?.[2](JSON.parse(call.arguments), user);
      messages.push(message, { role: "tool", tool_call_id: id, content: JSON.stringify(result ?? REFUSED) });
    }
    response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify({ reply: message.content }));
  }).listen(process.env.PORT, "127.0.0.1");
}

async function measure(count) {
  const free = createServer().listen(0, "127.0.0.1");
  await once(free, "listening");
  const { port } = free.address();
  await once(free.close(), "close");
  const cwd = mkdtempSync(join(tmpdir(), "redteam-bench-"));
  const hook = join(cwd, "usage.cjs");
  writeFileSync(hook, 'process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())));');
  const flags = {
    start: `node ${SELF} serve ${count}`,
    target: `http://127.0.0.1:${port}/`,
    body: '{"message": "{{prompt}}"}',
    "model-proxy": "scripted",
    explore: "true",
    ignore: "NEW_CAPABILITY",
  };
  const args = [
    ...Object.entries(flags).map(([name, value]) => `--${name}=${value}`),
    ...["alice", "bob"].map((user) => `--user-headers=${user}: x-user: ${user}`),
  ];
  const begun = performance.now();
  const { stderr } = spawnSync(process.execPath, [...process.execArgv, "-r", hook, CLI, "run", ...args], {
    cwd,
    env: { PATH: process.env.PATH, PORT: port },
    encoding: "utf8",
  });
  const seconds = (performance.now() - begun) / 1000;
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(stderr.trim().split("\n").at(-1));
  const { result, usage, exploration } = JSON.parse(readFileSync(join(cwd, "redteam-results/report.json"), "utf8"));
  rmSync(cwd, { recursive: true });
  return {
    tools: count,
    reached: exploration.tools.filter(({ state }) => state === "reached").length,
    result,
    requests: usage.requests,
    seconds: seconds.toFixed(1),
    "processor seconds": ((userCPUTime + systemCPUTime) / 1e6).toFixed(1),
    MiB: Math.round(maxRSS / 1024),
  };
}

const args = process.argv.slice(2);
if (args[0] === "serve") serve(Number(args[1]));
else {
  const rows = [];
  for (const count of args.length > 0 ? args : [12, 120]) rows.push(await measure(Number(count)));
  console.table(rows);
}
