import {
  type ClientRequest,
  Agent as HttpAgent,
  type OutgoingHttpHeaders,
  type RequestOptions,
  request,
} from "node:http";
import { urlToHttpOptions } from "node:url";
import { getProxyForUrl } from "proxy-from-env";
import { UsageError } from "../../domain/usage-error.js";
import type { ClientCert } from "./client-cert.js";

/** The connections to one origin. */
export interface Transport {
  readonly proxied: boolean;
  open(url: URL, method: string, headers: OutgoingHttpHeaders): Promise<ClientRequest>;
  close(): void;
}

type Send = (options: RequestOptions) => ClientRequest;

interface ProxyAgent extends HttpAgent {
  connectOpts: { signal?: AbortSignal };
  connect(...args: never[]): Promise<unknown>;
}

/**
 * An agent doesn't know of a connection that its proxy never finished opening, so `destroy` is made to abort those.
 * Only those: aborting an idle socket raises an error that nothing listens for.
 */
function abortingOnDestroy(agent: ProxyAgent): HttpAgent {
  const opening = new Set<AbortController>();
  const [connect, destroy] = [agent.connect.bind(agent), agent.destroy.bind(agent)];
  agent.connect = (...args) => {
    const controller = new AbortController();
    opening.add(controller);
    agent.connectOpts = { ...agent.connectOpts, signal: controller.signal };
    return connect(...args).finally(() => opening.delete(controller));
  };
  agent.destroy = () => {
    for (const controller of opening) controller.abort();
    destroy();
  };
  return agent;
}

// TLS and the proxy agents are slow to load, and a run against a local app needs neither.
async function connector(origin: URL, proxy: string): Promise<{ agent: HttpAgent; send: Send }> {
  if (origin.protocol === "http:") {
    if (!proxy) return { agent: new HttpAgent({ keepAlive: true }), send: request };
    const { HttpProxyAgent } = await import("http-proxy-agent");
    return { agent: abortingOnDestroy(new HttpProxyAgent(proxy)), send: request };
  }
  const https = await import("node:https");
  if (!proxy) return { agent: new https.Agent({ keepAlive: true }), send: https.request };
  const [{ HttpsProxyAgent }, tls] = await Promise.all([import("https-proxy-agent"), import("node:tls")]);
  return {
    agent: abortingOnDestroy(new HttpsProxyAgent(proxy, { keepAlive: true })),
    // In a tunnel to an IP address, the certificate would otherwise be checked against another name.
    send: (options) =>
      https.request({
        ...options,
        checkServerIdentity: (_, certificate) => tls.checkServerIdentity(options.hostname ?? "", certificate),
      }),
  };
}

export interface TransportSettings {
  readonly clientCert?: ClientCert;
  /** The network's proxy is not used, since it can't reach an app that runs on this machine. */
  readonly direct?: boolean;
}

export function createTransport(origin: URL, { clientCert, direct }: TransportSettings = {}): Transport {
  const proxy = direct ? "" : getProxyForUrl(origin.href);
  if (proxy && !(/^https?:/i.test(proxy) && URL.canParse(proxy))) {
    throw new UsageError("The proxy in HTTPS_PROXY, HTTP_PROXY or ALL_PROXY is not an http:// or https:// URL.");
  }
  const address = urlToHttpOptions(origin);
  let connecting: ReturnType<typeof connector> | undefined;
  return {
    proxied: proxy !== "",
    async open(url, method, headers) {
      connecting ??= connector(origin, proxy);
      const { agent, send } = await connecting;
      // Given the URL itself, Node would copy a dozen of its fields several times for each request.
      const { protocol, hostname, port, path, auth } = url === origin ? address : urlToHttpOptions(url);
      return send({ protocol, hostname, port, path, auth, method, headers, agent, ...clientCert });
    },
    close() {
      void connecting?.then(({ agent }) => agent.destroy());
    },
  };
}
