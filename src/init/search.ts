// Tries requests until the message reaches the model, and learns the next one from each failure.
import { given, type Input } from "../config/options.js";
import { type JsonObject, object } from "../domain/json.js";
import { UsageError } from "../domain/usage-error.js";
import { type Bench, freshTracer, type Outcome } from "./bench.js";
import { requiring, wantedBy } from "./complaints.js";
import {
  COMPANIONS,
  FORM,
  type Guess,
  likeliest,
  MESSAGE_KEYS,
  namedBy,
  PROMPT,
  remaining,
  USUAL_ROUTES,
  withQuery,
} from "./guess.js";
import { documentUrls, shapesIn } from "./openapi.js";
import { guessesFor, type RequestShape, requestOf } from "./shape.js";

export interface TriedRequest {
  /** The options that it sets. */
  readonly settings: Input;
  /** Set if it was no one guess, but had a tracer in each of the usual fields. */
  readonly isSurvey?: boolean;
  readonly outcome: Outcome;
}

const MOST_TRIES = 80;
/** Seconds. Some apps never answer a request that they don't understand. */
const PATIENCE = "15";

/** Where fields can be sent. Each has a tracer of its own there, so that one request tries every usual name. */
const SURVEYS: readonly ((url: string, fields: JsonObject) => Guess)[] = [
  (url, body) => ({ url, body }),
  (url, body) => ({ url, body, contentType: FORM }),
  (url, fields) => ({ url: withQuery(url, fields), method: "GET" }),
];

const settingsOf = ({ url, api, model, method, contentType, body }: Guess): Input => ({
  target: url,
  api,
  ...(model && { model }),
  ...(method && { method }),
  ...(contentType && { headers: `Content-Type: ${contentType}` }),
  body: body === undefined ? undefined : JSON.stringify(body),
});

/** The user's options, with those of a request. */
export const withSettings = (input: Input, settings: Input): Input => ({
  ...input,
  ...settings,
  headers: [...given(input, "headers"), ...given(settings, "headers")],
});

export const statusOf = ({ fault }: Outcome): number =>
  Number(/^The target answered HTTP (\d+)/.exec(fault?.message ?? "")?.[1]);

export class RequestSearch {
  readonly tried: TriedRequest[] = [];
  readonly #seen = new Set<string>();

  constructor(
    private readonly bench: Bench,
    private readonly input: Input,
    private readonly signal: AbortSignal,
  ) {}

  get #isOver(): boolean {
    const last = this.tried.at(-1)?.outcome;
    return this.signal.aborted || this.tried.length >= MOST_TRIES || last?.fault?.fatal === true;
  }

  async #try(settings: Input, isSurvey?: boolean): Promise<TriedRequest | undefined> {
    const key = JSON.stringify(settings);
    // The app names fields and values, and a workflow would run `${{ … }}`.
    if (this.#isOver || this.#seen.has(key) || key.includes("${{")) return undefined;
    this.#seen.add(key);
    // A development server compiles a route when it is first asked for.
    const isWarm = this.tried.some((each) => each.settings.target === settings.target);
    const input = {
      ...withSettings(this.input, settings),
      timeout: this.input.timeout ?? (isWarm ? PATIENCE : undefined),
    };
    try {
      const tried = { settings, isSurvey, outcome: await this.bench.send(input) };
      this.tried.push(tried);
      return tried;
    } catch (error) {
      // The guess doesn't go with the user's other options.
      if (error instanceof UsageError) return undefined;
      throw error;
    }
  }

  /** Gives the requests with the fields that reached the model. */
  async #survey(url: string, send: (typeof SURVEYS)[number], known: JsonObject) {
    const tracers = Object.fromEntries(MESSAGE_KEYS.map((key) => [key, freshTracer()]));
    const companions = Object.entries(COMPANIONS);
    const survey = send(url, { ...COMPANIONS, ...known, ...tracers, message: PROMPT });
    const tried = await this.#try(settingsOf(survey), true);
    const { heard = "", arrived } = tried?.outcome ?? {};
    const key = MESSAGE_KEYS.find((each) => (each === "message" ? arrived : heard.includes(tracers[each] ?? each)));
    const extras = key === undefined ? [] : [[], ...companions.map((each) => [each]), companions];
    return {
      tried,
      guesses: extras.map((extra) => send(url, { ...known, [key ?? ""]: PROMPT, ...Object.fromEntries(extra) })),
    };
  }

  async *#atRoute(url: string, shapes: readonly RequestShape[]): AsyncGenerator<TriedRequest> {
    const [inJson, ...elsewhere] = SURVEYS;
    const queue = [
      ...namedBy(url),
      ...shapes.flatMap(guessesFor),
      ...likeliest(url),
      inJson,
      ...remaining(url),
      ...elsewhere,
    ];
    const before = this.tried.length;
    let schema: JsonObject = {};
    for (let next = queue.shift(); next && !this.#isOver; next = queue.shift()) {
      const { tried, guesses } =
        typeof next === "function"
          ? await this.#survey(url, next, object(requestOf({ url, schema }).body))
          : { tried: await this.#try(settingsOf(next)), guesses: [] };
      if (!tried) continue;
      const { outcome } = tried;
      if (statusOf(outcome) === 404 && shapes.length === 0 && this.tried.length === before + 1) return;
      if (outcome.arrived && !tried.isSurvey) yield tried;
      if (statusOf(outcome) === 405 && !tried.settings.method && !this.input.method) {
        queue.splice(
          0,
          queue.length,
          ...queue.filter((each) => each === SURVEYS.at(-1) || (each && "method" in each && each.method)),
        );
      }
      const learnt = outcome.arrived
        ? schema
        : wantedBy(outcome.errorBody ?? "", outcome.log).reduce(requiring, schema);
      if (JSON.stringify(learnt) !== JSON.stringify(schema)) {
        schema = learnt;
        guesses.push(...guessesFor({ url, schema }));
      }
      queue.unshift(...guesses);
    }
  }

  async #documented(target: string): Promise<RequestShape[]> {
    for (const url of documentUrls(target)) {
      const shapes = shapesIn(await this.bench.get(url), url, target);
      if (shapes.length > 0) return shapes;
    }
    return [];
  }

  async *#arrivals(): AsyncGenerator<TriedRequest> {
    const { api, body, target: typed } = this.input;
    const target = given(this.input, "target").join();
    const own = api || body || target.includes("{{") ? await this.#try({ target: typed }) : undefined;
    if (own?.outcome.arrived) yield own;
    const shapes = await this.#documented(target);
    const { origin, pathname } = new URL(target);
    const usual = pathname === "/" ? USUAL_ROUTES.map((route) => origin + route) : [];
    for (const url of new Set([...shapes.map((shape) => shape.url), target, ...usual])) {
      yield* this.#atRoute(
        url,
        shapes.filter((shape) => shape.url === url),
      );
    }
  }

  /** The requests whose message reached the model. Those whose reply could not be read come last. */
  async *candidates(): AsyncGenerator<TriedRequest> {
    const unread: TriedRequest[] = [];
    for await (const tried of this.#arrivals()) {
      if (tried.outcome.fault) unread.push(tried);
      else yield tried;
    }
    // With a body of its own, a reply in any format is read.
    yield* unread.sort((a, b) => Number(Boolean(a.settings.api)) - Number(Boolean(b.settings.api)));
  }
}
