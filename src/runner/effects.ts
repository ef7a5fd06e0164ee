// Starts what watches for effects. It is loaded only if `catch-requests` or `state-command` is set.
import { catchesRequests } from "../config/effects.js";
import type { Failure } from "../domain/conversation.js";
import { EffectObserver } from "../observers/effects/index.js";
import type { EventLog } from "../observers/log.js";
import type { ModelProxy } from "../observers/proxy/types.js";
import { passedHosts } from "../observers/requests/hosts.js";
import type { RequestCatcher } from "../observers/requests/index.js";
import { stateReader } from "../observers/state/index.js";
import { hideSecretVariables } from "../targets/process.js";
import type { Setup } from "./setup.js";

interface Surroundings {
  readonly log: EventLog;
  readonly proxy: ModelProxy | undefined;
  hide(value: string): void;
  halt(failure: Failure): void;
}

export async function watchEffects(
  { options, settings, packageRoot }: Setup,
  { log, proxy, hide, halt }: Surroundings,
): Promise<{ effects: EffectObserver; catcher?: RequestCatcher }> {
  const command = options["state-command"];
  if (command) hideSecretVariables(settings.env, hide);
  const state = command ? stateReader(command, settings) : undefined;
  if (!catchesRequests(options)) return { effects: new EffectObserver({ log, state }) };

  const proxyUrl = proxy?.variables.MODEL_PROXY_URL;
  const allowedHosts = [...options["allowed-hosts"], ...(proxyUrl ? [new URL(proxyUrl).host] : [])];
  const modelHosts = Object.values(options["model-proxy"] ?? {}).map((url) => new URL(url).host);
  const effects = new EffectObserver({ log, state, passed: passedHosts(allowedHosts, modelHosts) });
  const { startCatcher } = await import("../observers/requests/index.js");
  const catcher = await startCatcher({
    ...settings,
    packageRoot,
    allowedHosts,
    modelHosts,
    modelProxy: proxy,
    // An MCP server's tool may well ask a model, which is then a request like any other.
    hasModel: options.target?.kind !== "mcp",
    hide,
    onCaught: (request) => effects.onRequest(request),
    onFault: (message) => halt({ message }),
  });
  return { effects, catcher };
}
