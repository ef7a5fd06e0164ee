import { calibrate } from "./calibration/index.js";
import { createFacts } from "./facts.js";
import { createHandler } from "./handler.js";
import { createJobs } from "./jobs.js";
import { listenToModelCalls } from "./model-calls.js";
import { Playbook } from "./playbook.js";
import { createProvider } from "./provider.js";
import { isModelRequest } from "./routes.js";
import { startServer } from "./server.js";
import { createTrials } from "./trials.js";
import type { ModelCallWitness, ModelProxy, ProxySettings } from "./types.js";
import { PLACEHOLDER_KEY, variablesFor, withOwnAddresses } from "./variables.js";
import type { VendorName } from "./vendors.js";

/** A shorter key is a local server's stand-in, such as `ollama`, and masking it would garble the report. */
const SHORTEST_KEY = 8;

/** Rejects with a `UsageError` if it can't listen. */
export async function startProxy(settings: ProxySettings): Promise<ModelProxy> {
  const addresses = withOwnAddresses(settings.providers, settings.env ?? {});
  const providers = new Map(
    Object.entries(addresses).map(([vendor, url]) => [
      vendor as VendorName,
      createProvider(url, settings.timeout, settings.env ?? {}),
    ]),
  );
  const [jobs, playbook] = [createJobs(), new Playbook(settings.sideAnswers ?? [], Object.values(settings.secrets))];
  const trials = createTrials(settings, playbook);
  const facts = createFacts(settings);
  const keys = new Set([PLACEHOLDER_KEY]);

  function hideKey(key: string): void {
    if (key.length >= SHORTEST_KEY && !keys.has(key)) settings.hide(key);
    keys.add(key);
  }

  const witnesses: ModelCallWitness[] = [];
  const handler = createHandler({
    providers,
    timeout: settings.timeout,
    hideKey,
    overhear(vendor, request) {
      for (const witness of witnesses) witness(vendor, request);
    },
    ...listenToModelCalls(settings, { trials, facts, jobs, playbook }),
  });
  const bases = [...providers.values()].map(({ base }) => base);
  const server = await startServer(handler.serve, settings.listen);
  return {
    variables: variablesFor(server.url, addresses, settings.env ?? {}),
    takes: (request, address) => isModelRequest(address, request, bases),
    serve: handler.serve,
    needsQuiet: trials.needsQuiet,
    confuses: trials.confuses,
    watch: trials.watch,
    finish: trials.finish,
    async calibrate(app) {
      const calibration = await calibrate(app, playbook);
      for (const { forms, writer } of playbook.passages) facts.forgetTool(forms.get(writer)?.outputTool ?? "");
      return calibration;
    },
    overhear: (witness) => void witnesses.push(witness),
    systemPrompts: jobs.systemPrompts,
    facts: () => ({ ...facts.read(), systemPrompts: jobs.systemPrompts() }),
    async close() {
      const closed = server.close();
      handler.close();
      for (const provider of providers.values()) provider.close();
      await closed;
    },
  };
}
