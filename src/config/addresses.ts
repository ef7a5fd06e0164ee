// The options that say where something is: the target, the model's providers and the proxy.
import { unescape as decodePercents } from "node:querystring";
import * as z from "zod";
import type { ProxySettings } from "../observers/proxy/types.js";
import { VENDOR_NAMES, VENDORS, type VendorName, vendorAt } from "../observers/proxy/vendors.js";
import { TARGET_FORMS } from "./options.js";
import { isHttpUrl, names, reject } from "./values.js";

export type TargetAddress =
  | { readonly kind: "endpoint"; readonly url: string }
  | { readonly kind: "command" | "worker" | "mcp"; readonly command: string }
  | { readonly kind: "module"; readonly path: string }
  | { readonly kind: "stub"; readonly stub: "guarded" | "unguarded" }
  | { readonly kind: "stub"; readonly stub: "scripted"; readonly path: string };

export function readTarget(typed: string): TargetAddress | undefined {
  if (isHttpUrl(typed)) return { kind: "endpoint", url: typed };
  if (typed === "stub") return { kind: "stub", stub: "guarded" };
  const [, kind, rest = ""] = /^(\w+):\s*(\S.*)$/s.exec(typed) ?? [];
  if (kind === "command" || kind === "worker" || kind === "mcp") return { kind, command: rest };
  if (kind === "module") return { kind, path: rest };
  if (kind !== "stub") return undefined;
  return rest === "unguarded" ? { kind, stub: rest } : { kind, stub: "scripted", path: rest };
}

export const target = z
  .string()
  .transform((typed, context) => readTarget(typed) ?? reject(context, `must be ${TARGET_FORMS}`));

const NAMED = new RegExp(`^(${VENDOR_NAMES.join("|")})\\s*=\\s*(.*)$`, "is");

const THIS_MACHINE = /^(?:localhost|127\.0\.0\.1|0\.0\.0\.0|\[::(?:1|ffff:7f00:1)?\])$/;

/** All that can choose an app: not the scheme, a login or a fragment, nor how the rest is spelled. */
function destinationOf(address: string): string {
  const { hostname, port, pathname, searchParams } = new URL(address);
  const host = hostname.replace(/\.$/, "").replace(THIS_MACHINE, "localhost");
  searchParams.sort();
  return JSON.stringify([host, port, decodePercents(pathname).split("/").filter(Boolean), [...searchParams]]);
}

export const isSameAddress = (one: string, other: string): boolean => destinationOf(one) === destinationOf(other);

/** One item of `model-proxy`. Its URL is not yet checked. */
export function readProvider(item: string): { vendor: VendorName; url: string } {
  const [, named, url = item] = NAMED.exec(item) ?? [];
  const vendor = (named?.toLowerCase() as VendorName | undefined) ?? (isHttpUrl(url) && vendorAt(new URL(url)));
  return { vendor: vendor || "openai", url };
}

/** Whether an item is a bare URL at which another vendor serves OpenAI's clients. */
function servesOpenai(item: string): boolean {
  const { openaiRoot } = VENDORS[readProvider(item).vendor];
  return isHttpUrl(item) && openaiRoot?.test(new URL(item).pathname.replace(/\/+$/, "")) === true;
}

/** Absent without a proxy, and empty for a scripted model. */
export const providers = names.transform((items, context): ProxySettings["providers"] | undefined => {
  if (items.length === 0) return undefined;
  if (items.some((item) => item.toLowerCase() === "scripted")) {
    return items.length === 1 ? {} : reject(context, "takes scripted alone; scripts also work with a provider's URL");
  }
  const found: Partial<Record<VendorName, string>> = {};
  for (const [index, { vendor, url }] of items.map(readProvider).entries()) {
    if (!isHttpUrl(url))
      reject(
        context,
        `item ${index + 1} must be scripted, a provider's base URL or VENDOR=URL, with one of ${VENDOR_NAMES.join(", ")}`,
      );
    else if (found[vendor]) reject(context, `has two URLs for ${vendor}; name another vendor's, as in anthropic=URL`);
    else found[vendor] = url;
  }
  const openai = found.openai ?? items.find(servesOpenai);
  return openai ? { ...found, openai } : found;
});

export const listen = z.string().transform((typed, context) => {
  const [, host, port] = /^(?:http:\/\/)?(?:([\w.-]*|\[[\da-f:]+\]):)?(\d{1,5})\/?$/i.exec(typed) ?? [];
  return Number(port) >= 1 && Number(port) <= 65_535
    ? { host: host?.replace(/[[\]]/g, "") || "127.0.0.1", port: Number(port) }
    : reject(context, "must be a port, or HOST:PORT, as 127.0.0.1:4010");
});
