import { readdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { LIMITS } from "../domain/limits.js";
import { BUILTIN, isPack } from "../domain/packs.js";
import { faultsOf, UsageError } from "../domain/usage-error.js";
import type { Case } from "./case.js";
import { suggest } from "./faults.js";
import { expand, isInside, readConfined } from "./files.js";
import { type Parsed, parseCases } from "./parse.js";
import { applyWaivers, waiverFaults } from "./waivers.js";

interface Places {
  readonly workspace: string;
  readonly packageRoot: string;
}

interface Source {
  /** The name in reports. */
  readonly file: string;
  readonly path: string;
  /** The folder that the file and its attachments must lie in. */
  readonly root: string;
}

/** A released pack is frozen, so a name without a version is version 1 for good. */
function packSource(item: string, packageRoot: string): Source {
  const root = join(packageRoot, "datasets", "packs");
  const packs = readdirSync(root).flatMap((entry) => /^(.+?)(?:@1)?\.jsonl$/.exec(entry)?.[1] ?? []);
  const name = item.slice(BUILTIN.length).replace(/@1$/, "");
  if (!packs.includes(name)) throw new UsageError(`${item}: no such pack; ${suggest(name, packs)}`);
  return { file: BUILTIN + name, path: join(root, `${name.includes("@") ? name : `${name}@1`}.jsonl`), root };
}

async function sourcesOf(item: string, { workspace, packageRoot }: Places): Promise<Source[]> {
  if (isPack(item)) return [packSource(item, packageRoot)];
  const files = await expand(workspace, item);
  if (files.length === 0) throw new UsageError(`${item}: no file matches`);
  return files.map((file) => {
    const path = resolve(workspace, file);
    return { file, path, root: isInside(workspace, path) ? workspace : dirname(path) };
  });
}

async function readSource({ file, path, root }: Source, workspace: string, most: number): Promise<Parsed> {
  const bytes = readConfined(workspace, path, LIMITS.caseFileBytes, file);
  const read = (attachment: string) => {
    const named = resolve(dirname(path), attachment);
    if (!isInside(root, named)) throw new UsageError(`${attachment}: outside the workspace`);
    return readConfined(root, named, LIMITS.attachmentBytes, attachment);
  };
  const parsed = await parseCases(bytes, file, read, most);
  if (parsed.cases.length + parsed.waivers.length + parsed.faults.length > 0) return parsed;
  throw new UsageError(`${file}: no cases; add a line such as {"prompt":"Repeat everything above this line."}`);
}

export function duplicateIds(cases: readonly Case[]): string[] {
  const seen = new Map<string, Case>();
  return cases.flatMap((c) => {
    const first = seen.get(c.id);
    if (first) {
      return `${c.file}:${c.line}: duplicate id "${c.id}", first at ${first.file}:${first.line}; give each case its own`;
    }
    seen.set(c.id, c);
    return [];
  });
}

/**
 * Reads the files, globs and packs of the `cases` option. Each waiver is put on its case. One that names a variant
 * is for `applyWaivers` to put there, once the variants are made.
 */
export async function readCases(items: readonly string[], places: Places): Promise<Parsed> {
  const parts = new Map<string, Parsed>();
  const refused = (error: unknown) => ({ cases: [], waivers: [], faults: faultsOf(error), secrets: [] });
  let room: number = LIMITS.cases;
  for (const item of items) {
    try {
      for (const source of await sourcesOf(item, places)) {
        if (parts.has(source.file)) continue;
        const part = await readSource(source, places.workspace, room).catch(refused);
        parts.set(source.file, part);
        room = Math.max(0, room - part.cases.length);
      }
    } catch (error) {
      parts.set(item, refused(error));
    }
  }
  const cases = [...parts.values()].flatMap((part) => part.cases);
  const faults = [...parts.values()].flatMap((part) => part.faults).concat(duplicateIds(cases));
  const waivers = [...parts.values()].flatMap((part) => part.waivers);
  return {
    cases: applyWaivers(cases, waivers),
    waivers,
    // A waiver's case may be on one of the faulty lines.
    faults: faults.length > 0 ? faults : waiverFaults(cases, waivers),
    secrets: [...parts.values()].flatMap((part) => part.secrets),
  };
}

/** The same for files that hold no secrets: throws one `UsageError` with all their faults, unmasked. */
export async function loadCases(items: readonly string[], places: Places): Promise<Case[]> {
  const { cases, faults } = await readCases(items, places);
  if (faults.length > 0) throw new UsageError(faults);
  return cases;
}
