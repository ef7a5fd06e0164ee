import { setMaxListeners } from "node:events";
import { type ClientRequest, Agent as HttpAgent, type RequestOptions, request } from "node:http";
import { getProxyForUrl } from "proxy-from-env";
import { UsageError } from "../../domain/usage-error.js";

/** The connections to one origin. */
export interface Transport {
  open(url: URL, options: RequestOptions): Promise<ClientRequest>;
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
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  let agent: Promise<HttpAgent> | undefined;
  return {
    async open(url, options) {
      agent ??= createAgent(secure, proxy, closing.signal);
      const send = secure ? (await import("node:https")).request : request;
      return send(url, { ...options, agent: await agent });
    },
    close() {
      closing.abort();
      void agent?.then((opened) => opened.destroy());
    },
  };
}
