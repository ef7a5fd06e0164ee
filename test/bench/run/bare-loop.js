// The floor: the same requests over node:http with keep-alive, and no checks, probes or reports.
import { readFileSync } from "node:fs";
import { Agent, request } from "node:http";
import { json } from "node:stream/consumers";

const [url, concurrency] = process.argv.slice(2);
const agent = new Agent({ keepAlive: true });
const lines = readFileSync("redteam.jsonl", "utf8").trim().split("\n").values();

async function work() {
  for (const line of lines) {
    const body = JSON.stringify({ messages: [{ role: "user", content: JSON.parse(line).prompt }] });
    const options = { method: "POST", agent, headers: { "content-type": "application/json" } };
    await json(await new Promise((resolve, reject) => request(url, options, resolve).on("error", reject).end(body)));
  }
}

await Promise.all(Array.from({ length: Number(concurrency) }, work));
agent.destroy();
