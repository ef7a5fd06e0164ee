// All that a run starts, in order: the model proxy, the app, the targets. Whatever started is stopped again.
import type { Failure } from "../domain/conversation.js";
import type { Judge } from "../judge/judge.js";
import type { ModelProxy } from "../observers/proxy/types.js";
import type { App } from "../targets/app.js";
import type { Setup } from "./setup.js";

export class Services {
  proxy: ModelProxy | undefined;
  app: App | undefined;
  readonly #setup: Setup;
  #stopping: Promise<void> | undefined;

  constructor(setup: Setup) {
    this.#setup = setup;
  }

  /** Gives the failure of a target that couldn't start. */
  async start(judge: Judge, signal: AbortSignal): Promise<Failure | undefined> {
    const { options, settings, target, baseTarget, proxyCanary } = this.#setup;
    const hide = (hidden: string) => judge.learn({ hidden });
    if (options["model-proxy"]) {
      const { startProxy } = await import("../observers/proxy/index.js");
      this.proxy = await startProxy({
        providers: options["model-proxy"],
        listen: options["model-proxy-listen"],
        secrets: options.secrets,
        canary: proxyCanary,
        env: settings.env,
        timeout: options.timeout,
        hide,
      });
    }
    const startup = { variables: this.proxy?.variables ?? {}, hide, signal };
    if (options.start) {
      const { startApp } = await import("../targets/app.js");
      this.app = startApp(options.start, settings, startup);
    }
    return (await target.start?.(startup)) ?? (await baseTarget?.start?.(startup));
  }

  /** May be called again. */
  stop(): Promise<void> {
    this.#stopping ??= this.#stopAll();
    return this.#stopping;
  }

  /** One that fails to stop doesn't keep the others running. */
  async #stopAll(): Promise<void> {
    const { target, baseTarget, traces } = this.#setup;
    await Promise.allSettled([target, baseTarget, traces].map(async (each) => each?.close?.()));
    await Promise.allSettled([this.app?.stop()]);
    await this.proxy?.close();
  }
}
