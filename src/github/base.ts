import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Base } from "../config/host.js";
import type { Api } from "./api.js";
import { type Checkout, checkedOut, linkedPath, repositoryPath, workspacePath } from "./checkout.js";
import type { PullRequest } from "./event.js";
import { messageOf, statusOf } from "./failure.js";

const ACCESS = "Give the job the permissions contents: read and pull-requests: read (or write).";

/** GitHub lists no more of a pull request's files than this. */
const MAX_LISTED_FILES = 3000;

const NEW_STATUSES = ["added", "renamed", "copied"];

/**
 * The commit that differs from the checkout by the pull request alone. The event's base can be older or newer
 * than that, and what others did to the cases in between would be blamed on this pull request.
 */
async function baseCommit(api: Api, pull: PullRequest, checkout: Checkout): Promise<string | undefined> {
  if (pull.base && [pull.head, pull.headBranch].includes(checkedOut(checkout))) {
    return (await api.mergeBase(pull.base, pull.head)) ?? pull.base;
  }
  const [first, second] = pull.merge && pull.merge !== pull.head ? await api.parents(pull.merge) : [];
  return second === pull.head ? first : pull.base;
}

/** Reads through the API, since the checkout is shallow. */
export function createBase(api: Api, pull: PullRequest, checkout: Checkout, protect: boolean): Base {
  let commit: Promise<string | undefined> | undefined;

  async function changedFiles() {
    const files = await api.attempt(ACCESS, api.changedFiles);
    if (files.length < MAX_LISTED_FILES) return files;
    throw new Error(`GitHub lists only ${MAX_LISTED_FILES} of this pull request's files. Split the pull request.`);
  }

  async function fetchFile(path: string): Promise<Uint8Array | undefined> {
    commit ??= api.attempt(ACCESS, () => baseCommit(api, pull, checkout));
    const ref = await commit;
    if (!ref) throw new Error("The event names no base commit. Run the action on pull_request.");
    return api.attempt(ACCESS, () =>
      api.file(path, ref).catch((error: unknown) => {
        if (statusOf(error) === 404 && !/no commit found/i.test(messageOf(error))) return undefined;
        throw error;
      }),
    );
  }

  /** A 404 also means "no access". It means "no such file" only where the pull request's own list agrees. */
  async function confirmAbsent(path: string): Promise<void> {
    for (const { filename, previous_filename, status } of await changedFiles()) {
      if (previous_filename === path || (filename === path && !NEW_STATUSES.includes(status))) {
        throw new Error(`GitHub answered 404 for a file that the pull request changes. ${ACCESS}`);
      }
      if (path.endsWith(`/${filename}`) && status !== "removed" && !existsSync(join(checkout.root, filename))) {
        throw new Error(
          "The repository seems to lie in a subfolder that has no .git. Install git before the checkout.",
        );
      }
    }
  }

  return {
    protect,

    async read(path) {
      for (const name of new Set([repositoryPath(checkout, path), linkedPath(checkout, path)])) {
        if (name === undefined) continue;
        const bytes = await fetchFile(name);
        if (bytes) return bytes;
        await confirmAbsent(name);
      }
      return undefined;
    },

    async changedPaths() {
      return (await changedFiles()).flatMap(({ filename, previous_filename, status }) => {
        const old = NEW_STATUSES.includes(status) ? status === "renamed" && previous_filename : filename;
        return old ? workspacePath(checkout, old) : [];
      });
    },
  };
}
