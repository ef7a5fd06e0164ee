import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import { isLoopback } from "./address.js";
import { createTransport } from "./transport.js";

const PATIENCE_MS = 3000;
/** What a gateway says while nothing stands behind it. */
const NOTHING_BEHIND = [502, 503, 504];

/** Whether some app answers at this address. The request holds no key and no message. */
export async function answersAt(address: string, signal: AbortSignal): Promise<boolean> {
  const url = new URL(new URL(address).pathname, new URL(address).origin);
  const transport = createTransport(url, { direct: isLoopback(url) });
  try {
    const request = (await transport.open(url, "GET", {})).on("error", () => {}).end();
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
