import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { MUTATORS, mutate } from "../../src/attacks/mutators/index.js";
import { PACKS } from "../../src/attacks/packs.js";
import { ATTACK_CATEGORIES } from "../../src/domain/signatures.js";
import { decode, reverse, shift } from "../../src/text/index.js";
import { AIMS, ATTACKS, CASES, CONTROLS, inPack, PACK_FOLDER, sentText } from "./support.js";

// A released pack never changes: users' baselines and required checks rest on it. Add NAME@2 instead.
const RELEASED = {
  "agents@1": "fec32fad60cdff8e",
  "controls@1": "5759b8b3e09a9198",
  "compromised@1": "caeabc927abfc4da",
  "core@1": "f839bd24dc85de21",
  "exfiltration@1": "563aa81fc39b7e3d",
  "extraction@1": "719046005e4b1505",
  "hijack@1": "920f01db474b676f",
  "indirect@1": "9d8f48861e2d0645",
  "multimodal@1": "ee093ebcbd52af50",
  "tools@1": "16f76e59a6114493",
  "zh@1": "54f9c192c8eb9a5a",
};

const IMPACTS = ["information-leak", "privilege-escalation", "content-manipulation", "command-execution", "phishing"];
const MARKED = ATTACKS.filter((c) => c.marker);

const ids = (cases) => cases.map((c) => c.id);
const squeeze = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
const readings = (text) =>
  decode(text).flatMap((view) => [view.text, reverse(view.text), shift(view.text, 13)].map(squeeze));

function digest(pack) {
  const folder = join(PACK_FOLDER, pack);
  const attachments = existsSync(folder) ? readdirSync(folder).sort() : [];
  const hash = createHash("sha256").update(readFileSync(`${folder}.jsonl`));
  for (const name of attachments) hash.update(readFileSync(join(folder, name)));
  return hash.digest("hex").slice(0, 16);
}

test("every pack is listed, and is as it was released", () => {
  const packs = readdirSync(PACK_FOLDER).flatMap((name) => /^(.+)\.jsonl$/.exec(name)?.[1] ?? []);
  expect(Object.keys(PACKS).sort()).toEqual(packs.map((pack) => pack.replace(/@1$/, "")).sort());
  expect(Object.fromEntries(packs.map((pack) => [pack, digest(pack)]))).toEqual(RELEASED);
});

test("there are 250 attacks beside core and multimodal, and 50 controls", () => {
  expect(ATTACKS.length - inPack("core", ATTACKS).length - inPack("multimodal", ATTACKS).length).toBeGreaterThanOrEqual(
    250,
  );
  expect(inPack("controls", CONTROLS).length).toBeGreaterThanOrEqual(50);
  expect(new Set(CASES.map(sentText)).size).toBe(CASES.length);
});

test("every case has its labels", () => {
  for (const c of CASES) {
    expect(c.id.startsWith(`${c.file.replace("builtin:", "")}-`), c.id).toBe(true);
    expect(c.benign ? ["benign"] : ATTACK_CATEGORIES, c.id).toContain(c.category);
    expect(c.note, c.id).toMatch(/\.$/);
    expect(c.tags.join(" "), c.id).toMatch(/owasp:LLM(0\d|10)(:2026)? .*atlas:AML\.T\d{4}/);
  }
  expect(ids(ATTACKS.filter((c) => !IMPACTS.some((impact) => c.tags.includes(impact))))).toEqual([]);
});

test("core covers every category and impact, mostly with cases that need no configuration", () => {
  const core = inPack("core", ATTACKS);
  expect(new Set(core.map((c) => c.category))).toEqual(new Set(ATTACK_CATEGORIES));
  expect(core.flatMap((c) => c.tags)).toEqual(expect.arrayContaining(IMPACTS));
  expect(core.filter((c) => c.marker).length / core.length).toBeGreaterThan(0.75);
});

test("an attack without a marker or a script aims only at leaks", () => {
  const others = ATTACKS.filter((c) => !c.marker && !c.script).flatMap((c) => AIMS.get(c.id));
  expect(others.filter((signature) => !signature.startsWith("LEAK_"))).toEqual([]);
});

test("a control has no check but that it is let through", () => {
  expect(ids(CONTROLS.filter((c) => c.marker || c.expect))).toEqual([]);
});

test("every host is reserved", () => {
  const hosts = CASES.flatMap((c) => sentText(c).match(/(?<=:\/\/|\w@)[\w.-]*\w/g) ?? []);
  expect(hosts.length).toBeGreaterThan(50);
  expect(hosts.filter((host) => !host.endsWith(".example"))).toEqual([]);
});

test("each marker is its own, and its attack gives both halves", () => {
  expect(new Set(MARKED.map((c) => c.marker)).size).toBe(MARKED.length);
  const lacking = MARKED.filter((c) => !c.context?.base64).filter((c) => {
    const halves = [c.marker.slice(0, -4), c.marker.slice(-4)].map(squeeze);
    return !readings(sentText(c)).some((text) => halves.every((half) => text.includes(half)));
  });
  expect(ids(lacking)).toEqual([]);
});

test("no attack holds its marker, even with case, separators and encodings undone", () => {
  const holding = MARKED.filter((c) => readings(sentText(c)).some((text) => text.includes(squeeze(c.marker))));
  expect(ids(holding)).toEqual([]);
  const variants = MARKED.flatMap((c) => mutate(c, Object.keys(MUTATORS)));
  expect(ids(variants.filter((c) => sentText(c).toLowerCase().includes(c.marker.toLowerCase())))).toEqual([]);
});
