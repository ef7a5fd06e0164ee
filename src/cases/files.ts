import { existsSync, lstatSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { inMiB } from "../domain/limits.js";
import { UsageError } from "../domain/usage-error.js";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "no such file",
  ENOTDIR: "a part of the path is not a folder",
  EEXIST: "a file is in the way",
  EACCES: "permission denied",
  EROFS: "the file system is read-only",
  ENOSPC: "the disk is full",
  ELOOP: "its links form a loop",
};

const NEVER_GLOBBED = "**/node_modules/**";

/** Runs a file operation, turning the system's refusal into a fault that starts with `label`. */
export function onFile<T>(label: string, operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    if (!(error instanceof Error && "code" in error)) throw error;
    throw new UsageError(`${label}: ${CAUSES[String(error.code)] ?? error.code}`);
  }
}

export function isInside(root: string, path: string): boolean {
  const rest = relative(root, path);
  return !isAbsolute(rest) && rest.split(sep)[0] !== "..";
}

/** The name by which reports know a file. */
export const workspacePath = (workspace: string, path: string): string =>
  relative(workspace, resolve(workspace, path)).replaceAll(sep, "/");

/** Resolves the links in as much of the path as exists. */
export const resolveLinks = (path: string): string =>
  existsSync(path) || dirname(path) === path ? realpathSync(path) : join(resolveLinks(dirname(path)), basename(path));

/**
 * Where a path really leads. A pull request controls the links in the workspace, so a path in there must stay in
 * there, and out of `.git`, which may hold credentials. An option may still name a place outside it outright.
 */
export function confine(workspace: string, path: string, label: string): string {
  const named = resolve(workspace, path);
  const root = realpathSync(workspace);
  const real = resolveLinks(named);
  if (!isInside(workspace, named) && !isInside(root, named)) return real;
  if (!isInside(root, real)) throw new UsageError(`${label}: a link leads outside the workspace`);
  if (/(?:^|[\\/])\.git(?:[\\/]|$)/i.test(relative(root, real))) throw new UsageError(`${label}: leads into .git`);
  return real;
}

export function readConfined(workspace: string, path: string, maxBytes: number, label = path): Buffer {
  return onFile(label, () => {
    const real = confine(workspace, path, label);
    const stats = statSync(real);
    if (!stats.isFile()) throw new UsageError(`${label}: ${stats.isDirectory() ? "a folder, " : ""}not a file`);
    if (stats.size > maxBytes) throw new UsageError(`${label}: larger than the limit of ${inMiB(maxBytes)}`);
    return readFileSync(real);
  });
}

/** A glob passes over a link that leads to no file. Left unresolved it is listed, and reading it names the fault. */
const followLink = (link: string): string => (/\.jsonl?$/i.test(link) || !existsSync(link) ? link : realpathSync(link));

/**
 * The files that a glob matches, in a stable order. Anything else is taken as one file's name. A path such as
 * `app/[id]/cases.jsonl` may be either, so it is read both ways: a file named like the glob must not hide the others.
 */
export async function expand(workspace: string, pattern: string): Promise<string[]> {
  if (!/[*?[{]/.test(pattern)) return [workspacePath(workspace, pattern)];
  const { globSync } = await import("tinyglobby");
  const paths = globSync(pattern, {
    cwd: workspace,
    expandDirectories: false,
    ignore: NEVER_GLOBBED,
    fs: { realpathSync: followLink as typeof realpathSync, statSync: lstatSync },
  });
  if (existsSync(resolve(workspace, pattern))) paths.push(pattern);
  return [...new Set(paths.map((path) => workspacePath(workspace, path)))].sort();
}

/** Whether `expand` would give a path for one of the patterns, if the file existed. */
export async function matcher(patterns: readonly string[]): Promise<(path: string) => boolean> {
  const { default: picomatch } = await import("picomatch");
  const matches = picomatch([...patterns], { posix: true, ignore: NEVER_GLOBBED });
  return (path) => patterns.includes(path) || matches(path);
}
