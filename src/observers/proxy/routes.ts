import type { IncomingHttpHeaders, IncomingMessage } from "node:http";
import { Refusal } from "./refusal.js";
import type { Vendor } from "./types.js";

const FORMATS = [
  ["chat", /\/chat\/completions$/],
  ["responses", /\/responses$/],
  ["messages", /^(?:\/anthropic)?(?:\/v1)*\/messages$/],
] as const;
const ANTHROPIC_PATH = /^(?:\/anthropic)?(?:\/v1)*\/(?:messages|complete)(?:\/|$)/;
const OPENAI_PATH = /\/(?:completions|responses|embeddings|moderations)$/;
const VERSION = /^(?:\/v1(?=\/|$))+/;
const KEY_HEADERS = ["authorization", "x-api-key", "api-key", "x-goog-api-key"];

export interface Route {
  readonly vendor: Vendor;
  /** Absent for a route that we don't read. */
  readonly format?: (typeof FORMATS)[number][0];
  readonly path: string;
  readonly query: string;
  /** The app's credentials. */
  readonly keys: readonly string[];
}

const keysIn = (headers: IncomingHttpHeaders): string[] =>
  KEY_HEADERS.flatMap((name) => headers[name] ?? []).map((value) => value.replace(/^(?:Bearer|Basic) +/i, ""));

function vendorOf(path: string, headers: IncomingHttpHeaders): Vendor {
  if (ANTHROPIC_PATH.test(path) || headers["anthropic-version"]) return "anthropic";
  // Both vendors have routes such as /models and /files, where only the key's header tells them apart.
  return !OPENAI_PATH.test(path) && headers["x-api-key"] && !headers.authorization ? "anthropic" : "openai";
}

/** Clients differ on whether the base URL ends in /v1, so every route is known with and without it. */
export function routeOf({ url = "", method, headers }: IncomingMessage): Route {
  if (!url.startsWith("/")) throw new Refusal(400, "This is no HTTP proxy. Use its address as the model's base URL.");
  const { pathname, search } = new URL(`http://proxy${url}`);
  const path = pathname.replace(/\/{2,}/g, "/").replace(/(?<=.)\/$/, "");
  const format = method === "POST" ? FORMATS.find(([, pattern]) => pattern.test(path))?.[0] : undefined;
  return { vendor: vendorOf(path, headers), format, path, query: search, keys: keysIn(headers) };
}

/** Whether the request plainly belongs to another vendor than the one at this address. */
export function isForeign({ path, vendor, keys }: Route, { hostname }: URL): boolean {
  const hasKey = (prefix: RegExp) => keys.some((key) => prefix.test(key));
  if (vendor === "anthropic") return OPENAI_PATH.test(path) || hasKey(/^sk-(?:proj|svcacct)-/);
  return hostname !== "api.anthropic.com" && hasKey(/^sk-ant-/);
}

/** Where the app would have sent the request, had it been given the provider's base URL. */
export function addressAt(base: URL, { vendor, path, query }: Route): URL {
  const url = new URL(base);
  const given = base.pathname.replace(/\/+$/, "");
  const needsVersion = vendor === "anthropic" || base.hostname === "api.openai.com";
  const root = needsVersion && !given.endsWith("/v1") ? `${given}/v1` : given;
  url.pathname = path.startsWith(`${root}/`) ? path : root + path.replace(VERSION, "");
  url.search = [base.search, query].flatMap((each) => each.slice(1) || []).join("&");
  return url;
}
