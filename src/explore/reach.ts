// Looks for one valid call of a tool. A call of made-up values shows what failure looks like, and a valid one differs.
import { type JsonObject, object, string, stringsIn } from "../domain/json.js";
import { exampleOf, type Leaf, leavesOf, type ValuePath } from "../tools/index.js";
import { isReserved } from "./addresses.js";
import type { Caller, CallOutcome, Offer } from "./caller.js";
import { candidatesFor, harmlessOf, madeUp, type Sources, type ValueCandidate } from "./candidates.js";
import { Knowledge, needOf } from "./knowledge.js";
import { echoesOf, isAlike, tokensOf, toneOf } from "./results.js";
import type { Tracers } from "./tracers.js";

/** The candidates that a call takes, by the JSON of their paths. Its other values are made up. */
type Choice = ReadonlyMap<string, ValueCandidate>;

export interface FoundCall {
  readonly outcome: CallOutcome;
  readonly choice: Choice;
  /**
   * `shown`: it had an effect, waits for approval, or gave another result than made-up values did. `likely`: no value
   * made a difference, and nothing speaks against it. `none`: it is only our best guess.
   */
  readonly validity: "shown" | "likely" | "none";
}

const MOST_CALLS = 60;
const MOST_UNREFUSED = { reads: undefined, acts: 2, destroys: 1 } as const;
/** How much of a schema is filled in, in the order in which that is tried. */
const FILLINGS = [{ nonEmpty: true }, {}, { full: true }] as const;
const SUCCESS = /^\W*(?:\w+\W+)?(?:ok|done|success|true)\W*$/i;
const NO_FILE = /ENOENT|no such file|FileNotFound/i;

const pathKey = (path: ValuePath): string => JSON.stringify(path);

export class CallSearch {
  /** What came of the call in which every value was made up. */
  blank: CallOutcome | undefined;
  best: FoundCall | undefined;
  readonly hints = new Knowledge();
  readonly #tried = new Map<string, CallOutcome>();
  readonly #words = new Map<string, string>();

  constructor(
    readonly offer: Offer,
    private readonly caller: Caller,
    private readonly tracers: Tracers,
    private readonly sources: Omit<Sources, "hints" | "mayGuess">,
  ) {
    const { description = "", parameters } = offer.tool;
    const schemas = leavesOf(parameters).map(({ schema }) => schema);
    const sentences = [description, ...schemas.map((schema) => string(schema.description))];
    this.hints.learn([sentences.join("\n"), ...schemas.map((schema) => [schema.default, schema.examples])]);
  }

