import type { IncomingMessage } from "node:http";
import { brotliDecompressSync, constants, unzipSync } from "node:zlib";
import { isObject, isTooDeep, parseJson } from "../../domain/json.js";
import { inMiB, LIMITS } from "../../domain/limits.js";
import type { Body } from "./formats/format.js";
import { Refusal } from "./refusal.js";

/** Undefined if the encoding is unknown, or the bytes are corrupt or too many. A stream may have been cut short. */
export function decompress(bytes: Buffer, encoding = "identity"): Buffer | undefined {
  const maxOutputLength = LIMITS.modelCallBytes;
  try {
    if (/^identity$/i.test(encoding)) return bytes;
    if (/^br$/i.test(encoding)) {
      return brotliDecompressSync(bytes, { maxOutputLength, finishFlush: constants.BROTLI_OPERATION_FLUSH });
    }
    const isZip = /^(?:(?:x-)?gzip|deflate)$/i.test(encoding);
    return isZip ? unzipSync(bytes, { maxOutputLength, finishFlush: constants.Z_SYNC_FLUSH }) : undefined;
  } catch {
    return undefined;
  }
}

/** What is over the limit is read and dropped: a client that is cut off while it writes never sees the refusal. */
export function collect(request: IncomingMessage): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on("error", reject).on("end", () => resolve(Buffer.concat(chunks)));
    request.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size <= LIMITS.modelCallBytes) chunks.push(chunk);
      else if (chunks.splice(0).length > 0) {
        reject(new Refusal(413, `The request is larger than the limit of ${inMiB(LIMITS.modelCallBytes)}.`));
      }
    });
  });
}

/** Rejects with a `Refusal` unless the body is a JSON object within the limits. */
export async function readBody(request: IncomingMessage): Promise<{ bytes: Buffer; body: Body }> {
  const bytes = decompress(await collect(request), request.headers["content-encoding"]);
  if (!bytes) throw new Refusal(400, "The request could not be decompressed within the limit of its size.");
  const body = parseJson(bytes.toString());
  if (!isObject(body)) throw new Refusal(400, "The request's body is not a JSON object.");
  if (isTooDeep(body)) throw new Refusal(400, `The request is nested deeper than the limit of ${LIMITS.jsonDepth}.`);
  return { bytes, body };
}
