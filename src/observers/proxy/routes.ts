// Which vendor a request is for, which format it is in, and where it goes at that vendor's provider.
import type { IncomingHttpHeaders, IncomingMessage } from "node:http";
import { Refusal } from "./refusal.js";
import { findVendor, VENDOR_NAMES, VENDORS, type VendorName, vendorAt } from "./vendors.js";

const FORMATS = [
  ["chat", /\/chat\/completions$/],
  ["responses", /\/responses$/],
  ["messages", /(?:^|\/v1)\/messages$|\/anthropic\/models\/(?!count-tokens)[^/]+:(?:streamR|r)awPredict$/],
  ["gemini", /:(?:streamG|g)enerateContent$/],
  ["ollama", /\/api\/(?:chat|generate)$/],
  ["converse", /\/model\/.+\/converse(?:-stream)?$/],
  ["invoke", /\/model\/.*anthropic\..+\/invoke(?:-with-response-stream)?$/],
] as const;
/** The routes on which no model takes a turn in a conversation. */
const NO_CONVERSATION = new RegExp(
  [
    "/(?:embed|embeddings|moderations|rerank|tokenize|(?:count|input)[_-]tokens|api/(?:show|pull)|traces/ingest)$",
    "/(?:files|uploads|vector_stores|conversations|cachedContents|audio|images|guardrail)(?:/|$)",
    "/responses/(?:compact|[^/]+/cancel)$",
    ":(?:embedContent|batchEmbedContents|countTokens|computeTokens)$",
    "embed[^/]*(?::predict|/invoke)$",
  ].join("|"),
);
/** Routes that only a model's API has. Many other APIs have a /messages or a /responses. */
const TELLTALE =
  /\/chat\/completions$|\/(?:v1|openai)\/(?:responses(?:\/resp_.+)?|completions|embeddings)$|:(?:streamG|g)enerateContent$|^\/model\/.+\/converse(?:-stream)?$/;
const OPENAI_PATH = /\/(?:completions|responses|embeddings|moderations)$/;
const VERSION = /^(?:\/v1(?=\/|$))+/;
const API_ROOT = "(?:/openai|/api)?(?:/v\\d\\w*)?";
const KEY_HEADERS = ["authorization", "x-api-key", "api-key", "x-goog-api-key", "x-amz-security-token"];

export type FormatName = (typeof FORMATS)[number][0];

export interface Route {
  readonly vendor: VendorName;
  /** Absent for a route that holds no conversation, or that we can't read. */
  readonly format?: FormatName;
  readonly path: string;
  readonly query: string;
  /** The app's credentials. */
  readonly keys: readonly string[];
  /** The address that the app asked for, if the request was caught on its way there. */
  readonly caughtAt?: URL;
}

type RequestHead = Pick<IncomingMessage, "method" | "headers">;

const keysIn = (headers: IncomingHttpHeaders, { searchParams }: URL): string[] =>
  [...KEY_HEADERS.flatMap((name) => headers[name] ?? []), ...searchParams.getAll("key")].map((value) =>
    // Of an AWS signature, which is new for each request, only the key's id is worth hiding.
    value.replace(/^(?:Bearer|Basic) +/i, "").replace(/^AWS4-\S+ Credential=([^/]+).*/, "$1"),
  );

const ownerOf = (keys: readonly string[]) => findVendor(({ keyPrefix }) => keys.some((key) => keyPrefix?.test(key)));

/** For a request to the proxy's bare address. */
function guessVendor(path: string, headers: IncomingHttpHeaders, keys: string[], listed: readonly VendorName[]) {
  const named = findVendor(({ routes }) => routes?.test(path)) ?? findVendor(({ header }) => header && headers[header]);
  // Azure, Groq and others speak OpenAI's formats, so the URL that is listed for those may be theirs.
  if (named && named !== "azure") return named;
  const likely = named ?? ownerOf(keys);
  if (likely && likely !== "anthropic" && likely !== "openai" && listed.includes(likely)) return likely;
  // OpenAI and Anthropic both have routes such as /models and /files, where only the key's header tells them apart.
  return !OPENAI_PATH.test(path) && headers["x-api-key"] && !headers.authorization ? "anthropic" : "openai";
}

