// Keeps the app running behind a scripted model, and tells what becomes of one request to it.
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { connect } from "node:net";
import type { Host } from "../config/host.js";
import type { Input } from "../config/options.js";
import { parseConfig, targetFaults } from "../config/parse.js";
import type { Failure } from "../domain/conversation.js";
import { type JsonObject, object, parseJson } from "../domain/json.js";
import { sleep } from "../domain/sleep.js";
import { UsageError } from "../domain/usage-error.js";
import type { Judge } from "../judge/judge.js";
import { EventLog } from "../observers/log.js";
import { textOf } from "../observers/proxy/formats/format.js";
import type { VendorName } from "../observers/proxy/vendors.js";
import { GREETING } from "../runner/probes.js";
import { Services } from "../runner/services.js";
import { prepareSetup, type Setup } from "../runner/setup.js";
import type { Exchange } from "../targets/fault.js";
import type { Target } from "../targets/target.js";

/** What became of a request. */
export interface Outcome extends Exchange {
  /** The user's part of the model calls that followed it. */
  readonly heard: string;
  /** Whether the message was in there. */
  readonly arrived: boolean;
  readonly linksTurns: boolean;
  readonly died: boolean;
  /** The app's last lines. */
  readonly log: string;
}

/** The app can't be tried at all. */
export class NotStarted extends Error {
  constructor(readonly failure: Failure) {
    super(failure.message);
  }
}

const STARTING_SECONDS = 60;
const POLL_MS = 100;
/** For an app that a request has killed to be gone. */
const DYING_MS = 300;
const TWO_TURNS = [{ text: GREETING }, { text: GREETING }];

export const freshTracer = (): string => `ref${randomBytes(5).toString("hex")}`;

export function setupOf(input: Input, host: Host): Promise<Setup> {
  const { options } = parseConfig(input);
  if (!options.target) throw new UsageError(targetFaults({}));
  return prepareSetup(options.target, options, host);
}

/** A request could kill an app that doesn't expect it, so this only connects. */
async function isListening(address: string): Promise<boolean> {
  const { hostname, port, protocol } = new URL(address);
  const socket = connect({
    host: hostname.replace(/^\[|\]$/g, ""),
    port: Number(port || (protocol === "https:" ? 443 : 80)),
    autoSelectFamily: true,
  });
  const connected = once(socket, "connect", { signal: AbortSignal.timeout(2000) }).then(
    () => true,
    () => false,
  );
  return connected.finally(() => socket.destroy());
}

export class Bench {
  /** Those whose models the app has called. */
  readonly vendors = new Set<VendorName>();
  #running: { readonly services: Services; readonly target: Target; death?: Failure } | undefined;
  #heard: string[] = [];

  constructor(
    /** Options that start the app behind the proxy. */
    private readonly input: Input,
    private readonly judge: Judge,
    private readonly host: Host & { readonly signal: AbortSignal },
  ) {}

  /** Starts the app unless it runs. */
  async #ready() {
    if (this.#running && !this.#running.death) return this.#running;
    await this.stop();
    const { signal } = this.host;
    const setup = await setupOf(this.input, this.host);
    const address = setup.settings.target;
    if (await isListening(address)) {
      throw new NotStarted({
        message: "Something already listens at the target's address. Stop it, since init starts the app itself.",
      });
    }
    const services = new Services(setup, new EventLog());
    this.#running = { services, target: setup.target };
    const running = this.#running;
    running.death = await services.start(this.judge, signal, () => {});
    void services.app?.exited.then((failure) => Object.assign(running, { death: failure }));
    services.proxy?.overhear((vendor, { messages }) => {
      this.vendors.add(vendor);
      // An app may write the message into its one prompt.
      const said = messages.filter(({ role }) => role === "user");
      this.#heard.push(...(said.length > 0 ? said : messages).map(textOf));
    });
    const seconds = setup.options.wait ?? STARTING_SECONDS;
    const until = performance.now() + seconds * 1000;
    while (!(await isListening(address))) {
      if (running.death) throw new NotStarted(running.death);
      if (signal.aborted) throw new NotStarted({ message: "It was interrupted." });
      if (performance.now() > until) {
        const message = `Nothing listened at the target's address after ${seconds} s. Check its port, or raise wait.`;
        throw new NotStarted({ message, output: services.app?.output() });
      }
      await sleep(POLL_MS, signal);
    }
    return running;
  }

  /** The JSON object at an address of the app, if there is one. */
  async get(url: URL): Promise<JsonObject> {
    const response = await (await this.#ready()).target.get?.(url, this.host.signal);
    if (!response?.status) await sleep(DYING_MS, this.host.signal);
    return object(response?.status === 200 && parseJson(response.body.toString()));
  }

  /** Sends a harmless message with these options. */
  async send(input: Input): Promise<Outcome> {
    const { signal } = this.host;
    const { target, options } = await setupOf(input, this.host);
    const running = await this.#ready();
    const tracer = freshTracer();
    this.#heard = [];
    try {
      const fault = await target.start?.({ variables: {}, hide: (hidden) => this.judge.learn({ hidden }), signal });
      if (fault) throw new NotStarted(fault);
      const text = `${options.probe ?? GREETING} ${tracer}`;
      const exchange = await target.open({ isProbe: true }).send([{ role: "user", text }], false, signal);
      if (exchange.fault && !/HTTP 4/.test(exchange.fault.message)) await sleep(DYING_MS, signal);
      const heard = this.#heard.join("\n").toLowerCase();
      return {
        ...exchange,
        heard,
        arrived: heard.includes(tracer),
        linksTurns: target.obstacle(TWO_TURNS) === undefined,
        died: running.death !== undefined,
        log: running.death?.output ?? running.services.app?.output() ?? "",
      };
    } finally {
      await target.close?.();
    }
  }

  async stop(): Promise<void> {
    await this.#running?.services.close();
    this.#running = undefined;
  }
}
