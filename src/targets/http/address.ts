import { validateHeaderName, validateHeaderValue } from "node:http";
import { UsageError } from "../../domain/usage-error.js";

/** For every request. The user's headers go over these. */
export const COMMON_HEADERS = { accept: "*/*", "accept-encoding": "gzip, br", "user-agent": "redteam-action" } as const;

export const UNCACHED = { "cache-control": "no-cache" } as const;

export function parseAddress(text: string, option: string): URL {
  if (!/^https?:\/\//i.test(text.trim()) || !URL.canParse(text)) {
    throw new UsageError(`${option} is not a valid http:// or https:// URL.`);
  }
  if (text.includes("{{")) throw new UsageError(`${option} can't hold a placeholder.`);
  const url = new URL(text);
  try {
    decodeURIComponent(url.username + url.password);
  } catch {
    throw new UsageError(`${option} has a stray % in its user name or password. Write it as %25.`);
  }
  return url;
}

/** Node's own errors would print the value. */
export function checkHeaders(headers: Readonly<Record<string, string>>, option = "api-key or headers"): void {
  for (const [name, value] of Object.entries(headers)) {
    try {
      validateHeaderName(name);
      validateHeaderValue(name, value);
    } catch {
      throw new UsageError(`${option} holds a character that HTTP can't carry, such as a line break.`);
    }
    if (name === "content-length") throw new UsageError("headers can't set Content-Length: it differs by request.");
  }
}

export const isLoopback = ({ hostname }: URL): boolean =>
  /^(?:127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\]|(?:.+\.)?localhost)$/.test(hostname);