/** Clients differ on whether the base URL ends in /v1, so every route is known with and without it. */
export function routeOf(request: IncomingMessage, listed: readonly VendorName[], caughtAt?: URL): Route {
  const { url = "", method, headers } = request;
  if (!caughtAt && !url.startsWith("/")) {
    throw new Refusal(400, "This is no HTTP proxy. Use its address as the model's base URL.");
  }
  const address = caughtAt ?? new URL(`http://proxy${url}`);
  const whole = address.pathname.replace(/\/{2,}/g, "/").replace(/(?<=.)\/$/, "");
  // Azure's and Groq's own routes start with /openai.
  const named = VENDOR_NAMES.find((name) => name !== "openai" && `${whole}/`.startsWith(`/${name}/`));
  const path = named && !caughtAt ? whole.slice(named.length + 1) || "/" : whole;
  const keys = keysIn(headers, address);
  const vendor = (caughtAt ? vendorAt(caughtAt) : named) ?? guessVendor(path, headers, keys, listed);
  const format = method === "POST" ? FORMATS.find(([, pattern]) => pattern.test(path))?.[0] : undefined;
  return { vendor, format, path, query: address.search, keys, caughtAt };
}

/** Whether a request to any address is for a model's API. `listed` are the providers' base URLs. */
export function isModelRequest(address: URL, { method, headers }: RequestHead, listed: readonly URL[]): boolean {
  const { pathname, origin } = address;
  // The Agents SDKs send their traces to OpenAI's API host, which is monitoring like any other.
  if (pathname.endsWith("/traces/ingest")) return false;
  if (vendorAt(address) || headers["anthropic-version"] || TELLTALE.test(pathname)) return true;
  const isCall = method === "POST" && FORMATS.some(([, pattern]) => pattern.test(pathname));
  return listed.some((base) => base.origin === origin) || (isCall && address.port === "11434");
}

/** Whether a model may take a turn on a route that we can't read. */
export const mayHideCalls = ({ format, path }: Route, { method, headers }: RequestHead): boolean =>
  !format && (headers.upgrade === "websocket" || (method === "POST" && !NO_CONVERSATION.test(path)));

/** A route's words, without the ids and names between them. */
export const nameOf = ({ path }: Route): string =>
  path
    .slice(0, 120)
    .replace(/[^/:]+/g, (part) =>
      /^(?:[a-zA-Z][a-z_-]{0,20}(?:[A-Z][a-z]+){0,3}|v\d\w{0,6})$/.test(part) ? part : "…",
    );

/** Whether the request plainly belongs to another vendor than the one at this address. */
export function isForeign({ path, vendor, keys, caughtAt }: Route, base: URL): boolean {
  if (caughtAt) return false;
  if (vendor === "anthropic" && OPENAI_PATH.test(path)) return true;
  const [owner, host] = [ownerOf(keys), vendorAt(base)];
  if (owner === undefined || keys.some((key) => VENDORS[host ?? vendor].keyPrefix?.test(key))) return false;
  // An unknown host in OpenAI's format may be a gateway, which takes the keys of the vendors that speak it.
  return host !== undefined || vendor !== "openai" || owner === "anthropic";
}

function pathAt(base: URL, { vendor, path }: Route): string {
  const given = base.pathname.replace(/\/+$/, "");
  const { root: usual = "", isAtRoot } = VENDORS[vendor];
  if (isAtRoot) {
    const needsVersion = vendor === "anthropic" || vendorAt(base) === vendor;
    const root = needsVersion && !given.endsWith(usual) ? given + usual : given;
    return path.startsWith(`${root}/`) ? path : root + path.replace(VERSION, "");
  }
  // The other vendors' clients differ on how much of the API's root is in the base URL, and how much in the route.
  if (given && path.startsWith(`${given}/`)) return path;
  const [own = ""] = new RegExp(`^${API_ROOT}(?=/)`).exec(path) ?? [];
  if (own) return given.replace(new RegExp(`${API_ROOT}(?:/openai|/deployments/[^/]+)?$`), "") + path;
  return (given || usual) + path;
}

/** Where the app would have sent the request, had it been given the provider's base URL. */
export function addressAt(base: URL, route: Route): URL {
  const url = new URL(base);
  url.pathname = route.caughtAt?.pathname ?? pathAt(base, route);
  url.search = [route.caughtAt ? "" : base.search, route.query].flatMap((each) => each.slice(1) || []).join("&");
  return url;
}
