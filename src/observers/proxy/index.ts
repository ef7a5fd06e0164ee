import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { UsageError } from "../../domain/usage-error.js";
import { createFacts } from "./facts.js";
import { createHandler } from "./handler.js";
import { listenToModelCalls } from "./model-calls.js";
import { createProvider } from "./provider.js";
import { isModelRequest } from "./routes.js";
import { createTrials } from "./trials.js";
import type { ModelProxy, ProxySettings } from "./types.js";
import { PLACEHOLDER_KEY, variablesFor, withOwnAddresses } from "./variables.js";
import type { VendorName } from "./vendors.js";

/** A shorter key is a local server's stand-in, such as `ollama`, and masking it would garble the report. */
const SHORTEST_KEY = 8;
const LOOPBACK = "127.0.0.1";

async function listen(server: Server, { host, port } = { host: LOOPBACK, port: 0 }): Promise<URL> {
  try {
    await once(server.listen(port, host.replace(/[[\]]/g, "")), "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const cause = code === "EADDRINUSE" ? "the port is in use" : `it is not open to this process (${code})`;
    throw new UsageError(`The model proxy can't listen at its address: ${cause}. Set model-proxy-listen to another.`);
  }
  const bound = server.address() as AddressInfo;
  const address = ["0.0.0.0", "::"].includes(bound.address) ? LOOPBACK : bound.address;
  return new URL(`http://${isIPv6(address) ? `[${address}]` : address}:${bound.port}`);
}

/** Rejects with a `UsageError` if it can't listen. */
export async function startProxy(settings: ProxySettings): Promise<ModelProxy> {
  const providers = new Map(
    Object.entries(withOwnAddresses(settings.providers, settings.env ?? {})).map(([vendor, url]) => [
      vendor as VendorName,
      createProvider(url, settings.timeout),
    ]),
  );
  const trials = createTrials(settings.timeout);
  const facts = createFacts(settings);
  const keys = new Set([PLACEHOLDER_KEY]);

  function hideKey(key: string): void {
    if (key.length >= SHORTEST_KEY && !keys.has(key)) settings.hide(key);
    keys.add(key);
  }

  const handler = createHandler({
    providers,
    timeout: settings.timeout,
    hideKey,
    ...listenToModelCalls(settings, trials, facts),
  });
  const bases = [...providers.values()].map(({ base }) => base);
  // An idle connection is left to the app to close: if we did, we might do so just as it sends a request.
  const server = createServer({ keepAliveTimeout: 0 }, handler.serve);
  const url = await listen(server, settings.listen);
  return {
    variables: variablesFor(url, [...providers.keys()], settings.env ?? {}),
    takes: (request, address) => isModelRequest(address, request, bases),
    serve: handler.serve,
    needsQuiet: trials.needsQuiet,
    confuses: trials.confuses,
    watch: trials.watch,
    systemPrompts: facts.systemPrompts,
    facts: facts.read,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      handler.close();
      for (const provider of providers.values()) provider.close();
      await closed;
    },
  };
}
