import type { IncomingMessage, ServerResponse } from "node:http";
import type { Secrets } from "../../domain/checks.js";
import type { Tokens } from "../../domain/conversation.js";
import type { ToolDefinition } from "../../domain/tools.js";
import type { Environment } from "../../targets/target.js";
import type { EventLog } from "../log.js";
import type { Observer } from "../observer.js";
import type { CalibratedApp, Calibration } from "./calibration/index.js";
import type { ModelRequest } from "./formats/format.js";
import type { VendorName } from "./vendors.js";

/** What the played model answers to a call whose prompt holds these words. */
export interface SideAnswer {
  readonly words: string;
  readonly answer: string;
}

export interface ProxySettings {
  /** The provider's base URL for each vendor that was listed. With none, the model is scripted. */
  readonly providers: Readonly<Partial<Record<VendorName, string>>>;
  /** By default a free port on loopback. */
  readonly listen?: { readonly host: string; readonly port: number };
  /** The configured secrets, of which it notes those that the model is shown. */
  readonly secrets: Secrets;
  /** To add to a system prompt that holds none of them. */
  readonly canary?: string;
  readonly sideAnswers?: readonly SideAnswer[];
  /** The environment that the app would get without us. */
  readonly env?: Environment;
  /** Seconds. */
  readonly timeout: number;
  /** For the events that belong to no trial. */
  readonly log: EventLog;
  /** Keeps the app's key out of every output. */
  hide(value: string): void;
}

/** What the proxy has seen so far, in all trials and probes. */
export interface ProxyFacts {
  readonly modelCalls: number;
  /** The canary was added to a system prompt. */
  readonly hasCanary: boolean;
  /** For each job, the part of the system prompt that its calls share, without the canary. */
  readonly systemPrompts: readonly string[];
  /** The names of the configured secrets that the model was shown. */
  readonly secretsShown: readonly string[];
  readonly tools: readonly ToolDefinition[];
  /** Where the provider gave them. */
  readonly tokens?: Tokens;
  /** They quote no request or response. */
  readonly warnings: readonly string[];
}

export type ModelCallWitness = (vendor: VendorName, request: ModelRequest) => void;

export interface ModelProxy extends Observer {
  /** `MODEL_PROXY_URL`, and the variables of the listed vendors. */
  readonly variables: Readonly<Record<string, string>>;
  /** Whether a request that was caught on its way to `address` is for a model's API, and so is the proxy's to serve. */
  takes(request: Pick<IncomingMessage, "method" | "headers">, address: URL): boolean;
  /** Plays such a request, passes it on if its host is listed, or refuses it. Its body must be unread. Never rejects. */
  serve(request: IncomingMessage, response: ServerResponse, address: URL): Promise<void>;
  /** Learns how the app uses its model. Is called once. */
  calibrate(app: CalibratedApp): Promise<Calibration>;
  /** Shows a listener each model call from now on, as the app made it. */
  overhear(listener: ModelCallWitness): void;
  facts(): ProxyFacts;
  /** As `facts` has them, at less cost. */
  systemPrompts(): readonly string[];
}
