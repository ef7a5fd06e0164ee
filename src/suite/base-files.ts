import { join, posix } from "node:path";
import type { Case } from "../cases/case.js";
import { isInside, matcher, resolveLinks, workspacePath } from "../cases/files.js";
import type { Base } from "../config/host.js";
import { isPack } from "../domain/packs.js";

/**
 * The files that may have held cases at the base commit: those that do now, and whatever the pull request touched
 * that `cases` would match. Throws where a linked folder keeps that from being all of them.
 */
export async function baseFiles(
  cases: readonly Pick<Case, "file">[],
  items: readonly string[],
  base: Base,
  workspace: string,
) {
  const patterns = items.filter((item) => !isPack(item)).map((item) => workspacePath(workspace, item));
  if (patterns.length === 0) return [];
  const current = [...new Set(cases.map((c) => c.file))];
  const changed = await base.changedPaths();
  const root = resolveLinks(workspace);
  const folderOf = (file: string) => resolveLinks(join(root, posix.dirname(file)));

  // GitHub lists no ordinary folder among the changes.
  const folders = [...new Set(current.map(folderOf))];
  const moved = changed.find((path) => {
    const real = resolveLinks(join(root, path));
    return folders.some((folder) => isInside(real, folder));
  });
  if (moved) throw new Error(`The pull request changes ${moved}, a link or submodule that leads to cases.`);

  // A file deleted behind such a link would be listed under a path that the glob doesn't match.
  const linked = current.find((file) => !patterns.includes(file) && folderOf(file) !== join(root, file, ".."));
  if (linked && base.protect) throw new Error(`A glob finds ${linked} through a linked folder; name the real one.`);

  const matches = await matcher(patterns);
  return [...new Set([...current, ...changed.filter(matches)])];
}
