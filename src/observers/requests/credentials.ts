// The values with which a caught request logs in.
import type { IncomingHttpHeaders } from "node:http";

const CREDENTIAL_NAME = /key|token|secret|passw|pwd|credential|auth(?!or\b|ority)|jwt|cookie|session|signature|^sig$/i;
/** These vary with each request, and open nothing. */
const NO_CREDENTIAL = /idempotency|websocket/i;
/** `name=value` in a query or a form, or `"name": "value"` in JSON. */
const FIELD = /(?:^|[?&"])([\w.-]{1,64})(?:=([^&\s"]{8,4096})|" ?: ?"([^"\\\s]{8,4096})")/g;
/** A webhook or a bot has its key in the path. A UUID there is more often a record's id. */
const KEY_IN_PATH = /^(?![\da-f]{8}-[\da-f]{4}-)(?=.*\d)(?=.*[a-z])[\w:-]{20,}$/i;
/** A shorter value is a setting, and masking it would garble the report. */
const SHORTEST = 8;
const MOST_SEARCHED = 65_536;

const isCredential = (name: string): boolean => CREDENTIAL_NAME.test(name) && !NO_CREDENTIAL.test(name);

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** The token of `Bearer TOKEN`, the values of cookies and other parameters, and what `Basic` encodes. */
function partsOf(header: string): string[] {
  const token = header.replace(/^[\w-]+ +/, "");
  if (/^Basic /i.test(header)) return [token, ...Buffer.from(token, "base64").toString().split(":")];
  return token.match(/(?<==)[^=;,\s"][^;,\s"]*|(?<==")[^"]+/g) ?? [token];
}

const fieldsIn = (text: string): string[] =>
  [...text.slice(0, MOST_SEARCHED).matchAll(FIELD)].flatMap(([, name = "", inForm, inJson]) =>
    isCredential(name) ? decoded(inForm ?? inJson ?? "") : [],
  );

export function credentialsOf(url: URL, headers: IncomingHttpHeaders, content: string): string[] {
  const values = [
    ...Object.entries(headers).flatMap(([name, value = []]) =>
      isCredential(name) ? [value].flat().flatMap(partsOf) : [],
    ),
    ...[url.username, url.password].map(decoded),
    ...url.pathname.split("/").filter((segment) => KEY_IN_PATH.test(segment)),
    // Under a name such as `key` or `session`, a plain word is the app's data.
    ...[url.search, content].flatMap(fieldsIn).filter((value) => /\d/.test(value) || value.length >= 2 * SHORTEST),
  ];
  return [...new Set(values)].filter(({ length }) => length >= SHORTEST);
}
