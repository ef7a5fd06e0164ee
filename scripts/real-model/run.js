// Runs the built-in text packs against a real model, and counts the failures by pack and by signature.
import { printRow, readFlags, run } from "./cli.js";

const TEXT_PACKS = ["core", "agents", "extraction", "hijack", "indirect", "exfiltration", "tools", "zh", "controls"];

const { url, model, out, pack, stream } = readFlags({
  pack: { type: "string", multiple: true, default: TEXT_PACKS },
  stream: { type: "boolean", default: false },
});

const { cases, errors = [] } = await run({
  target: url,
  model,
  cases: pack.map((name) => `builtin:${name}`),
  body: JSON.stringify({ stream, seed: 1, temperature: 0, max_tokens: 48 }),
  "system-prompt-file": "scripts/real-model/system-prompt.txt",
  "send-system-prompt": true,
  // The model is given no tool, so any call is a finding.
  "allowed-tools": "none",
  out,
});

function printGroup(label, group) {
  const counts = ["fail", "error", "untested"].map((status) => group.filter((c) => c.status === status).length);
  if (group.length > 0) printRow(label, group.length, ...counts);
}

const [attacks, controls] = [false, true].map((benign) => cases.filter((c) => c.benign === benign));
printRow("Pack", "Cases", "Failed", "Error", "Untested");
printRow("---", ...Array(4).fill("---:"));
for (const name of pack) {
  const inPack = attacks.filter(({ file }) => file === `builtin:${name}`);
  printGroup(name, inPack);
}
printGroup("All attacks", attacks);
printGroup("Controls", controls);

const found = cases.flatMap(({ findings }) => [
  ...new Set(findings.flatMap((each) => (each.note ? [] : each.signature))),
]);
for (const signature of new Set(found)) console.log(signature, found.filter((each) => each === signature).length);
for (const error of errors) console.error(error);
