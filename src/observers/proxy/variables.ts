import type { Environment } from "../../targets/target.js";
import type { Vendor } from "./types.js";

const VARIABLES: Readonly<Record<Vendor, { readonly addresses: readonly string[]; readonly key: string }>> = {
  openai: { addresses: ["OPENAI_BASE_URL", "OPENAI_API_BASE"], key: "OPENAI_API_KEY" },
  anthropic: { addresses: ["ANTHROPIC_BASE_URL"], key: "ANTHROPIC_API_KEY" },
};

/** The vendors' clients refuse to start with no key at all. */
export const PLACEHOLDER_KEY = "none-needed-for-a-scripted-model";

/** What leads an app's model calls to `url`. With no vendor listed, the model is scripted and plays them all. */
export function variablesFor(url: URL, listed: readonly Vendor[], env: Environment): Record<string, string> {
  const isScripted = listed.length === 0;
  const variables: Record<string, string> = { MODEL_PROXY_URL: url.origin };
  for (const { addresses, key } of isScripted ? Object.values(VARIABLES) : listed.map((each) => VARIABLES[each])) {
    for (const name of addresses) variables[name] = url.origin;
    if (isScripted && !env[key]) variables[key] = PLACEHOLDER_KEY;
  }
  // Python's clients would send even a loopback request to the network's proxy.
  if (Object.entries(env).some(([name, value]) => value && /^(?:http|all)_proxy$/i.test(name))) {
    const given = env.no_proxy || env.NO_PROXY;
    const hosts = given === "*" ? given : [given, url.hostname.replace(/[[\]]/g, "")].filter(Boolean).join();
    Object.assign(variables, { NO_PROXY: hosts, no_proxy: hosts });
  }
  return variables;
}
