import type { ClientRequest, IncomingHttpHeaders, IncomingMessage } from "node:http";
import type { Transform } from "node:stream";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import { inMiB, LIMITS } from "../../domain/limits.js";
import { type Fault, STOPPED } from "../fault.js";
import { networkFault } from "./network-fault.js";

/** How often we look whether a stream that is held open has ended. */
const LOOK_MS = 250;

const DECOMPRESSORS = new Map<string, () => Transform>([
  ["gzip", createUnzip],
  ["x-gzip", createUnzip],
  ["deflate", createUnzip],
  ["br", createBrotliDecompress],
]);

const TOO_LARGE: Fault = { message: `The response is larger than the limit of ${inMiB(LIMITS.replyBytes)}.` };
const CORRUPT: Fault = { message: "The response could not be decompressed.", transient: true };

/** With a fault, it holds what had arrived until then; the status is 0 if nothing had. */
export interface HttpResponse {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  /** Names and values in turn, as they came, with those of any trailers. */
  readonly rawHeaders?: readonly string[];
  readonly statusMessage?: string;
  readonly body: Buffer;
  /** We hung up, as `hangUp` allows. */
  readonly heldOpen?: boolean;
  readonly fault?: Fault;
}

export interface Bounds {
  /** For the whole response, in seconds, so that a dripping stream meets it too. */
  readonly timeout: number;
  readonly signal: AbortSignal;
  /** When to leave a stream that the server holds open. Without it, a response is read until the server ends it. */
  readonly hangUp?: {
    /** How much a stream has said, if it has come to an end event. */
    lengthIfEnded(response: HttpResponse): number | undefined;
    /** How long that must stay the same. */
    readonly afterMs: number;
  };
}

/** Sends one request and collects its response, within the limits. Never rejects. */
export function exchange(
  request: ClientRequest,
  body: string | Buffer | undefined,
  bounds: Bounds,
): Promise<HttpResponse> {
  const { timeout, signal, hangUp } = bounds;
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let size = 0;
    let head: IncomingMessage | undefined;
    let decompressor: Transform | undefined;
    let watch: NodeJS.Timeout | undefined;
    let lastLook: { size: number; length?: number; since: number } | undefined;
    let settled = false;

    const soFar = (fault?: Fault): HttpResponse => ({
      status: head?.statusCode ?? 0,
      headers: head?.headers ?? {},
      rawHeaders: head?.rawHeaders.concat(head.rawTrailers),
      statusMessage: head?.statusMessage,
      body: Buffer.concat(chunks),
      fault,
    });

    function finish(fault?: Fault, heldOpen = false): void {
      if (settled) return;
      settled = true;
      clearTimeout(timer);
      clearInterval(watch);
      signal.removeEventListener("abort", stop);
      decompressor?.destroy();
      if (!head?.readableEnded) request.destroy();
      resolve({ ...soFar(fault && { ...fault, silent: !head }), heldOpen });
    }

    function collect(chunk: Buffer): void {
      if (settled) return;
      chunks.push(chunk.subarray(0, LIMITS.replyBytes - size));
      size += chunk.length;
      if (size > LIMITS.replyBytes) finish(TOO_LARGE);
    }

    /** For how long the stream has said nothing since its end event; undefined if it has had none. */
    function quietMs(): number | undefined {
      if (!hangUp || !head) return undefined;
      if (lastLook?.size !== size) {
        const length = hangUp.lengthIfEnded(soFar());
        lastLook = { size, length, since: lastLook && lastLook.length === length ? lastLook.since : performance.now() };
      }
      return lastLook.length === undefined ? undefined : performance.now() - lastLook.since;
    }

    function receive(response: IncomingMessage): void {
      head = response;
      if (hangUp) watch = setInterval(() => (quietMs() ?? 0) >= hangUp.afterMs && finish(undefined, true), LOOK_MS);
      const encoding = response.headers["content-encoding"]?.toLowerCase() ?? "identity";
      decompressor = DECOMPRESSORS.get(encoding)?.();
      if (decompressor) decompress(response, decompressor);
      else if (encoding === "identity") response.on("data", collect).on("end", finish).on("error", fail);
      else finish({ message: "The response is compressed in a way that was not asked for." });
    }

    function decompress(response: IncomingMessage, stream: Transform): void {
      let broken: Fault | undefined;
      // When the connection breaks, what did arrive is still unpacked, as it may hold a leak.
      response.pipe(stream);
      response.on("error", (error) => {
        broken = networkFault(error);
        stream.end();
      });
      stream.on("data", collect);
      stream.on("end", () => finish(broken)).on("error", () => finish(broken ?? CORRUPT));
    }

    const fail = (error: unknown) => finish(networkFault(error));
    const stop = () => finish(STOPPED);
    const timer = setTimeout(() => {
      if (quietMs() !== undefined) return finish(undefined, true);
      const what = head ? "the response was not complete" : "no response came";
      finish({
        message: `Timed out: ${what} within ${timeout} s. If the app is slow, raise timeout.`,
        transient: true,
      });
    }, timeout * 1000);

    request.on("response", receive).on("error", (error) => decompressor ?? fail(error));
    signal.addEventListener("abort", stop);
    if (signal.aborted) stop();
    else request.end(body);
  });
}
