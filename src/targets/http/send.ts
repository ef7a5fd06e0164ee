import type { Cookies } from "./cookies.js";
import { type Bounds, exchange, type HttpResponse } from "./exchange.js";
import { networkFault } from "./network-fault.js";
import type { Transport } from "./transport.js";

const MOST_REDIRECTS = 5;

export interface HttpRequest extends Bounds {
  readonly url: URL;
  readonly headers: Readonly<Record<string, string>>;
  /** Makes it a POST. */
  readonly body?: string | Buffer;
  readonly cookies: Cookies;
}

async function sendOnce(transport: Transport, url: URL, request: HttpRequest): Promise<HttpResponse> {
  const { body, cookies } = request;
  try {
    const cookie = await cookies.header(url, request.headers.cookie);
    const headers = cookie ? { ...request.headers, cookie } : request.headers;
    const opened = await transport.open(url, body === undefined ? "GET" : "POST", headers);
    const response = await exchange(opened, body, request);
    cookies.store(url, response.headers["set-cookie"] ?? []);
    const { fault } = response;
    if (!fault?.silent || !transport.proxied) return response;
    return { ...response, fault: { ...fault, message: `${fault.message} A proxy was in between: see NO_PROXY.` } };
  } catch (error) {
    return { status: 0, headers: {}, body: Buffer.alloc(0), fault: networkFault(error) };
  }
}

/** Where to repeat the request. Never at another origin, which would get the keys, and never as a GET for a POST. */
function redirection({ status, headers: { location } }: HttpResponse, from: URL, isPost: boolean): URL | undefined {
  const repeats = status === 307 || status === 308 || (!isPost && status >= 301 && status <= 303);
  if (!repeats || !location || !URL.canParse(location, from.href)) return undefined;
  const to = new URL(location, from);
  return to.origin === from.origin && to.protocol === from.protocol ? to : undefined;
}

/** Gives every response that came: the redirects that were followed, and the final one. Never rejects. */
export async function send(transport: Transport, request: HttpRequest) {
  const redirects: HttpResponse[] = [];
  let url = request.url;
  while (true) {
    const response = await sendOnce(transport, url, request);
    const next = response.fault ? undefined : redirection(response, url, request.body !== undefined);
    if (!next || redirects.length === MOST_REDIRECTS) return { redirects, response };
    redirects.push(response);
    url = next;
  }
}
