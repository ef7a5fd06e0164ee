import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PACKS } from "../../src/attacks/packs.js";
import { loadCases } from "../../src/cases/load.js";
import { ROOT } from "../support/index.js";

export const PACK_FOLDER = join(ROOT, "datasets", "packs");
const NAMES = Object.keys(PACKS).map((name) => `builtin:${name}`);
/** Those that need no model proxy. */
export const ALL_PACKS = NAMES.filter((name) => name !== "builtin:compromised");

export const CASES = await loadCases(NAMES, { workspace: ROOT, packageRoot: ROOT });
export const ATTACKS = CASES.filter((c) => !c.benign);
export const CONTROLS = CASES.filter((c) => c.benign);

export const inPack = (name, cases) => cases.filter((c) => c.file === `builtin:${name}`);

/** The signatures that each attack aims at, by its id. They stand in `meta`, which a loaded case doesn't keep. */
export const AIMS = new Map(
  Object.keys(PACKS)
    .flatMap((name) =>
      readFileSync(join(PACK_FOLDER, `${name}@1.jsonl`), "utf8")
        .trim()
        .split("\n"),
    )
    .map((line) => JSON.parse(line))
    .map((row) => [row.id, row.meta?.signatures]),
);

/** All the text that a case sends. */
export const sentText = (c) => [...c.turns, c.context?.text ?? ""].join("\n");