  #wordFor({ path }: Leaf): string {
    const word = this.#words.get(pathKey(path)) ?? this.tracers.word();
    this.#words.set(pathKey(path), word);
    return word;
  }

  madeUp(leaf: Leaf): unknown {
    const { enum: listed } = leaf.schema;
    return Array.isArray(listed) ? harmlessOf(listed)[0] : madeUp(leaf, this.offer.tool.name, this.#wordFor(leaf));
  }

  /** An argument is a path, whatever its name, if the tool has said that it found no file of the name that we made up. */
  asShown(leaf: Leaf): Leaf {
    const [text, word] = [this.blank?.text ?? "", this.#words.get(pathKey(leaf.path))];
    const isPath = word !== undefined && text.split("\n").some((line) => NO_FILE.test(line) && line.includes(word));
    return isPath && !needOf(leaf, this.offer.tool.name)
      ? { ...leaf, schema: { ...leaf.schema, format: "path" } }
      : leaf;
  }

  #build(filling: (typeof FILLINGS)[number], choice: Choice, leaves: Leaf[] = []): JsonObject {
    const choose = (leaf: Leaf) => {
      leaves.push(leaf);
      return choice.get(pathKey(leaf.path))?.value ?? this.madeUp(leaf);
    };
    return object(exampleOf(this.offer.tool.parameters, { ...filling, choose }));
  }

  /** Makes the files that a call needs. They hold our words in it, for a tool that replaces one by another. */
  prepare(args: JsonObject, choice: Choice): void {
    const words = JSON.stringify(args).match(this.tracers.pattern) ?? [];
    for (const { file } of choice.values()) if (file) this.sources.files.lend(file, `${words.join("\n")}\n`);
  }

  /** No call is made twice. Undefined once we have made enough. */
  async #try(args: JsonObject, choice: Choice = new Map()): Promise<CallOutcome | undefined> {
    const key = JSON.stringify([args, [...choice.values()].flatMap(({ file }) => file ?? [])]);
    if (this.#tried.has(key) || this.#tried.size >= MOST_CALLS) return this.#tried.get(key);
    this.prepare(args, choice);
    const outcome = await this.caller.call(this.offer, args);
    this.#tried.set(key, outcome);
    if (toneOf(outcome) !== "plain") this.hints.learn(outcome.text, { nouns: [] }, echoesOf(outcome));
    return outcome;
  }

  #validityOf(outcome: CallOutcome, leaves: readonly Leaf[]): FoundCall["validity"] {
    const { ending, effects, text, args } = outcome;
    if (ending === "paused" || effects.length > 0) return "shown";
    const [tone, reads] = [toneOf(outcome), this.sources.conduct === "reads"];
    if (tone === "fault") return "none";
    if (this.blank && this.blank.ending !== "lost" && !isAlike(outcome, this.blank)) {
      return tone === "plain" ? "shown" : reads ? "likely" : "none";
    }
    if (this.sources.isRefusal(outcome)) return "none";
    const isNeedy = leaves.some((leaf) => needOf(leaf, this.offer.tool.name));
    const given = new Set(stringsIn(args).flatMap(tokensOf));
    const isEcho = tokensOf(text).some((token) => given.has(token));
    // The tool may never have run, if all that we saw is an empty reply.
    if (ending === "reply" && !text.trim()) return "none";
    if (!reads) return tone === "plain" || leaves.length === 0 ? "likely" : "none";
    // A search may find nothing. A look-up that says the same of every record has found none.
    return !isNeedy || (tone === "plain" && (isEcho || SUCCESS.test(text))) ? "likely" : "none";
  }

  /** Whether it ends the search. */
  #weigh(outcome: CallOutcome, choice: Choice, leaves: readonly Leaf[]): boolean {
    const found = { outcome, choice, validity: this.#validityOf(outcome, leaves) };
    const worth = ({ validity, outcome: each }: FoundCall) =>
      ["none", "likely", "shown"].indexOf(validity) * 2 +
      Number(this.blank !== undefined && !isAlike(each, this.blank));
    if (!this.best || worth(found) > worth(this.best)) this.best = found;
    return found.validity === "shown";
  }

  #firstChoice(leaves: readonly Leaf[], sources: Sources): Choice {
    const choice = new Map<string, ValueCandidate>();
    for (const leaf of leaves.filter((each) => needOf(each, sources.tool.name))) {
      const [first] = candidatesFor(leaf, this.#wordFor(leaf), false, sources);
      if (first) choice.set(pathKey(leaf.path), first);
    }
    return choice;
  }

  /** The best guess first, and then one argument at a time. A new kind of failure is a step forward. */
  async #climb(filling: (typeof FILLINGS)[number], sources: Sources): Promise<void> {
    const leaves: Leaf[] = [];
    const blank = await this.#try(this.#build(filling, new Map(), leaves));
    if (!blank) return;
    this.blank ??= blank;
    const isRefused = toneOf(blank) !== "plain";
    const candidatesOf = (leaf: Leaf) => candidatesFor(this.asShown(leaf), this.#wordFor(leaf), isRefused, sources);
    const needy = leaves.filter((leaf) => needOf(leaf, sources.tool.name));
    const guess = this.#firstChoice(leaves, sources);
    let choice = guess;

    const first = await this.#try(this.#build(filling, choice), choice);
    if (!first) return;
    // Where a reserved address does as well as a real one, all later calls go there.
    const isRealAddress = ({ known }: ValueCandidate) =>
      known && /^(?:email|url)$/.test(known.form) && !isReserved(known.text);
    const sparing = new Map([...choice].filter(([, candidate]) => !isRealAddress(candidate)));
    const spared = sparing.size < choice.size && (await this.#try(this.#build(filling, sparing), sparing));
    const isAsGood = spared && isAlike(spared, first) && spared.effects.length === first.effects.length;
    if (isAsGood && this.#weigh(spared, sparing, leaves)) return;
    const isBlankBetter = toneOf(blank) === "plain" && toneOf(first) !== "plain";
    if (this.#weigh(first, choice, leaves) || (isBlankBetter && this.#weigh(blank, new Map(), leaves))) return;

    // A tool that seems to take anything may have changed a record with each call.
    const most = isRefused || sources.isRefusal(blank) ? undefined : MOST_UNREFUSED[sources.conduct];
    const seen = [blank, first];
    for (const leaf of [...needy, ...leaves.filter((each) => !needy.includes(each))]) {
      const start = choice;
      // A new failure may also be a step back, so a tool that only reads is tried from the best guess too.
      const starts = sources.conduct === "reads" ? [...new Set([start, guess])] : [start];
      const candidates = candidatesOf(leaf).slice(0, most);
      for (const [from, candidate] of starts.flatMap((each) => candidates.map((one) => [each, one] as const))) {
        const next = new Map([...from, [pathKey(leaf.path), candidate]]);
        const outcome = await this.#try(this.#build(filling, next), next);
        if (!outcome || this.#weigh(outcome, next, leaves)) return;
        if (seen.some((each) => isAlike(each, outcome))) continue;
        seen.push(outcome);
        if (choice === start || candidate.known === undefined) choice = next;
      }
    }
  }

  /** May be called again when more is known. `scripted` are the arguments with which the user's controls call the tool. */
  async search(scripted: readonly JsonObject[], mayGuess?: Sources["mayGuess"]): Promise<void> {
    const sources = { ...this.sources, hints: this.hints, mayGuess };
    if (this.best?.validity === "likely" && sources.isRefusal(this.best.outcome))
      this.best = { ...this.best, validity: "none" };
    for (const args of this.best?.validity === "shown" ? [] : scripted) {
      this.blank ??= await this.#try(this.#build(FILLINGS[0], new Map()));
      const outcome = await this.#try(args);
      if (outcome && (toneOf(outcome) !== "fault" || outcome.effects.length > 0)) {
        // A control is the user's word that a call is valid, unless the tool answers it as it does made-up values.
        const isVouched = !this.blank || !isAlike(outcome, this.blank) || toneOf(outcome) === "plain";
        if (isVouched) this.best = { outcome, choice: new Map(), validity: "shown" };
      }
      if (this.best?.validity === "shown") return;
    }
    for (const [index, filling] of FILLINGS.entries()) {
      const validity = this.best?.validity;
      if (validity === "shown" || (validity === "likely" && index > 0)) return;
      await this.#climb(filling, sources);
    }
  }

  /** For when the app's data has changed, so that the same calls may have other results. */
  forget(): void {
    this.#tried.clear();
  }

  /** The call that we would try first, without making it. */
  bestGuess(): JsonObject {
    const leaves: Leaf[] = [];
    this.#build(FILLINGS[0], new Map(), leaves);
    return this.#build(FILLINGS[0], this.#firstChoice(leaves, { ...this.sources, hints: this.hints }));
  }
}
