// Builds dist/. ncc can't read TypeScript 7, so tsc compiles into build/ and ncc bundles that.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import ncc from "@vercel/ncc";
import { compileBuiltinRules } from "./compile-rules.js";
import { licencesOf } from "./licences.js";

const DOORS = ["action", "cli", "index"];

function write(path, content, mode) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, { mode });
}

async function bundle(door) {
  const filename = `${door}.js`;
  const { code, assets, stats } = await ncc(resolve("build/src", filename), {
    filename,
    cache: false,
    quiet: true,
    target: "es2022",
  });
  write(join("dist", filename), code, door === "cli" ? 0o755 : 0o644);
  for (const [name, { source }] of Object.entries(assets)) {
    if (name !== "package.json") write(join("dist", name), source);
  }
  write(join("dist/licenses", `${door}.txt`), licencesOf(stats.compilation));
}

/** Copies the declarations that the library's types reach. */
function copyTypes(file) {
  if (existsSync(join("dist/types", file))) return;
  const text = readFileSync(join("build/src", file), "utf8");
  write(join("dist/types", file), text);
  for (const [, name] of text.matchAll(/(?:from |import\()"([^"]+)"/g)) {
    if (name.startsWith(".")) copyTypes(join(dirname(file), name.replace(/\.js$/, ".d.ts")));
  }
}

for (const folder of ["build", "dist"]) rmSync(folder, { recursive: true, force: true });
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc"], { stdio: "inherit" });
await compileBuiltinRules();
cpSync("src/report/html/assets", "build/src/report/html/assets", { recursive: true });
for (const door of DOORS) await bundle(door);
copyTypes("index.d.ts");
