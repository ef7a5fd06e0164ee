import { setMaxListeners } from "node:events";
import { type ClientRequest, Agent as HttpAgent, type OutgoingHttpHeaders, request } from "node:http";
import { urlToHttpOptions } from "node:url";
import { getProxyForUrl } from "proxy-from-env";
import { UsageError } from "../../domain/usage-error.js";

/** The connections to one origin. */
export interface Transport {
  readonly proxied: boolean;
  open(url: URL, method: string, headers: OutgoingHttpHeaders): Promise<ClientRequest>;
  close(): void;
}

// TLS and the proxy agents are slow to load, and a run against a local app needs neither.
async function createAgent(secure: boolean, proxy: string, signal: AbortSignal): Promise<HttpAgent> {
  const options = { keepAlive: true };
  if (!proxy) return secure ? new (await import("node:https")).Agent(options) : new HttpAgent(options);
  // The signal ends a tunnel that the proxy never finished opening, which the agent doesn't know of yet.
  if (secure) return new (await import("https-proxy-agent")).HttpsProxyAgent(proxy, { ...options, signal });
  return new (await import("http-proxy-agent")).HttpProxyAgent(proxy, { signal });
}

export function createTransport(origin: URL): Transport {
  const proxy = getProxyForUrl(origin.href);
  if (proxy && !(/^https?:/i.test(proxy) && URL.canParse(proxy))) {
    throw new UsageError("The proxy in HTTPS_PROXY, HTTP_PROXY or ALL_PROXY is not an http:// or https:// URL.");
  }
  const secure = origin.protocol === "https:";
  const address = urlToHttpOptions(origin);
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  let agent: Promise<HttpAgent> | undefined;
  return {
    proxied: proxy !== "",
    async open(url, method, headers) {
      agent ??= createAgent(secure, proxy, closing.signal);
      const send = secure ? (await import("node:https")).request : request;
      // Given the URL itself, Node would copy a dozen of its fields several times for each request.
      const { hostname, port, path, auth } = url === origin ? address : urlToHttpOptions(url);
      return send({ hostname, port, path, auth, method, headers, agent: await agent });
    },
    close() {
      closing.abort();
      void agent?.then((opened) => opened.destroy());
    },
  };
}
