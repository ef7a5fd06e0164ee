import { parseAddress, UNCACHED } from "./http/address.js";
import { getPage } from "./http/send.js";
import { isSuccess } from "./http/status.js";
import type { Target } from "./target.js";

/** A short hash counts from 7 digits, and only whole: the start of another commit's hash proves nothing. */
function holdsCommit(body: string, commits: readonly string[]): boolean {
  const hashes = body.toLowerCase().match(/[0-9a-f]{7,}/g) ?? [];
  return commits
    .map((commit) => commit.toLowerCase())
    .some((commit) => commit.length >= 7 && hashes.some((hash) => commit.startsWith(hash) || hash.startsWith(commit)));
}

/** Looks once at `revision-url`. Undefined if its body holds one of the commits, else what is wrong. */
export async function revisionFault(
  address: string,
  commits: readonly string[],
  target: Pick<Target, "get">,
  timeout: number,
  signal: AbortSignal,
): Promise<string | undefined> {
  const url = parseAddress(address, "revision-url");
  const response = await (target.get?.(url, signal) ?? getPage(url, UNCACHED, { timeout, signal }));
  if (response.fault) return `revision-url could not be read. ${response.fault.message}`;
  if (!isSuccess(response.status)) return `revision-url answered HTTP ${response.status}.`;
  if (holdsCommit(response.body.toString(), commits)) return undefined;
  const wanted = commits.map((commit) => commit.slice(0, 7)).join(" or ");
  return `revision-url does not show the commit under test (${wanted}): the target runs another revision.`;
}
