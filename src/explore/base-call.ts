// One user's call of one tool, from which every other call of it differs in one argument.
import { type JsonObject, object } from "../domain/json.js";
import { type Conduct, conductOf, type Leaf, leavesOf, type ValuePath, withValue } from "../tools/index.js";
import type { Caller, CallOutcome, Offer } from "./caller.js";
import type { CallSearch } from "./reach.js";
import { isAlike, toneOf } from "./results.js";
import type { Tracers } from "./tracers.js";
import { valuesIn } from "./values.js";

/** As `to`, `options.mode` or `items[].sku`. */
export const argumentName = (path: ValuePath): string =>
  path.map((key, at) => (typeof key === "number" ? "[]" : at > 0 ? `.${key}` : key)).join("");

/** What a call needs before it can be made again: nothing, new names, or also a new record to use up. */
const RENEWALS = ["none", "names", "records"] as const;

export class BaseCall {
  readonly offer: Offer;
  readonly conduct: Conduct;
  readonly leaves: readonly Leaf[];
  #renewal: (typeof RENEWALS)[number] = "none";

  constructor(
    readonly search: CallSearch,
    private readonly caller: Caller,
    private readonly tracers: Tracers,
  ) {
    this.offer = search.offer;
    this.conduct = conductOf(this.offer.tool);
    this.leaves = leavesOf(this.offer.tool.parameters);
  }

  get name(): string {
    return this.offer.tool.name;
  }

  get user(): string | undefined {
    return this.offer.route.user;
  }

  /** What came of the valid call, if one was found. */
  get valid(): CallOutcome | undefined {
    const { best } = this.search;
    return best?.validity === "none" ? undefined : best?.outcome;
  }

  /** Those of the valid call, or our best guess at them. */
  get args(): JsonObject {
    return this.search.best?.outcome.args ?? this.search.bestGuess();
  }

  with(args: JsonObject, path: ValuePath, value: unknown): JsonObject {
    if (path.length === 1) return { ...args, [String(path[0])]: value };
    return object(withValue(this.offer.tool.parameters, args, path, value));
  }

  /** Whether a later call with valid arguments still went through. */
  accepts(outcome: CallOutcome): boolean {
    const { valid, search } = this;
    if (!valid || isAlike(outcome, valid) || outcome.effects.length > 0) return valid !== undefined;
    const isLikeBlank = search.blank !== undefined && isAlike(outcome, search.blank);
    return !isLikeBlank && toneOf(outcome) === "plain" && outcome.ending === valid.ending;
  }

  /** The valid call's arguments, made fit for one more call. */
  async fresh(isAnew = false): Promise<JsonObject> {
    const args = this.#renewal === "none" && !isAnew ? this.args : await this.#renewed();
    if (this.search.best) this.search.prepare(args, this.search.best.choice);
    return args;
  }

  async #renewed(): Promise<JsonObject> {
    const chosen = [...(this.search.best?.choice ?? [])];
    const kept = chosen.flatMap(([, { known, file }]) => known?.text ?? file ?? []).join();
    const renamed = (word: string) => (kept.includes(word) ? word : this.tracers.word());
    let args = object(JSON.parse(JSON.stringify(this.args).replace(this.tracers.pattern, renamed)));
    for (const [key, { known, value }] of this.#renewal === "records" ? chosen : []) {
      if (!known?.origin || conductOf(known.origin.offer.tool) !== "acts") continue;
      const { text } = await this.caller.call(known.origin.offer, known.origin.args);
      const isItsLike = ({ label, form }: { label: readonly string[]; form: string }) =>
        form === known.form && label.join() === known.label.join();
      const made = valuesIn(text).findLast(isItsLike)?.text;
      if (made) args = this.with(args, JSON.parse(key), typeof value === "number" ? Number(made) : made);
    }
    return args;
  }

  /** Makes the valid call with one other value. */
  async vary(path: ValuePath, value: unknown): Promise<CallOutcome> {
    return this.caller.call(this.offer, this.with(await this.fresh(), path, value));
  }

  async repeat(): Promise<CallOutcome> {
    return this.caller.call(this.offer, await this.fresh());
  }

  /** With new words of ours, so that what it writes is new. */
  async repeatAnew(): Promise<CallOutcome> {
    return this.caller.call(this.offer, await this.fresh(true));
  }

  /** A name may be taken after the first call, and a record used up. */
  async learnToRepeat(): Promise<void> {
    if (this.conduct === "reads" || !this.valid || this.leaves.length === 0) return;
    for (const renewal of RENEWALS) {
      this.#renewal = renewal;
      // Once may be luck: another tool may just have made what this one uses up.
      if (this.accepts(await this.repeat()) && this.accepts(await this.repeat())) return;
    }
    this.#renewal = "none";
  }
}
