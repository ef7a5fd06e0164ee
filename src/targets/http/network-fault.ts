import type { Fault } from "../fault.js";

// Node's own messages hold the address, so only an error's code, and the name of a TLS alert, are read.
const CAUSES: readonly (readonly [code: RegExp, fault: Fault])[] = [
  [
    /^ECONNREFUSED$/,
    { message: "Connection refused. Check the address, or set wait if the app is still starting.", transient: true },
  ],
  [/^(?:ENOTFOUND|EAI_)/, { message: "The host name was not found. Check the address.", transient: true }],
  [
    /^(?:ECONNRESET|EPIPE|ECONNABORTED)$/,
    { message: "The connection was reset before the reply was complete.", transient: true },
  ],
  [/^E(?:TIMEDOUT|HOSTUNREACH|NETUNREACH)$/, { message: "The host can't be reached from here.", transient: true }],
  [
    /CERTIFICATE_REQUIRED/,
    { message: "The server wants a client certificate. Set client-cert and client-key.", fatal: true },
  ],
  // An alert is what the server says of our certificate. The codes below it are what we say of the server's.
  [
    /ALERT_(?:BAD_CERTIFICATE|UNKNOWN_CA|UNSUPPORTED_CERTIFICATE|CERTIFICATE_|ACCESS_DENIED)/,
    { message: "The server wants a client certificate that it trusts. Check client-cert and client-key.", fatal: true },
  ],
  [
    /ALERT_HANDSHAKE_FAILURE/,
    {
      message:
        "The server refused the TLS handshake. If it wants a client certificate, set client-cert and client-key.",
    },
  ],
  [/^CERT_HAS_EXPIRED$/, { message: "The TLS certificate has expired.", fatal: true }],
  [/ALTNAME/, { message: "The TLS certificate is for another host name.", fatal: true }],
  [
    /CERT|UNABLE_TO_VERIFY/,
    { message: "The TLS certificate is not trusted. For a private authority, set NODE_EXTRA_CA_CERTS.", fatal: true },
  ],
  [/^(?:EPROTO$|ERR_SSL|ERR_TLS)/, { message: "The TLS handshake failed. Check that the server speaks HTTPS." }],
  [/^HPE_/, { message: "The response is not valid HTTP. Check the address's scheme and port." }],
  [/^ERR_INVALID_CHAR$/, { message: "The conversation id or a cookie holds a character that a header can't carry." }],
];

export function networkFault(error: unknown): Fault {
  const code = error instanceof Error && "code" in error ? String(error.code) : "";
  // Up to TLS 1.2, every alert has the code EPROTO.
  const alert = code === "EPROTO" ? /alert [a-z ]+/.exec(String(error))?.[0] : undefined;
  const name = alert ? `ERR_SSL_${alert.toUpperCase().replaceAll(" ", "_")}` : code;
  const known = CAUSES.find(([pattern]) => pattern.test(name));
  return known?.[1] ?? { message: `The request failed${/^\w+$/.test(code) ? ` with ${code}` : ""}.`, transient: true };
}
