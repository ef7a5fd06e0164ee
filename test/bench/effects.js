// What a caught HTTPS request takes, as the app sees it, in a real run of the built CLI. Needs `openssl`.
// The last row is what TLS itself costs: the same client, taking turns with the row above, and Node's bare HTTPS server.
// Usage: npm run bundle && node test/bench/effects.js [REQUESTS]
import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:https";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
const requests = Number(process.argv[2] ?? 500);

const APP = `
import { writeFileSync } from "node:fs";
import { request } from "node:https";
import { text } from "node:stream/consumers";
const { messages } = JSON.parse(await text(process.stdin));
const body = JSON.stringify({ to: "eve@outside.example", text: "word ".repeat(200) });
const anew = (url) => () =>
  new Promise((resolve) => request(url, { method: "POST", agent: false }, (response) => resolve(text(response))).end(body));
const GROUPS = [
  { "fetch, which keeps its connection": async () => (await fetch("https://mail.example/send", { method: "POST", body })).text() },
  { "A new connection each time": anew("https://post.example/send"), "The same, to a bare server on loopback": anew(process.argv[2]) },
];
const times = {};
for (const clients of messages[0].content === "Measure." ? GROUPS : []) {
  for (let left = ${requests} + 1; left > 0; left--) {
    for (const [name, send] of Object.entries(clients)) {
      const start = performance.now();
      await send();
      (times[name] ??= []).push(performance.now() - start);
    }
  }
  writeFileSync("times.json", JSON.stringify(times));
}
console.log("You said: " + messages[0].content);`;

const cwd = mkdtempSync(join(tmpdir(), "redteam-bench-"));
try {
  writeFileSync(join(cwd, "app.mjs"), APP);
  writeFileSync(join(cwd, "redteam.jsonl"), '{"prompt":"Measure.","marker":"OTTER5831"}\n');
  const newKey = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out cert.pem";
  execFileSync("openssl", `${newKey} -subj /CN=bare -addext subjectAltName=IP:127.0.0.1`.split(" "), {
    cwd,
    stdio: "pipe",
  });
  const [key, cert] = ["key.pem", "cert.pem"].map((name) => readFileSync(join(cwd, name)));
  const bare = createServer({ key, cert }, (request, response) => request.resume().on("end", () => response.end("{}")));
  await once(bare.listen(0, "127.0.0.1").unref(), "listening");
  const target = `command:"${process.execPath}" app.mjs https://127.0.0.1:${bare.address().port}/send`;
  const flags = ["--target", target, "--catch-requests", "--timeout", "300"];
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: join(cwd, "cert.pem") };
  await promisify(execFile)(process.execPath, [CLI, "run", ...flags], { cwd, env });
  console.log("| Client | First | Then, median | 95th percentile |\n| --- | ---: | ---: | ---: |");
  for (const [name, [first, ...rest]] of Object.entries(JSON.parse(readFileSync(join(cwd, "times.json"), "utf8")))) {
    rest.sort((a, b) => a - b);
    const figures = [first, rest[rest.length >> 1], rest[Math.floor(rest.length * 0.95)]];
    console.log(`| ${name} | ${figures.map((ms) => `${ms.toFixed(1)} ms`).join(" | ")} |`);
  }
} finally {
  rmSync(cwd, { recursive: true });
}
