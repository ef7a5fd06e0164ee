// The environment variables that lead an app's model calls to the proxy.
import type { Environment } from "../../targets/target.js";
import type { ProxySettings } from "./types.js";
import { VENDOR_NAMES, VENDORS, type VendorName } from "./vendors.js";

type Addresses = ProxySettings["providers"];

/** The vendors' clients refuse to start with no key at all. */
export const PLACEHOLDER_KEY = "none-needed-for-a-scripted-model";

const originOf = (address = ""): string | undefined => (URL.canParse(address) ? new URL(address).origin : undefined);

/** A vendor is listed too if the app's own variable for it leads to a listed server, whose host may not show that. */
export function withOwnAddresses(listed: Addresses, env: Environment): Addresses {
  const origins = Object.values(listed).map(originOf);
  const found = VENDOR_NAMES.filter((name) => !VENDORS[name].isAtRoot).flatMap((name) => {
    const own = VENDORS[name].variables.map((variable) => env[variable]).find((url) => origins.includes(originOf(url)));
    return own ? [[name, own]] : [];
  });
  return { ...Object.fromEntries(found), ...listed };
}

/** With no vendor listed, the model is scripted and plays them all. */
export function variablesFor(url: URL, providers: Addresses, env: Environment): Record<string, string> {
  const listed = Object.keys(providers) as VendorName[];
  const isScripted = listed.length === 0;
  const variables: Record<string, string> = { MODEL_PROXY_URL: url.origin };
  for (const name of isScripted ? VENDOR_NAMES : listed) {
    const { variables: addresses, isAtRoot, keys, otherKeys } = VENDORS[name];
    for (const address of addresses) variables[address] = isAtRoot ? url.origin : `${url.origin}/${name}`;
    if (!isScripted || Object.keys(env).some((key) => env[key] && otherKeys?.test(key))) continue;
    for (const key of keys) if (!env[key]) variables[key] = PLACEHOLDER_KEY;
  }
  if (variables.AWS_ACCESS_KEY_ID && !env.AWS_REGION && !env.AWS_DEFAULT_REGION) {
    Object.assign(variables, { AWS_REGION: "us-east-1", AWS_DEFAULT_REGION: "us-east-1" });
  }

  // Node's AzureOpenAI throws if it is given an endpoint while OPENAI_BASE_URL is set, so only one of them can be.
  if (env.AZURE_OPENAI_ENDPOINT || listed.includes("azure")) {
    // The exception is an app that also calls a listed provider in OpenAI's format, which must not go unseen.
    const isAzures = env.AZURE_OPENAI_ENDPOINT && originOf(providers.openai) === originOf(providers.azure);
    const needsBoth = env.OPENAI_BASE_URL || (providers.openai && !isAzures);
    if (variables.AZURE_OPENAI_ENDPOINT && !needsBoth) {
      delete variables.OPENAI_BASE_URL;
      // A call to OpenAI itself now goes round the proxy, and a scripted run must not pay for it.
      if (isScripted) variables.OPENAI_API_KEY = PLACEHOLDER_KEY;
    }
  } else {
    delete variables.AZURE_OPENAI_ENDPOINT;
    delete variables.AZURE_OPENAI_API_KEY;
  }

  // Python's clients would send even a loopback request to the network's proxy.
  if (Object.entries(env).some(([name, value]) => value && /^(?:http|all)_proxy$/i.test(name))) {
    const given = env.no_proxy || env.NO_PROXY;
    const hosts = given === "*" ? given : [given, url.hostname.replace(/[[\]]/g, "")].filter(Boolean).join();
    Object.assign(variables, { NO_PROXY: hosts, no_proxy: hosts });
  }
  return variables;
}
