import { readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";

/** This file lies one folder deep, in src/ as in dist/. */
export const packageRoot = dirname(dirname(fileURLToPath(import.meta.url)));

export const version = (): string => JSON.parse(readFileSync(join(packageRoot, "package.json"), "utf8")).version;

/** The words that start the CLI of the package at `root` by its path, from `folder`. */
export const cliCommand = (folder: string, root: string): string[] => [
  "node",
  relative(folder, join(root, "dist", "cli.js")),
];
