import { createPrivateKey, X509Certificate } from "node:crypto";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { UsageError } from "../../domain/usage-error.js";
import type { TargetSettings } from "../target.js";

/** Both are PEM text. */
export interface ClientCert {
  readonly cert: string;
  readonly key: string;
}

const BLOCK = /-----BEGIN ([A-Z\d ]+)-----(.*?)-----END \1-----/gs;
const AS_PEM = "Give PEM text, or the path of a PEM file. Convert a .p12 or .pfx file with openssl pkcs12 -nodes.";

/** Neither Node's error nor ours may quote the value: it may be a key that is not PEM. */
function textOf(option: string, value: string, workspace: string): string {
  try {
    return value.includes("-----BEGIN") ? value : readFileSync(resolve(workspace, value), "utf8");
  } catch {
    throw new UsageError(`${option} is neither PEM text nor a file that can be read. ${AS_PEM}`);
  }
}

/** PEM that has been through a secret or a YAML string may be indented, or have spaces or `\n` for its line breaks. */
function blocksIn(text: string, kind: string): string[] {
  return [...text.matchAll(BLOCK)]
    .filter(([, label]) => label?.endsWith(kind))
    .map(([, label, body = ""]) => {
      const lines = body.replace(/\\[nr]|\s/g, "").match(/.{1,64}/g) ?? [];
      return [`-----BEGIN ${label}-----`, ...lines, `-----END ${label}-----\n`].join("\n");
    });
}

function parsed<T>(parse: () => T, fault: string): T {
  try {
    return parse();
  } catch {
    throw new UsageError(`${fault} ${AS_PEM}`);
  }
}

/** The key may also stand in `client-cert`, beside the certificate. */
export function readClientCert({ clientCert, clientKey, workspace }: TargetSettings, url: URL): ClientCert | undefined {
  if (clientCert === undefined) {
    if (clientKey === undefined) return undefined;
    throw new UsageError("client-key needs client-cert. If that comes from a secret, is it set?");
  }
  if (url.protocol !== "https:") throw new UsageError("client-cert needs a target that starts with https://.");
  const certText = textOf("client-cert", clientCert, workspace);
  const cert = blocksIn(certText, "CERTIFICATE").join("");
  const certificate = parsed(() => new X509Certificate(cert), "client-cert holds no certificate that can be read.");

  const [key = ""] = blocksIn(clientKey ? textOf("client-key", clientKey, workspace) : certText, "PRIVATE KEY");
  if (!key && !clientKey) throw new UsageError("client-cert needs client-key. If that comes from a secret, is it set?");
  if (/ENCRYPTED(?: PRIVATE|DEK)/.test(key)) {
    throw new UsageError(
      "client-key has a passphrase. Take it off with openssl pkey, and keep the result in a secret.",
    );
  }
  const privateKey = parsed(() => createPrivateKey(key), "client-key holds no private key that can be read.");
  if (!certificate.checkPrivateKey(privateKey)) {
    throw new UsageError("client-key is not the key of the first certificate in client-cert.");
  }
  return { cert, key };
}
