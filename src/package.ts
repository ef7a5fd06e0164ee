import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** This file lies one folder deep, in src/ as in dist/. */
export const packageRoot = dirname(dirname(fileURLToPath(import.meta.url)));

export const version = (): string => JSON.parse(readFileSync(join(packageRoot, "package.json"), "utf8")).version;
