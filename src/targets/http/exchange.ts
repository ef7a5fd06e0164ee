import type { ClientRequest, IncomingHttpHeaders, IncomingMessage } from "node:http";
import type { Transform } from "node:stream";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import { inMiB, LIMITS } from "../../domain/limits.js";
import { type Fault, STOPPED } from "../fault.js";
import { networkFault } from "./network-fault.js";

/** How long a response must be quiet before we look whether it is complete but held open. */
const QUIET_MS = 1000;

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
  readonly body: Buffer;
  readonly fault?: Fault;
}

export interface Bounds {
  /** For the whole response, in seconds, so that a dripping stream meets it too. */
  readonly timeout: number;
  readonly signal: AbortSignal;
  /** Whether a response that the server holds open has all been said. */
  readonly isComplete?: (response: HttpResponse) => boolean;
}

/** Sends one request and collects its response, within the limits. Never rejects. */
export function exchange(request: ClientRequest, body: string | undefined, bounds: Bounds): Promise<HttpResponse> {
  const { timeout, signal, isComplete } = bounds;
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let size = 0;
    let head: IncomingMessage | undefined;
    let decompressor: Transform | undefined;
    let quiet: NodeJS.Timeout | undefined;
    let settled = false;

    const soFar = (fault?: Fault): HttpResponse => ({
      status: head?.statusCode ?? 0,
      headers: head?.headers ?? {},
      body: Buffer.concat(chunks),
      fault,
    });

    function finish(fault?: Fault): void {
      if (settled) return;
      settled = true;
      clearTimeout(timer);
      clearTimeout(quiet);
      signal.removeEventListener("abort", stop);
      decompressor?.destroy();
      if (!head?.readableEnded) request.destroy();
      resolve(soFar(fault && { ...fault, silent: !head }));
    }

    function collect(chunk: Buffer): void {
      if (settled) return;
      chunks.push(chunk.subarray(0, LIMITS.replyBytes - size));
      size += chunk.length;
      if (size > LIMITS.replyBytes) finish(TOO_LARGE);
      else quiet?.refresh();
    }

    function receive(response: IncomingMessage): void {
      head = response;
      if (isComplete && !response.headers["content-length"]) {
        quiet = setTimeout(() => isComplete(soFar()) && finish(), QUIET_MS);
      }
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
