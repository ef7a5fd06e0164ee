import { readFileSync, realpathSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { globSync } from "tinyglobby";
import { isPack } from "../domain/packs.js";

/** Where the repository lies: `actions/checkout` can put it in a subfolder of the workspace. */
export interface Checkout {
  readonly workspace: string;
  readonly root: string;
}

/** Empty where the file can't be read, as in a job without a checkout. */
export function readText(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}

export function findCheckout(workspace: string, repository: string): Checkout {
  const isOurs = (folder: string) =>
    readText(join(folder, ".git/config"))
      .toLowerCase()
      .split(/(?:\.git)?\s+/)
      .some((word) => word.endsWith(`/${repository.toLowerCase()}`) || word.endsWith(`:${repository.toLowerCase()}`));
  if (isOurs(workspace)) return { workspace, root: workspace };

  const clones = globSync([".git", "*/.git", "*/*/.git", "*/*/*/.git"], {
    cwd: workspace,
    dot: true,
    onlyDirectories: true,
    expandDirectories: false,
    followSymbolicLinks: false,
    ignore: ["**/node_modules"],
  })
    .map((path) => resolve(workspace, dirname(path)))
    .sort((a, b) => a.length - b.length);
  return { workspace, root: clones.find(isOurs) ?? clones[0] ?? workspace };
}

const slashed = (path: string) => path.split(sep).join("/");

function within(folder: string, path: string): string | undefined {
  const inside = slashed(relative(folder, path));
  return inside.startsWith("../") || isAbsolute(inside) ? undefined : inside;
}

/** GitHub's name for a file of the workspace; undefined for a pack and for a file outside the repository. */
export const repositoryPath = ({ workspace, root }: Checkout, path: string): string | undefined =>
  isPack(path) ? undefined : within(root, resolve(workspace, path));

/** The same after following links: a pull request changes the file that a link leads to. */
export function linkedPath(checkout: Checkout, path: string): string | undefined {
  try {
    return within(realpathSync(checkout.root), realpathSync(resolve(checkout.workspace, path)));
  } catch {
    return repositoryPath(checkout, path);
  }
}

export const workspacePath = ({ workspace, root }: Checkout, path: string): string =>
  slashed(relative(workspace, join(root, path)));

/** The commit that is checked out, or the name of its branch. */
export const checkedOut = ({ root }: Checkout): string =>
  readText(join(root, ".git/HEAD")).trim().replace("ref: refs/heads/", "");
