import { UsageError } from "../../domain/usage-error.js";
import type { Fault } from "../fault.js";
import type { EndpointSetup } from "../setup.js";
import type { Headers, Startup, TargetSettings } from "../target.js";
import { isLoopback, UNCACHED } from "./address.js";
import { readClientCert } from "./client-cert.js";
import { createCookies } from "./cookies.js";
import type { HttpResponse } from "./exchange.js";
import { type HttpRequest, type Responses, send, unsent } from "./send.js";
import { type TokenSource, tokenSourceOf } from "./token-sources.js";
import { createTransport } from "./transport.js";

interface Token {
  readonly value: string;
  /** It was fetched because the last one was refused. */
  readonly isRenewal: boolean;
  inFlight: number;
  wasAccepted: boolean;
}

/** Sends each request with the current token. All that wait for a new one share one fetch. */
function renewing(source: TokenSource, startup: Startup) {
  let current: Promise<Token | Fault> | undefined;
  let hasHadOne = false;

  async function fetchToken(): Promise<Token | Fault> {
    const value = await source.fetch(startup);
    if (typeof value !== "string") {
      current = undefined;
      return value;
    }
    startup.hide(value);
    const token = { value, isRenewal: hasHadOne, inFlight: 0, wasAccepted: false };
    hasHadOne = true;
    return token;
  }

  return async (sendWith: (token: string) => Promise<Responses>): Promise<Responses> => {
    current ??= fetchToken();
    const used = current;
    const token = await used;
    if (!("value" in token)) return unsent(token);

    token.inFlight++;
    const responses = await sendWith(token.value);
    token.inFlight--;
    const { response } = responses;
    if (response.status !== 401) {
      token.wasAccepted ||= response.status !== 0;
      return responses;
    }
    if (current === used) current = undefined;
    const isHopeless = token.isRenewal && !token.wasAccepted && token.inFlight === 0;
    const message = `The target answered HTTP 401, even to a new key from ${source.option}. Check that it is made for this app.`;
    return { ...responses, unauthorised: { message, fatal: true, mended: isHopeless ? undefined : "turn" } };
  };
}

/** The connections to an endpoint, and what logs its requests in: the key and the client certificate. */
export function createClient(setup: EndpointSetup, settings: TargetSettings) {
  const clientCert = readClientCert(settings, setup.url.base);
  const source = tokenSourceOf(settings);
  const transport = createTransport(setup.url.base, {
    clientCert,
    direct: settings.isStarted && isLoopback(setup.url.base),
  });
  const keyNames = Object.entries(setup.keyHeaders("KEY")).flatMap(([name, value]) => (/KEY/.test(value) ? name : []));
  const replacesKey = (headers: Headers) => keyNames.every((name) => name in headers);
  if (source && replacesKey(settings.headers)) {
    throw new UsageError(`headers sets ${keyNames.join(" and ")}, where the key of ${source.option} goes. Give one.`);
  }
  const fixedKey = setup.keyHeaders(settings.apiKey);
  let withToken: ReturnType<typeof renewing> | undefined;

  /** The request's own headers replace the key's. Never rejects. */
  function sendWithKey(request: HttpRequest): Promise<Responses> {
    const sendWith = (key: Headers) => send(transport, { ...request, headers: { ...key, ...request.headers } });
    if (!withToken || replacesKey(request.headers)) return sendWith(fixedKey);
    return withToken((token) => sendWith(setup.keyHeaders(token)));
  }

  async function get(url: URL, signal: AbortSignal): Promise<HttpResponse> {
    const fixed = Object.entries(settings.headers).filter(
      ([name, value]) => name !== "content-type" && !value.includes("{{"),
    );
    const headers = { ...Object.fromEntries(fixed), ...UNCACHED, accept: "*/*" };
    const request = { url, headers, cookies: createCookies(), timeout: settings.timeout, signal };
    const first = await sendWithKey(request);
    return (first.unauthorised?.mended ? await sendWithKey(request) : first).response;
  }

  return {
    start(startup: Startup): void {
      for (const line of clientCert?.key.match(/^[\w+/]{16,}/gm) ?? []) startup.hide(line);
      withToken = source && renewing(source, startup);
    },
    send: sendWithKey,
    get: (url: URL, signal: AbortSignal) => (url.origin === setup.url.base.origin ? get(url, signal) : undefined),
    close: transport.close,
  };
}
