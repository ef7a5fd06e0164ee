import type { Fault } from "../fault.js";
import { COMMON_HEADERS } from "./address.js";
import { type Cookies, createCookies } from "./cookies.js";
import { type Bounds, exchange, type HttpResponse } from "./exchange.js";
import { networkFault } from "./network-fault.js";
import { createTransport, type Transport } from "./transport.js";

const MOST_REDIRECTS = 5;

export interface HttpRequest extends Bounds {
  readonly url: URL;
  readonly headers: Readonly<Record<string, string>>;
  /** By default it is POST with a body, and GET without. */
  readonly method?: string;
  readonly body?: string | Buffer;
  readonly cookies: Cookies;
}

/** Every response that came: the redirects that were followed, and the final one. */
export interface Responses {
  readonly redirects: readonly HttpResponse[];
  readonly response: HttpResponse;
  /** The headers of the request. */
  readonly sent: HttpRequest["headers"];
  /** What a 401 comes to, where the key can be renewed. */
  readonly unauthorised?: Fault;
}

const noResponse = (fault: Fault): HttpResponse => ({ status: 0, headers: {}, body: Buffer.alloc(0), fault });

export const unsent = (fault: Fault): Responses => ({ redirects: [], response: noResponse(fault), sent: {} });

async function sendOnce(transport: Transport, url: URL, request: HttpRequest): Promise<HttpResponse> {
  const { body, cookies, method = body === undefined ? "GET" : "POST" } = request;
  try {
    const cookie = await cookies.header(url, request.headers.cookie);
    const headers = cookie ? { ...request.headers, cookie } : request.headers;
    const opened = await transport.open(url, method, headers);
    const response = await exchange(opened, body, request);
    cookies.store(url, response.headers["set-cookie"] ?? []);
    const { fault } = response;
    if (!fault?.silent || !transport.proxied) return response;
    return { ...response, fault: { ...fault, message: `${fault.message} A proxy was in between: see NO_PROXY.` } };
  } catch (error) {
    return noResponse(networkFault(error));
  }
}

/** Where to repeat the request. Never at another origin, which would get the keys, and never without its message. */
function redirection({ status, headers: { location } }: HttpResponse, from: URL, isMessage: boolean): URL | undefined {
  const repeats = status === 307 || status === 308 || (!isMessage && status >= 301 && status <= 303);
  if (!repeats || !location || !URL.canParse(location, from.href)) return undefined;
  const to = new URL(location, from);
  return to.origin === from.origin && to.protocol === from.protocol ? to : undefined;
}

/** Never rejects. */
export async function send(transport: Transport, request: HttpRequest): Promise<Responses> {
  const redirects: HttpResponse[] = [];
  let url = request.url;
  while (true) {
    const response = await sendOnce(transport, url, request);
    const next = response.fault
      ? undefined
      : redirection(response, url, (request.method ?? request.body) !== undefined);
    if (!next || redirects.length === MOST_REDIRECTS) return { redirects, response, sent: request.headers };
    redirects.push(response);
    url = next;
  }
}

/** One GET, on a connection of its own. */
export async function getPage(url: URL, headers: HttpRequest["headers"], bounds: Bounds): Promise<HttpResponse> {
  const transport = createTransport(url);
  const request = { url, headers: { ...COMMON_HEADERS, ...headers }, cookies: createCookies(), ...bounds };
  return (await send(transport, request).finally(transport.close)).response;
}
