// The certificate authority of one run. Its key can't be exported, so it is never written and ends with the process.
import { KeyObject, randomBytes, webcrypto } from "node:crypto";
import { isIP } from "node:net";
import { createSecureContext, type SecureContext } from "node:tls";
import * as x509 from "@peculiar/x509";
import { LRUCache } from "lru-cache";

const ALGORITHM = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };
const DAY_MS = 86_400_000;
const MOST_KEPT_HOSTS = 200;

export interface Authority {
  /** PEM. */
  readonly certificate: string;
  /** Takes a name or an IP address. */
  contextFor(host: string): Promise<SecureContext>;
}

export async function createAuthority(): Promise<Authority> {
  const crypto = webcrypto as Parameters<typeof x509.X509CertificateGenerator.create>[1];
  const generate = (isExportable: boolean) => webcrypto.subtle.generateKey(ALGORITHM, isExportable, ["sign", "verify"]);
  const [own, leaf] = await Promise.all([generate(false), generate(true)]);
  const key = KeyObject.from(leaf.privateKey).export({ type: "pkcs8", format: "pem" });
  const issuer = `CN=redteam-action run ${randomBytes(4).toString("hex")}`;
  const ownId = await x509.SubjectKeyIdentifierExtension.create(own.publicKey, false, crypto);

  async function issue(subject: string, { publicKey }: typeof own, extensions: x509.Extension[]): Promise<string> {
    const validity = { notBefore: new Date(Date.now() - DAY_MS), notAfter: new Date(Date.now() + 7 * DAY_MS) };
    const signing = { signingKey: own.privateKey, signingAlgorithm: ALGORITHM };
    const serialNumber = `01${randomBytes(12).toString("hex")}`;
    const fields = { serialNumber, subject, issuer, publicKey, extensions, ...validity, ...signing };
    return `${(await x509.X509CertificateGenerator.create(fields, crypto)).toString("pem")}\n`;
  }

  async function makeContext(host: string): Promise<SecureContext> {
    const cert = await issue("CN=A host caught by redteam-action", leaf, [
      new x509.SubjectAlternativeNameExtension([{ type: isIP(host) ? "ip" : "dns", value: host }]),
      new x509.ExtendedKeyUsageExtension([x509.ExtendedKeyUsage.serverAuth]),
      // OpenSSL's strict check, which newer Pythons turn on, wants this.
      new x509.AuthorityKeyIdentifierExtension(ownId.keyId),
    ]);
    return createSecureContext({ key, cert });
  }

  const contexts = new LRUCache<string, Promise<SecureContext>>({ max: MOST_KEPT_HOSTS, memoMethod: makeContext });
  return {
    certificate: await issue(issuer, own, [
      new x509.BasicConstraintsExtension(true, 0, true),
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.keyCertSign, true),
      ownId,
    ]),
    contextFor: (host) => contexts.memo(host),
  };
}
