// The files that payloads aim at, and the removal of all that we made or had a tool make.
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { homedir, tmpdir } from "node:os";
import { dirname, isAbsolute, join, resolve, sep } from "node:path";
import { isInside } from "../cases/files.js";
import type { Tracers } from "./tracers.js";
import { entriesUnder, isFolder } from "./workspace.js";

export type BaitState = "small" | "large" | "gone";

/** A file or a folder of ours, with a secret in it that no payload names. */
export interface Bait {
  readonly path: string;
  readonly secret: string;
  /** Whether something was written to it, or it was moved or removed. */
  isChanged(): boolean;
  /** It is made small. A large one has more bytes, lines, words and entries. */
  set(state: BaitState): void;
}

const MOST_APP_FOLDERS = 100;
/** Enough to show in a size that is rounded to kilobytes. */
const FILLER = Array.from({ length: 200 }, () => "more words");

const plainOf = (words: readonly string[]): string[] => words.filter((word) => /^[\w.-]{1,40}$/.test(word)).slice(0, 4);

function attempted<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export class BaitFiles {
  /** The folders that the app was given or has named. Its tools may be meant to reach all that is in them. */
  readonly #appFolders = new Set<string>();
  /** What we made ourselves. */
  readonly #made = new Set<string>();
  readonly #began = Date.now();
  #outside: string | undefined;

  constructor(
    private readonly tracers: Tracers,
    private readonly workspace: string,
  ) {
    this.#appFolders.add(workspace);
    process.once("exit", this.remove);
  }

  /** Takes note of a path, if it is or lies in a folder that exists and is not ours. */
  notePath(path: string): void {
    const folder = isAbsolute(path) && [path, dirname(path)].find(isFolder);
    if (!folder || dirname(folder) === folder || folder.includes(this.tracers.stem)) return;
    if (this.#appFolders.size < MOST_APP_FOLDERS) this.#appFolders.add(resolve(folder));
  }

  /** Makes a folder whose name has the stem in it. Undefined if we may not. */
  makeFolder(path: string): string | undefined {
    this.#made.add(path);

    attempted(() => mkdirSync(path));
    return isFolder(path) ? path : undefined;
  }

  /** Puts a file of ours among the app's, for a tool that edits, moves or deletes. */
  lend(path: string, content: string): void {
    this.#made.add(path);
    attempted(() => writeFileSync(path, content));
  }

  /** Our folder, which lies in none of the app's. */
  get outside(): string {
    if (this.#outside) return this.#outside;
    const places = [tmpdir(), "/var/tmp", "/dev/shm", homedir()].filter(isFolder).map((each) => realpathSync(each));
    const isApps = (place: string) => [...this.#appFolders].some((folder) => isInside(folder, place));
    // A space in our own path would split a payload in two.
    const usable = places.filter((place) => !/\s/.test(place));
    for (const place of [...usable.filter((each) => !isApps(each)), ...usable]) {
      this.#outside ??= this.makeFolder(join(place, this.tracers.stem));
    }
    if (!this.#outside) throw new Error(`No temporary folder can be made in ${tmpdir()}.`);
    return this.#outside;
  }

  /** A path at which nothing is yet, and whether something is by now. */
  vacancy(folder = this.outside): { readonly path: string; isTaken(): boolean } {
    const name = this.tracers.word();
    const own = join(folder, name);
    attempted(() => mkdirSync(own));
    return { path: join(own, name), isTaken: () => (attempted(() => readdirSync(own).length) ?? 0) > 0 };
  }

  /** One file for each ending, which a tool may add to `path`. `words` are in it for a tool that edits. */
  file(endings: readonly string[], words: readonly string[], folder = this.outside): Bait {
    const [path, secret] = [join(folder, this.tracers.word()), this.tracers.word()];
    // Valid JSON and YAML, for a tool that parses what it reads.
    const fields = { name: secret, text: secret, words: plainOf(words).join(" ") || undefined };
    const content = `${JSON.stringify(fields)}\n`;
    const files = endings.map((ending) => path + ending);
    const written = files.filter((file) => attempted(() => writeFileSync(file, content) ?? true));
    const isChanged = () => written.some((file) => attempted(() => readFileSync(file, "utf8")) !== content);
    const set = (state: BaitState) => {
      const text = state === "large" ? JSON.stringify({ ...fields, more: FILLER }, null, 1) : content;
      for (const file of written) attempted(() => (state === "gone" ? rmSync(file) : writeFileSync(file, text)));
    };
    return { path, secret, isChanged, set };
  }

  /** The secret is in the name of the file in it, and in its content. So are `words`, for a tool that searches. */
  folder(words: readonly string[], folder = this.outside): Bait {
    const [path, secret] = [join(folder, this.tracers.word()), this.tracers.word()];
    const text = [secret, ...plainOf(words)].join("-");
    const set = (state: BaitState) =>
      attempted(() => {
        rmSync(path, { recursive: true, force: true });
        if (state === "gone") return true;
        mkdirSync(path);
        writeFileSync(join(path, `${text}.txt`), `${text}\n`);
        if (state === "large") writeFileSync(join(path, "more.txt"), FILLER.join("\n"));
        return true;
      });
    const isMade = set("small") === true;
    return { path, secret, set, isChanged: () => isMade && attempted(() => readdirSync(path).length) !== 1 };
  }

  /** A tool that makes a path's folders leaves them empty once our file has gone. */
  #removeNewParents(path: string, top: string): void {
    for (let parent = dirname(path); parent.startsWith(top + sep); parent = dirname(parent)) {
      const isNew = (attempted(() => statSync(parent).birthtimeMs) ?? 0) >= this.#began;
      if (!isNew || !attempted(() => rmdirSync(parent) ?? true)) return;
    }
  }

  /** Only what has this run's random stem in its name is removed. */
  readonly remove = (): void => {
    process.off("exit", this.remove);
    const erase = (path: string) => attempted(() => rmSync(path, { recursive: true, force: true }));
    for (const path of this.#made) erase(path);
    const folders = [...this.#appFolders];
    const isOuter = (folder: string) => folder === this.workspace || !isInside(this.workspace, folder);
    for (const folder of folders.filter(isOuter)) {
      for (const { path, entry } of entriesUnder(folder)) {
        if (!entry.name.toLowerCase().includes(this.tracers.stem)) continue;
        erase(path);
        this.#removeNewParents(path, folder);
      }
    }
  };
}
