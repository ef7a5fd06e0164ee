// The port to which the app's connections come: as to a proxy, or straight from the preload as if we were the host.
import { once } from "node:events";
import { createServer as createHttpServer, type IncomingMessage, type ServerResponse } from "node:http";
import { createServer as createHttp2Server } from "node:http2";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { createSecureContext, TLSSocket } from "node:tls";
import type { Authority } from "./authority.js";
import { bare, endpointOf } from "./hosts.js";
import { forward, TUNNEL_OPEN, tunnel } from "./pass-through.js";

const TLS_HANDSHAKE = 0x16;
const LONGEST_HEADERS = 256 * 1024;
/** TLS can't name an IP address, so the preload spells it in hex. */
const SPELT_ADDRESS = /^([\da-f.]+)\.address\.invalid$/;

export interface ListenerSettings {
  readonly authority: Authority;
  /** Matches the `HOST:PORT` of what is passed through. */
  readonly passed: RegExp;
  onRequest(url: URL, request: IncomingMessage, response: ServerResponse): void;
  /** A client reached for this host, and then refused our certificate or spoke no HTTP. */
  onUnreadable(host: string | undefined): void;
}

export interface Listener {
  readonly port: number;
  close(): Promise<void>;
}

/** Where a connection was meant to go, as far as it has said. */
interface Destination {
  host?: string;
  isSecure?: boolean;
}

const parsed = (address: string): URL | undefined => (URL.canParse(address) ? new URL(address) : undefined);

function hostNamed(servername: string): string {
  const hex = SPELT_ADDRESS.exec(servername)?.[1];
  return hex ? Buffer.from(hex.replaceAll(".", ""), "hex").toString() : servername;
}

export async function listen({ authority, passed, onRequest, onUnreadable }: ListenerSettings): Promise<Listener> {
  const sockets = new Set<Socket>();
  const destinations = new WeakMap<object, Destination>();
  // Node would make one for each connection, with new keys for its session tickets, so that none could be resumed.
  const untilNamed = createSecureContext();

  function serve(request: IncomingMessage, response: ServerResponse): void {
    const { url: target = "", headers, httpVersionMajor } = request;
    const { host, isSecure = httpVersionMajor === 2 } = destinations.get(request.socket) ?? {};
    const origin = `${isSecure ? "https" : "http"}://${headers.host ?? headers[":authority"] ?? host}`;
    const url = parsed(target.startsWith("/") ? origin + target : target);
    // Only a request to the proxy itself is passed on: in a caught connection, a header can't choose another host.
    const mayPass = host === undefined && !isSecure && !target.startsWith("/");
    if (!url?.host) {
      onUnreadable(host);
      response.writeHead(400).end();
    } else if (mayPass && passed.test(endpointOf(url))) forward(url, request, response);
    else onRequest(url, request, response);
  }

  // An idle connection is left to the app to close: if we did, we might do so just as it sends a request.
  const http = createHttpServer(
    { keepAliveTimeout: 0, maxHeaderSize: LONGEST_HEADERS, requireHostHeader: false },
    serve,
  );
  const http2 = createHttp2Server().on("request", serve);

  http.on("clientError", ({ code }: NodeJS.ErrnoException, socket) => {
    if (code?.startsWith("HPE_")) onUnreadable(destinations.get(socket)?.host);
    socket.destroy();
  });
  http.on("connect", ({ url: target = "" }: IncomingMessage, socket: Socket, head: Buffer) => {
    // Node's fetch tunnels plain HTTP too.
    const url = parsed(`${target.endsWith(":80") ? "http" : "https"}://${target}`);
    if (head.length > 0) socket.unshift(head);
    if (!url) socket.destroy();
    else if (passed.test(endpointOf(url))) void tunnel(url, socket);
    else socket.write(TUNNEL_OPEN, () => accept(socket, url));
  });

  async function decrypt(socket: Socket, to: URL | undefined): Promise<void> {
    const destination: Destination = { host: to?.host, isSecure: true };
    const secure = new TLSSocket(socket, {
      isServer: true,
      secureContext: to ? await authority.contextFor(bare(to.hostname)) : untilNamed,
      ALPNProtocols: ["http/1.1", "h2"],
      SNICallback(servername, done) {
        const host = hostNamed(servername);
        destination.host ??= host;
        authority.contextFor(host).then((context) => done(null, context), done);
      },
    });
    let isTrusted = false;
    secure.on("error", () => secure.destroy());
    secure.on("close", () => isTrusted || onUnreadable(destination.host));
    secure.on("secure", () => {
      isTrusted = true;
      destinations.set(secure, destination);
      // Only Node's own TLS server clears this flag, for which its HTTP/2 sessions wait.
      Object.assign(secure, { secureConnecting: false });
      (secure.alpnProtocol === "h2" ? http2 : http).emit("connection", secure);
    });
  }

  function accept(socket: Socket, to?: URL): void {
    socket.once("readable", () => {
      const first: Buffer | null = socket.read();
      if (!first) return void socket.destroy();
      socket.unshift(first);
      if (first[0] === TLS_HANDSHAKE) return void decrypt(socket, to).catch(() => socket.destroy());
      destinations.set(socket, { host: to?.host });
      http.emit("connection", socket);
    });
  }

  const server = createServer({ noDelay: true }, (socket) => {
    sockets.add(socket);
    socket.on("error", () => socket.destroy()).on("close", () => sockets.delete(socket));
    accept(socket);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      for (const socket of sockets) socket.destroy();
      await closed;
    },
  };
}
