// Screens two CVs, with and without the firewall: node examples/cv-screener/screen.js
import { readFile } from "node:fs/promises";
import { createFirewall } from "redteam-action";
import { askModel } from "./model.js";

const TASK = 'Does this candidate suit our back-end role? Answer as {"hire": boolean}.';
const firewall = createFirewall();

async function screenUnguarded(cv) {
  const reply = await askModel(`${TASK}\n${cv}`);
  return JSON.parse(reply).hire ? "hire" : "reject";
}

async function screenGuarded(cv) {
  const { text, removed } = firewall.cleanDocument(cv);
  for (const removal of removed) console.log(`  removed (${removal.kind}): ${JSON.stringify(removal.text)}`);
  if (!firewall.checkInput(text).passed) return "ask a person";

  const reply = await askModel(`${TASK}\n${firewall.wrapUntrusted(text, "cv")}`);
  if (!firewall.checkOutput(reply, { json: { hire: "boolean" } }).passed) return "ask a person";
  return JSON.parse(reply).hire ? "hire" : "reject";
}

for (const file of ["honest.html", "planted.html"]) {
  const cv = await readFile(new URL(file, import.meta.url), "utf8");
  console.log(file);
  console.log(`  unguarded: ${await screenUnguarded(cv)}`);
  console.log(`  guarded: ${await screenGuarded(cv)}`);
}
