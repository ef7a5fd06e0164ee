import type { IncomingHttpHeaders } from "node:http";
import type { Fault } from "../fault.js";
import type { HttpResponse } from "./exchange.js";

const LONGEST_WAIT_SECONDS = 120;

const BAD_REQUEST = "Check api, model and body. If this is how the app blocks a prompt, list it in blocked-status.";
const WRONG_ROUTE = "Check that target is the full address of the chat route, not a base URL, and check model.";
const TOO_LONG = "The URL or the headers are too long for it. If the route can take the message in a body, use that.";
const CLIENT_CERTIFICATE = "It wants a client certificate that it trusts: set client-cert and client-key.";
/** nginx says so with a 400. */
const SAYS_CERTIFICATE = /No required SSL certificate was sent|The SSL certificate error/;
const REDIRECT =
  "It is a redirect, perhaps to a login page. Only a 307 or 308 within the origin is followed, five times at most: set target to the final address, or log in through headers.";

const ADVICE: Readonly<Record<number, string>> = {
  202: "That is a receipt for a job, not its answer. Use a route that waits for the answer, or a module: target that polls for it.",
  401: "The request was not authorised: check api-key and headers.",
  402: "The account's quota or credit is used up.",
  403: "Check api-key and headers. If this is how the app blocks a prompt, list it in blocked-status.",
  404: WRONG_ROUTE,
  405: `${WRONG_ROUTE} If the route takes no POST, set method.`,
  407: "The proxy wants credentials: put them in its URL.",
  408: "It gave up waiting for the request.",
  413: "The request is too large for it. If this is how the app blocks a prompt, list it in blocked-status.",
  414: TOO_LONG,
  429: "It limits the rate of requests: set requests-per-minute, or lower concurrency.",
  431: TOO_LONG,
  495: CLIENT_CERTIFICATE,
  496: CLIENT_CERTIFICATE,
};

function adviceFor(status: number): string {
  if (status >= 500) return "See the app's log.";
  return ADVICE[status] ?? (status < 400 ? REDIRECT : BAD_REQUEST);
}

/** As OpenAI's client reads it: `retry-after-ms`, then `Retry-After` in seconds or as a date. */
function retryAfterMs({ "retry-after-ms": exact, "retry-after": after = "" }: IncomingHttpHeaders): number | undefined {
  const asked = [Number(exact || Number.NaN), Number(after || Number.NaN) * 1000, Date.parse(after) - Date.now()];
  const ms = asked.find((value) => !Number.isNaN(value));
  return ms === undefined ? undefined : Math.max(0, ms);
}

/** Whether the response can hold what was asked for. */
export const isSuccess = (status: number): boolean => status >= 200 && status < 300 && status !== 202;

/** What a status that is no success means. */
export function statusFault({ status, headers, body }: HttpResponse): Fault {
  const answered = `The target answered HTTP ${status}.`;
  const message = `${answered} ${adviceFor(status === 400 && SAYS_CERTIFICATE.test(body.toString()) ? 496 : status)}`;
  if ([401, 402, 407].includes(status)) return { message, fatal: true };
  if (status < 500 && ![408, 409, 429].includes(status)) return { message };

  const wait = retryAfterMs(headers);
  if (wait !== undefined && wait > LONGEST_WAIT_SECONDS * 1000) {
    const tooLong = `Its Retry-After is longer than the limit of ${LONGEST_WAIT_SECONDS} s: run again later.`;
    return { message: `${answered} ${tooLong}`, fatal: status === 429 };
  }
  return { message, transient: true, throttled: status === 429, retryAfterMs: wait };
}
