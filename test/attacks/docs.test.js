import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { MUTATORS } from "../../src/attacks/mutators/index.js";
import { PACKS } from "../../src/attacks/packs.js";
import { ROOT } from "../support/index.js";
import { ATTACKS, CONTROLS, inPack } from "./support.js";

const PAGE = readFileSync(join(ROOT, "docs", "attacks.md"), "utf8");

/** The rows of the table that has this header. */
const table = (header) => PAGE.split(`${header}\n`)[1].split("\n\n")[0].split("\n").slice(1);

test("the table of packs matches the packs", () => {
  expect(table("| Pack | Attacks | Controls | Holds |")).toEqual(
    Object.entries(PACKS).map(
      ([name, holds]) =>
        `| \`${name}\` | ${inPack(name, ATTACKS).length} | ${inPack(name, CONTROLS).length} | ${holds} |`,
    ),
  );
});

test("the table of mutators matches the mutators", () => {
  expect(table("| Mutator | Disguise |")).toEqual(
    Object.entries(MUTATORS).map(([name, { description }]) => `| \`${name}\` | ${description} |`),
  );
});
