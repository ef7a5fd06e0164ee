// Whether anything answers at an address already.
import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import type { Headers } from "../target.js";
import { isLoopback } from "./address.js";
import { createTransport } from "./transport.js";

const PATIENCE_MS = 3000;
/** What a gateway says while nothing stands behind it. */
const NOTHING_BEHIND = [502, 503, 504];

/** Whether some app answers this request. Of its headers only the content type is sent, so it holds no key. */
export async function answersAt(
  { url, headers, body }: { readonly url: URL; readonly headers: Headers; readonly body?: string | Buffer },
  method: string,
  signal: AbortSignal,
): Promise<boolean> {
  const transport = createTransport(url, { direct: isLoopback(url) });
  const type = headers["content-type"];
  try {
    const request = (await transport.open(url, method, type ? { "content-type": type } : {}))
      .on("error", () => {})
      .end(body);
    const patience = { signal: AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MS)]) };
    const [{ statusCode = 0 }] = (await once(request, "response", patience)) as [IncomingMessage];
    return !NOTHING_BEHIND.includes(statusCode);
  } catch (error) {
    // On this machine, only a server that holds the port can take a request and then keep silent.
    return (error as Error).name === "AbortError" && !signal.aborted && isLoopback(url);
  } finally {
    transport.close();
  }
}
