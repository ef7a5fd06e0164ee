import { COMMON_HEADERS, parseAddress } from "./http/address.js";
import { createCookies } from "./http/cookies.js";
import { send } from "./http/send.js";
import { isSuccess } from "./http/status.js";
import { createTransport } from "./http/transport.js";
import { resolveSetup } from "./setup.js";
import type { TargetSettings } from "./target.js";

/** The target's key and headers go to the target's origin, and to no other. */
function headersFor(url: URL, settings: TargetSettings): Record<string, string> {
  const isOwn = URL.canParse(settings.target) && new URL(settings.target).origin === url.origin;
  const headers = Object.entries(isOwn ? resolveSetup(settings).headers : COMMON_HEADERS);
  const kept = headers.filter(([name, value]) => name !== "content-type" && !value.includes("{{"));
  return { ...Object.fromEntries(kept), "cache-control": "no-cache" };
}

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
  settings: TargetSettings,
  signal: AbortSignal,
): Promise<string | undefined> {
  const url = parseAddress(address, "revision-url");
  const transport = createTransport(url);
  const request = {
    url,
    headers: headersFor(url, settings),
    cookies: createCookies(),
    timeout: settings.timeout,
    signal,
  };
  const { response } = await send(transport, request).finally(transport.close);
  if (response.fault) return `revision-url could not be read. ${response.fault.message}`;
  if (!isSuccess(response.status)) return `revision-url answered HTTP ${response.status}.`;
  if (holdsCommit(response.body.toString(), commits)) return undefined;
  const wanted = commits.map((commit) => commit.slice(0, 7)).join(" or ");
  return `revision-url does not show the commit under test (${wanted}): the target runs another revision.`;
}
