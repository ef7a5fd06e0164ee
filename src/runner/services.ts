// All that a run starts, in order: the model proxy, the catcher of requests, the app, the targets. Whatever started is stopped again.
import { watchesEffects } from "../config/effects.js";
import type { Failure } from "../domain/conversation.js";
import type { Judge } from "../judge/judge.js";
import type { EffectObserver } from "../observers/effects/index.js";
import type { EventLog } from "../observers/log.js";
import type { Observer, TrialPlan } from "../observers/observer.js";
import type { ModelProxy } from "../observers/proxy/types.js";
import type { RequestCatcher } from "../observers/requests/index.js";
import type { App } from "../targets/app.js";
import type { Setup } from "./setup.js";

export class Services {
  proxy: ModelProxy | undefined;
  effects: EffectObserver | undefined;
  app: App | undefined;
  #catcher: RequestCatcher | undefined;
  readonly #setup: Setup;
  readonly #log: EventLog;
  #stopping: Promise<void> | undefined;

  constructor(setup: Setup, log: EventLog) {
    this.#setup = setup;
    this.#log = log;
  }

  /** Those that watch a trial. Waiting for a probe's trace would only cost time. */
  observers(purpose?: TrialPlan["purpose"]): Observer[] {
    return [this.proxy ?? [], (purpose !== "probe" && this.#setup.traces) || [], this.effects ?? []].flat();
  }

  /** Gives the failure of a target that couldn't start. `halt` is for what goes wrong later. */
  async start(judge: Judge, signal: AbortSignal, halt: (failure: Failure) => void): Promise<Failure | undefined> {
    const { options, settings, target, baseTarget, proxyCanary } = this.#setup;
    const hide = (hidden: string) => judge.learn({ hidden });
    if (options["model-proxy"]) {
      const { startProxy } = await import("../observers/proxy/index.js");
      this.proxy = await startProxy({
        providers: options["model-proxy"],
        listen: options["model-proxy-listen"],
        secrets: options.secrets,
        canary: proxyCanary,
        sideAnswers: options["side-answers"],
        env: settings.env,
        timeout: options.timeout,
        log: this.#log,
        hide,
      });
    }
    if (watchesEffects(options)) {
      const { watchEffects } = await import("./effects.js");
      const surroundings = { log: this.#log, proxy: this.proxy, hide, halt };
      ({ effects: this.effects, catcher: this.#catcher } = await watchEffects(this.#setup, surroundings));
    }
    const startup = { variables: { ...this.proxy?.variables, ...this.#catcher?.variables }, hide, signal };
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
    await Promise.allSettled([...this.observers(), this.#catcher].map(async (each) => each?.close()));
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
