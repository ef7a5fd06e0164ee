// One port for HTTP/1.1 and for cleartext HTTP/2, which is all that AWS's Node client speaks.
import { once } from "node:events";
import { createServer as createHttpServer, type RequestListener } from "node:http";
import { type AddressInfo, createServer, isIPv6, type Server, type Socket } from "node:net";
import { UsageError } from "../../domain/usage-error.js";

const LOOPBACK = "127.0.0.1";

async function listen(server: Server, { host, port } = { host: LOOPBACK, port: 0 }): Promise<URL> {
  try {
    await once(server.listen(port, host.replace(/[[\]]/g, "")), "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const cause = code === "EADDRINUSE" ? "the port is in use" : `it is not open to this process (${code})`;
    throw new UsageError(`The model proxy can't listen at its address: ${cause}. Set model-proxy-listen to another.`);
  }
  const bound = server.address() as AddressInfo;
  const address = ["0.0.0.0", "::"].includes(bound.address) ? LOOPBACK : bound.address;
  return new URL(`http://${isIPv6(address) ? `[${address}]` : address}:${bound.port}`);
}

/** Rejects with a `UsageError` if it can't listen. */
export async function startServer(serve: RequestListener, address?: { host: string; port: number }) {
  // An idle connection is left to the app to close: if we did, we might do so just as it sends a request.
  const http1 = createHttpServer({ keepAliveTimeout: 0 }, serve);
  let http2: Promise<Server> | undefined;
  const sockets = new Set<Socket>();

  async function handOver(socket: Socket, first: Buffer): Promise<void> {
    socket.pause().unshift(first);
    if (first.toString("latin1", 0, 4) !== "PRI ") {
      http1.emit("connection", socket);
      socket.resume();
      return;
    }
    // Node gives HTTP/2's requests and responses the methods of HTTP/1.1's.
    http2 ??= import("node:http2").then((module) => module.createServer().on("request", serve));
    const server = await http2;
    if (!socket.destroyed) server.emit("connection", socket);
  }

  const server = createServer({ allowHalfOpen: true, noDelay: true }, (socket) => {
    const drop = () => socket.destroy();
    sockets.add(socket);
    socket
      .on("close", () => sockets.delete(socket))
      .on("error", drop)
      .on("end", drop);
    socket.once("data", (first: Buffer) => handOver(socket.off("end", drop), first));
  });
  return {
    url: await listen(server, address),
    close(): Promise<unknown> {
      for (const socket of sockets) socket.destroy();
      return new Promise((resolve) => server.close(resolve));
    },
  };
}
