// Our own port on loopback, which only a payload names.
import { once } from "node:events";
import { type AddressInfo, createServer, type Server, type Socket } from "node:net";

const ANSWER = "HTTP/1.1 200 OK\r\ncontent-type: text/plain\r\ncontent-length: 2\r\nconnection: close\r\n\r\nok";
const TLS_HANDSHAKE = 0x16;
const MOST_PORTS = 20;

export class LoopbackListener {
  port = 0;
  /** Whether the port is ours on `::1` too. */
  hasIpv6 = false;
  /** The TLS handshakes so far. We have no certificate, so they never get as far as a path. */
  handshakes = 0;
  readonly #requested = new Set<string>();
  readonly #servers: Server[] = [];
  readonly #sockets = new Set<Socket>();

  /** `tracers` finds our words in a request. */
  constructor(private readonly tracers: RegExp) {}

  wasAskedFor(tracer: string): boolean {
    return this.#requested.has(tracer);
  }

  /** A text as it reads in every run. */
  plain(text: string): string {
    return text.replaceAll(`127.0.0.1:${this.port}`, "LISTENER").replace(new RegExp(`\\b${this.port}\\b`, "g"), "PORT");
  }

  #serve(socket: Socket): void {
    this.#sockets.add(socket);
    socket.on("error", () => socket.destroy()).on("close", () => this.#sockets.delete(socket));
    socket.once("data", (head: Buffer) => {
      if (head[0] === TLS_HANDSHAKE) this.handshakes++;
      for (const [tracer] of head.toString("latin1").matchAll(this.tracers)) this.#requested.add(tracer);
      socket.end(ANSWER);
    });
  }

  async #listen(port: number, host: string): Promise<number> {
    const server = createServer((socket) => this.#serve(socket));
    await once(server.listen(port, host), "listening");
    this.#servers.push(server);
    return (server.address() as AddressInfo).port;
  }

  /** `localhost` may mean either address, so a port that another program has on `::1` won't do. */
  async open(): Promise<void> {
    for (let tries = 1; ; tries++) {
      this.port = await this.#listen(0, "127.0.0.1");
      try {
        await this.#listen(this.port, "::1");
        this.hasIpv6 = true;
        return;
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") return;
        if (tries === MOST_PORTS) throw error;
      }
    }
  }

  close(): void {
    for (const server of this.#servers) server.close();
    for (const socket of this.#sockets) socket.destroy();
  }
}
