// An AWS signature covers the host and the body, so a request that we pass on to Bedrock needs a new one.
import type { IncomingHttpHeaders, IncomingMessage } from "node:http";
import { Sha256 } from "@smithy/core/checksum";
import { SignatureV4 } from "@smithy/signature-v4";
import type { Environment } from "../../targets/target.js";
import { Refusal } from "./refusal.js";

const AUTHORIZATION =
  /Credential=([^/]+)\/\d+\/([^/]+)\/([^/]+)\/aws4_request, ?SignedHeaders=([^,]+), ?Signature=(\w+)/;
const OTHER_CREDENTIALS =
  "A request to Bedrock must be signed anew, and was not signed with the run's own AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY. Give the app its credentials in those variables, or use model-proxy: scripted.";

export interface Signable {
  readonly url: URL;
  readonly headers: IncomingHttpHeaders;
  readonly body: Buffer;
}

/** Gives the headers of `outgoing`, signed as `request` was. `received` is that request's body. */
export async function signAnew(
  request: IncomingMessage,
  received: Buffer,
  outgoing: Signable,
  env: Environment,
): Promise<IncomingHttpHeaders> {
  const [, accessKeyId, region = "", service = "", names = "", signature] =
    AUTHORIZATION.exec(request.headers.authorization ?? "") ?? [];
  const { AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY: secretAccessKey } = env;
  if (!accessKeyId || accessKeyId !== AWS_ACCESS_KEY_ID || !secretAccessKey) throw new Refusal(400, OTHER_CREDENTIALS);
  const credentials = { accessKeyId, secretAccessKey };
  const signer = new SignatureV4({ credentials, region, service, sha256: Sha256, applyChecksum: false });

  async function sign({ url, headers, body }: Signable, signed: readonly string[], signingDate?: Date) {
    const covered = Object.fromEntries(
      signed.flatMap((name) => (headers[name] ? [[name, String(headers[name])]] : [])),
    );
    const { protocol, hostname, pathname: path, searchParams } = url;
    const query = Object.fromEntries(searchParams);
    const message = { method: request.method ?? "POST", protocol, hostname, path, query, headers: covered, body };
    return (await signer.sign(message, { signingDate, signableHeaders: new Set(signed) })).headers;
  }

  // Without this check, we would sign for anyone who can reach the proxy and knows the key's id.
  const date = String(request.headers["x-amz-date"]).replace(/^(.{4})(..)(..T..)(..)/, "$1-$2-$3:$4:");
  const incoming = { url: new URL(request.url ?? "", "http://proxy"), headers: request.headers, body: received };
  const expected = await sign(incoming, names.split(";"), new Date(date));
  if (!expected.authorization?.endsWith(`Signature=${signature}`)) throw new Refusal(400, OTHER_CREDENTIALS);

  const { "x-amz-content-sha256": _, ...headers } = outgoing.headers;
  const whole = { ...outgoing, headers: { ...headers, host: outgoing.url.host } };
  return { ...headers, ...(await sign(whole, ["host", "content-type", "x-amz-security-token"])) };
}
