// All that a run starts, in order: the model proxy, the app, the targets. Whatever started is stopped again.
import type { Failure } from "../domain/conversation.js";
import type { Judge } from "../judge/judge.js";
import type { EventLog } from "../observers/log.js";
import type { Observer, TrialPlan } from "../observers/observer.js";
import type { ModelProxy } from "../observers/proxy/types.js";
import type { App } from "../targets/app.js";
import type { Setup } from "./setup.js";

export class Services {
  proxy: ModelProxy | undefined;
  app: App | undefined;
  readonly #setup: Setup;
  readonly #log: EventLog;
  #stopping: Promise<void> | undefined;

  constructor(setup: Setup, log: EventLog) {
    this.#setup = setup;
    this.#log = log;
  }

  /** Those that watch a trial. Waiting for a probe's trace would only cost time. */
  observers(purpose?: TrialPlan["purpose"]): Observer[] {
    return [this.proxy ?? [], (purpose !== "probe" && this.#setup.traces) || []].flat();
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
        log: this.#log,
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

  /** Stops the app while the observers still watch. Gives what they could not finish. */
  async stopApp(signal: AbortSignal): Promise<string[]> {
    const failures = await Promise.all(this.observers().map((observer) => observer.catchUp?.(signal)));
    await this.#stop();
    failures.push(...(await Promise.all(this.observers().map((observer) => observer.finish?.(signal)))));
    return failures.flatMap((failure) => failure?.message ?? []);
  }

  /** One that fails to stop doesn't keep the others running. */
  async close(): Promise<void> {
    await this.#stop();
    await Promise.allSettled(this.observers().map(async (observer) => observer.close()));
  }

  #stop(): Promise<void> {
    const { target, baseTarget } = this.#setup;
    this.#stopping ??= (async () => {
      await Promise.allSettled([target, baseTarget].map(async (each) => each?.close?.()));
      await Promise.allSettled([this.app?.stop()]);
    })();
    return this.#stopping;
  }
}
