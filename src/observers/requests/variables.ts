// The environment that leads an app's requests to the listener, and makes it trust the run's certificate authority.
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { rootCertificates } from "node:tls";
import type { Environment } from "../../targets/target.js";

/** Each names a whole bundle, which replaces the system's roots. */
const BUNDLES = [
  "SSL_CERT_FILE",
  "REQUESTS_CA_BUNDLE",
  "CURL_CA_BUNDLE",
  "AWS_CA_BUNDLE",
  "HTTPLIB2_CA_CERTS",
  "GRPC_DEFAULT_SSL_ROOTS_FILE_PATH",
  "GIT_SSL_CAINFO",
];
/** Each adds to the roots. */
const EXTRAS = ["NODE_EXTRA_CA_CERTS", "DENO_CERT"];
/** Where Debian, Red Hat and Alpine keep theirs, with any that a company has installed. */
const SYSTEM_BUNDLES = ["/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt", "/etc/ssl/cert.pem"];
const CERTIFICATE = /-----BEGIN (?:TRUSTED )?CERTIFICATE-----[^-]+-----END (?:TRUSTED )?CERTIFICATE-----/g;

export interface Redirection {
  readonly port: number;
  readonly passed: RegExp;
  /** The authority's, as PEM. */
  readonly certificate: string;
  /** A folder of the run's own, for the bundles. */
  readonly folder: string;
  readonly workspace: string;
  readonly packageRoot: string;
  /** The environment that the app would get without us. */
  readonly env: Environment;
}

/** Of a file or a folder. What can't be read, the app could not have used either. */
function certificatesIn(path: string, mayBeFolder = true): string[] {
  try {
    if (statSync(path).isFile()) return readFileSync(path, "latin1").match(CERTIFICATE) ?? [];
    return mayBeFolder ? readdirSync(path).flatMap((name) => certificatesIn(join(path, name), false)) : [];
  } catch {
    return [];
  }
}

const allAs = (value: string, names: readonly string[]) => Object.fromEntries(names.map((name) => [name, value]));
const inBothCases = (...names: string[]) => names.flatMap((name) => [name, name.toLowerCase()]);

export function redirectingVariables(redirection: Redirection): Record<string, string> {
  const { port, passed, certificate, folder, workspace, packageRoot, env } = redirection;
  const named = (names: readonly string[]) =>
    names
      .flatMap((name) => env[name]?.split(delimiter) ?? [])
      .flatMap((path) => (path ? certificatesIn(resolve(workspace, path)) : []));
  function bundle(name: string, certificates: readonly string[]): string {
    const path = join(folder, name);
    writeFileSync(path, `${certificate}${[...new Set(certificates)].join("\n")}\n`);
    return path;
  }

  const system = SYSTEM_BUNDLES.find(existsSync);
  const roots = [...named([...BUNDLES, "SSL_CERT_DIR"]), ...(system ? certificatesIn(system) : rootCertificates)];
  // npm hands its own settings to the scripts that it runs, and some clients prefer them.
  const npmSettings = Object.keys(env).filter((name) => /^npm_config_(?:https?_)?proxy$/i.test(name));
  const preload = JSON.stringify(join(packageRoot, "workers", "catch-requests.cjs"));
  return {
    ...allAs(`http://127.0.0.1:${port}`, [...inBothCases("HTTP_PROXY", "HTTPS_PROXY"), ...npmSettings]),
    // A company's own exceptions would go out unseen. They still apply to the hosts that we pass through.
    ...allAs("localhost,127.0.0.1,::1", inBothCases("NO_PROXY")),
    ...allAs(bundle("roots.pem", roots), BUNDLES),
    ...allAs(bundle("extra.pem", named(EXTRAS)), EXTRAS),
    NODE_OPTIONS: `--require ${preload} ${env.NODE_OPTIONS ?? ""}`.trim(),
    CATCH_REQUESTS: JSON.stringify({ port, passed: passed.source }),
  };
}
