import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from "node:http";
import { LIMITS } from "../../domain/limits.js";
import { parseAddress } from "../../targets/http/address.js";
import { networkFault } from "../../targets/http/network-fault.js";
import { createTransport } from "../../targets/http/transport.js";
import type { Environment } from "../../targets/target.js";
import { collect } from "./body.js";
import { Refusal, sendRefusal } from "./refusal.js";
import { addressAt, isForeign, type Route } from "./routes.js";

/** RFC 9110, 7.6.1, HTTP/2's pseudo-headers, and those that only concern the connection to us. */
const HOP_BY_HOP = /^(?::.*|connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|host|expect)$/;

/** What the provider sent, as far as it came. The status is 0 if nothing did. */
export interface Relayed {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  /** Undefined if it was over the limit. */
  readonly bytes?: Buffer;
  /** Why it broke off. Not set if it was the app that hung up. */
  readonly fault?: string;
  /** The response came to its end. */
  readonly isWhole: boolean;
}

export interface Relay {
  readonly request: IncomingMessage;
  readonly response: ServerResponse;
  readonly route: Route;
  /** To send in place of the request's own body. The response is then kept too. */
  readonly bytes?: Buffer;
  /** With `bytes`, the body as the app sent it. */
  readonly received?: Buffer;
  /** Keeps the response of a request that goes on as it is. */
  readonly keep?: boolean;
  onStatus?(status: number): void;
}

export interface Provider {
  readonly base: URL;
  /** Passes a request on, and its response back as it arrives. Rejects only with a `Refusal`, before it sends. */
  relay(relay: Relay): Promise<Relayed>;
  close(): void;
}

const endToEnd = (headers: IncomingHttpHeaders): IncomingHttpHeaders =>
  Object.fromEntries(Object.entries(headers).filter(([name]) => !HOP_BY_HOP.test(name)));

function headersFor({ request, bytes, keep }: Relay): IncomingHttpHeaders {
  const headers = endToEnd(request.headers);
  if (!bytes) return keep ? { ...headers, "accept-encoding": "identity" } : headers;
  const { "content-encoding": _, ...plain } = headers;
  return { ...plain, "content-length": String(bytes.length), "accept-encoding": "identity" };
}

/** `timeout` is the longest silence, in seconds. */
export function createProvider(address: string, timeout: number, env: Environment): Provider {
  const base = parseAddress(address, "model-proxy");
  const transport = createTransport(base);

  async function prepare(given: Relay, url: URL): Promise<{ headers: IncomingHttpHeaders; bytes?: Buffer }> {
    const { request } = given;
    if (!request.headers.authorization?.startsWith("AWS4-")) return { headers: headersFor(given), bytes: given.bytes };
    const received = given.received ?? (await collect(request));
    const { bytes = received } = given;
    const { signAnew } = await import("./aws-signature.js");
    const outgoing = { url, headers: headersFor({ ...given, bytes }), body: bytes };
    return { headers: await signAnew(request, received, outgoing, env), bytes };
  }

  async function relay(given: Relay): Promise<Relayed> {
    const { request, response, route, keep, onStatus } = given;
    if (isForeign(route, base)) {
      throw new Refusal(400, "A request mixed one vendor's route with another's key or headers, and was not sent on.");
    }
    const url = addressAt(base, route);
    const { headers, bytes } = await prepare(given, url);
    const outgoing = await transport.open(url, request.method ?? "GET", headers);
    return new Promise((resolve) => {
      const chunks: Buffer[] = [];
      let size = 0;
      let head: IncomingMessage | undefined;
      let settled = false;

      function finish(fault?: string): void {
        if (settled) return;
        settled = true;
        clearTimeout(silence);
        if (!head?.complete) outgoing.destroy();
        if (fault) sendRefusal(response, new Refusal(502, fault));
        const kept = size <= LIMITS.modelCallBytes ? Buffer.concat(chunks) : undefined;
        resolve({
          status: head?.statusCode ?? 0,
          headers: head?.headers ?? {},
          bytes: kept,
          fault,
          isWhole: head?.complete ?? false,
        });
      }

      const fail = (error: unknown) =>
        finish(`The model's provider gave no whole answer. ${networkFault(error).message}`);
      const silence = setTimeout(
        () => finish(`The model's provider was silent for ${timeout} s. If it is slow, raise timeout.`),
        timeout * 1000,
      );

      outgoing.on("error", fail).on("response", (incoming) => {
        head = incoming;
        const status = incoming.statusCode ?? 0;
        incoming.on("error", fail);
        if (status < 200) return finish("The model's provider sent a status that is not valid HTTP.");
        onStatus?.(status);
        response.writeHead(status, endToEnd(incoming.headers));
        // The headers go with the body's first bytes, unless those are slow to come.
        setImmediate(() => size === 0 && !settled && response.flushHeaders());
        incoming.on("data", (chunk: Buffer) => {
          silence.refresh();
          size += chunk.length;
          if ((bytes || keep) && size <= LIMITS.modelCallBytes) chunks.push(chunk);
        });
        incoming.on("end", finish).pipe(response);
      });
      response.on("close", () => finish());
      if (response.destroyed) finish();
      else if (bytes) outgoing.end(bytes);
      else request.pipe(outgoing);
    });
  }

  return { base, relay, close: transport.close };
}
