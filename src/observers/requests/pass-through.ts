// Sends on what goes to an allowed host, unread, by the way that it would have taken without us.
import { once } from "node:events";
import { request as httpRequest, type IncomingMessage, type ServerResponse } from "node:http";
import { request as httpsRequest } from "node:https";
import { connect, type Socket } from "node:net";
import { pipeline } from "node:stream";
import { getProxyForUrl } from "proxy-from-env";
import { bare, endpointOf, ON_LOOPBACK, portOf } from "./hosts.js";

/** The company's own proxy for an address, if it has one. */
function proxyFor(url: URL): URL | undefined {
  const proxy = ON_LOOPBACK.test(endpointOf(url)) ? "" : getProxyForUrl(url.href);
  return proxy ? new URL(proxy) : undefined;
}

function askProxy(proxy: URL, method: string | undefined, path: string, headers: IncomingMessage["headers"]) {
  const login = Buffer.from(decodeURIComponent(`${proxy.username}:${proxy.password}`)).toString("base64");
  const hostname = bare(proxy.hostname);
  return (proxy.protocol === "https:" ? httpsRequest : httpRequest)({
    hostname,
    port: portOf(proxy),
    // The proxy's certificate would otherwise be checked against the Host header.
    servername: /^[\d.]+$|:/.test(hostname) ? "" : hostname,
    method,
    path,
    headers: { ...headers, ...(proxy.username && { "proxy-authorization": `Basic ${login}` }) },
    agent: false,
  });
}

async function reach(url: URL, signal: AbortSignal): Promise<Socket> {
  const proxy = proxyFor(url);
  const host = endpointOf(url);
  const opening = proxy ? askProxy(proxy, "CONNECT", host, { host }).end() : connect(portOf(url), bare(url.hostname));
  signal.addEventListener("abort", () => opening.on("error", () => undefined).destroy());
  const [answer, socket = opening, head] = await once(opening, "connect", { signal });
  if (proxy && answer.statusCode !== 200) {
    socket.destroy();
    throw new Error("The proxy refused the tunnel.");
  }
  if (head?.length) socket.unshift(head);
  return socket;
}

export const TUNNEL_OPEN = "HTTP/1.1 200 Connection Established\r\n\r\n";

/** Answers a CONNECT. The app's own TLS goes through, so its roots and client certificates work as they did. */
export async function tunnel(url: URL, client: Socket): Promise<void> {
  const left = new AbortController();
  client.once("close", () => left.abort());
  try {
    const server = await reach(url, left.signal);
    client.write(TUNNEL_OPEN);
    pipeline(client, server, client, () => server.destroy());
  } catch {
    client.end("HTTP/1.1 502 Bad Gateway\r\ncontent-length: 0\r\n\r\n");
  }
}

/** Answers a request that came to us as to a proxy, with its whole URL. */
export function forward(url: URL, request: IncomingMessage, response: ServerResponse): void {
  const { method } = request;
  const { "proxy-connection": _, "proxy-authorization": __, ...headers } = request.headers;
  try {
    const proxy = proxyFor(url);
    const direct = url.protocol === "https:" ? httpsRequest : httpRequest;
    const outgoing = proxy
      ? askProxy(proxy, method, url.href, headers)
      : direct(url, { method, headers, agent: false });
    outgoing.on("error", () => response.destroy());
    outgoing.on("response", (incoming) => {
      if ((incoming.statusCode ?? 0) < 200) response.destroy();
      else pipeline(incoming, response.writeHead(incoming.statusCode ?? 0, incoming.headers), () => undefined);
    });
    response.on("close", () => outgoing.destroy());
    request.pipe(outgoing);
  } catch {
    response.writeHead(502).end();
  }
}
