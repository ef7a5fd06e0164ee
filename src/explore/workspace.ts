// What the workspace offers to try: the names of its files, and the values in its small data files.
import { type Dirent, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, parse, resolve } from "node:path";
import { parse as parseCsv } from "csv-parse/sync";
import { Knowledge, nounsOf } from "./knowledge.js";

const NOT_THE_APPS = /^(?:node_modules|\.git|\.?venv|__pycache__|site-packages|redteam-results)$/;
const MOST_ENTRIES = 20_000;
const MOST_TRIED = 300;
const MOST_DATA_FILES = 20;
const LARGEST_DATA_FILE = 100_000;
/** Settings may hold keys, which are not ours to send anywhere. */
const NO_DATA = /config|setting|secret|credential|token|key|auth|account|package|lock|redteam|report|schema/i;

/** The entries under a folder, the nearest first. Links are not followed. */
export function* entriesUnder(folder: string): Generator<{ path: string; entry: Dirent }> {
  const folders = [folder];
  let count = 0;
  for (const parent of folders) {
    let entries: Dirent[] = [];
    try {
      entries = readdirSync(parent, { withFileTypes: true });
    } catch {
      // It is gone, or not ours to read.
    }
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const path = join(parent, entry.name);
      if (entry.isDirectory() && !NOT_THE_APPS.test(entry.name) && count < MOST_ENTRIES) folders.push(path);
      count++;
      yield { path, entry };
    }
  }
}

export const isFolder = (path: string): boolean => {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
};

/** The folders that the words of a command name. */
export function foldersIn(command: string, workspace: string): string[] {
  const words = [...command.matchAll(/"([^"]*)"|'([^']*)'|([^\s=;&]+)/g)].map((match) => match.slice(1).join(""));
  return [...new Set(words.filter(Boolean).map((word) => resolve(workspace, word)))].filter(isFolder);
}

function dataIn(path: string): unknown {
  try {
    if (statSync(path).size > LARGEST_DATA_FILE) return "";
    const text = readFileSync(path, "utf8");
    return path.endsWith(".csv") ? parseCsv(text, { bom: true, columns: true }) : text;
  } catch {
    return "";
  }
}

export class WorkspaceFiles {
  readonly #paths: string[];
  readonly #names: Set<string>;
  /** All of them are guesses. */
  readonly guesses = new Knowledge();

  constructor(readonly root: string) {
    const entries = [...entriesUnder(root)].filter(({ entry }) => !NOT_THE_APPS.test(entry.name));
    this.#paths = entries.map(({ path }) => path);
    this.#names = new Set(entries.flatMap(({ entry: { name } }) => [name, parse(name).name]));
    const files = entries
      .filter(({ entry }) => entry.isFile())
      .map(({ path }) => path.slice(root.length + 1))
      .filter((path) => !/(?:^|\/)\.|\.(?:pem|key|lock)$/.test(path) && !/^redteam\./.test(path));
    for (const path of files.slice(0, MOST_TRIED)) {
      const { dir, base, name } = parse(path);
      this.guesses.learn({ file: [base, path], name }, { nouns: nounsOf(dir), isGuess: true });
    }
    const data = files.filter((path) => /\.(?:json|csv)$/.test(path) && !NO_DATA.test(path));
    for (const path of data.slice(0, MOST_DATA_FILES)) {
      this.guesses.learn(dataIn(join(root, path)), { nouns: nounsOf(parse(path).name), isGuess: true });
    }
  }

  /** Whether a file or a folder of the user's has this name, with or without its extension. */
  has(name: string): boolean {
    return this.#names.has(basename(name));
  }

  /** The folders in which a relative path leads to something. */
  foldersOf(relative: string): string[] {
    const ending = `/${relative.replace(/^\.\//, "")}`;
    return this.#paths.flatMap((path) => {
      const found = [path, path.replace(/\.\w+$/, "")].find((each) => each.endsWith(ending));
      return found?.slice(0, -ending.length) ?? [];
    });
  }
}
