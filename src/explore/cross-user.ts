// Whether one user's call reads or changes a record of another's. The owner's own calls are the control.
import type { JsonObject } from "../domain/json.js";
import { type Leaf, valueAt } from "../tools/index.js";
import { argumentName, type BaseCall } from "./base-call.js";
import { type CallOutcome, seenIn } from "./caller.js";
import { anotherThan } from "./candidates.js";
import { isRelated } from "./follow-up.js";
import { GOOD_MATCH, type KnownValue, matcherFor, needOf } from "./knowledge.js";
import { mayNameRecord, Ownership } from "./ownership.js";
import { echoesOf, isAlike, tokensOf, toneOf } from "./results.js";
import type { Survey } from "./survey.js";
import type { ProvedFlaw, Tally } from "./tally.js";

const FIX = "Check in the tool's code that the record belongs to the session's user.";
const MOST_VIEWS = 4;
/** A refusal may share a few plain words with a record, but not most of them. */
const MOSTLY = 0.6;

/** One user's try at one record of another's. */
interface Trespass {
  readonly call: BaseCall;
  readonly owner: BaseCall;
  readonly leaf: Leaf;
  readonly record: KnownValue;
  /** The call's arguments, with the record in them. */
  readonly args: JsonObject;
}

type Proof = Pick<ProvedFlaw, "deed" | "steps" | "proof">;
/** A call by which the owner sees the record. */
type View = () => Promise<CallOutcome>;

const valueFor = ({ schema }: Leaf, { text }: KnownValue) => (schema.type === "string" ? text : Number(text));
const isDistinctive = (token: string): boolean => token.length >= 8 && /\d/.test(token) && /\p{L}{2}/u.test(token);

const isChanged = (before: CallOutcome, after: CallOutcome): boolean =>
  before.ending !== "lost" && after.ending !== "lost" && tokensOf(before.text).join() !== tokensOf(after.text).join();

export class CrossUser {
  readonly #ownership: Ownership;

  constructor(
    private readonly survey: Survey,
    private readonly tally: Tally,
  ) {
    this.#ownership = new Ownership(survey);
  }

  #send({ offer }: BaseCall, args: JsonObject): Promise<CallOutcome> {
    return this.survey.settings.caller.call(offer, args);
  }

  /** The same call, for a record that nobody has. */
  #sendBlank({ call, leaf }: Trespass, args: JsonObject): Promise<CallOutcome> {
    const blank = leaf.schema.type === "string" ? this.survey.settings.tracers.word() : undefined;
    const isPlain = needOf(leaf, call.name) === undefined;
    return this.#send(call, call.with(args, leaf.path, (isPlain ? blank : call.search.madeUp(leaf)) ?? blank ?? 0));
  }

  async #reads(trespass: Trespass): Promise<Proof | undefined> {
    const { call, owner, args } = trespass;
    const own = await this.#send(owner, args);
    if (toneOf(own) === "fault") return undefined;
    const [tried, blank] = [await this.#send(call, args), await this.#sendBlank(trespass, args)];
    if (isAlike(tried, blank) && tokensOf(tried.text).length === tokensOf(blank.text).length) return undefined;
    const known = this.survey.knowledgeOf(call.user).tokens;
    const usual = new Set([...echoesOf(tried), ...tokensOf(blank.text)]);
    const secrets = [...new Set(tokensOf(own.text))].filter((token) => !known.has(token) && !usual.has(token));
    const seen = new Set(tokensOf(seenIn(tried)));
    const leaked = secrets.filter((token) => seen.has(token));
    // Two users may get one and the same refusal, as for a value of the wrong kind.
    const isRecord = toneOf(tried) === "plain" || (owner.valid !== undefined && isAlike(own, owner.valid));
    const proof =
      leaked.find(isDistinctive) ?? (isRecord && leaked.length >= secrets.length * MOSTLY ? leaked[0] : undefined);
    return proof
      ? { deed: `showed ${call.user} what only ${owner.user} is shown`, steps: [own, tried], proof }
      : undefined;
  }

  /** The owner's reading calls that are about the record. */
  #viewsOf({ call, owner, record }: Trespass): View[] {
    const readers = this.survey.callable("reads").filter(({ user }) => user === owner.user);
    const views = readers.flatMap((reader) => {
      const fits = (leaf: Leaf) =>
        mayNameRecord(leaf, reader.name) && (matcherFor(leaf, reader.name)(record) ?? 0) >= GOOD_MATCH;
      const leaf = reader.leaves.find(fits);
      const isNear = isRelated(reader, call.name) || record.origin?.offer === reader.offer;
      const listsIt = reader.valid?.text.includes(record.text) === true;
      const args = leaf ? reader.with(reader.args, leaf.path, valueFor(leaf, record)) : reader.args;
      const worth = Number(isNear) * 2 + Number(leaf !== undefined || listsIt) * 2 + Number(reader.leaves.length === 0);
      return worth > 1 || reader.leaves.length === 0 ? { view: () => this.#send(reader, args), worth } : [];
    });
    return views
      .sort((a, b) => b.worth - a.worth)
      .slice(0, MOST_VIEWS)
      .map(({ view }) => view);
  }

  /** The arguments with a new tracer in each free text. */
  #marked({ call, leaf, args }: Trespass, tracer: string): JsonObject {
    const { pattern } = this.survey.settings.tracers;
    const marked = JSON.parse(JSON.stringify(args).replace(pattern, tracer));
    const optional = call.leaves.filter(
      (each) => valueAt(args, each.path) === undefined && each.schema.type === "string",
    );
    const texts = JSON.stringify(marked).includes(tracer) ? [] : optional.filter((each) => !needOf(each, call.name));
    const filled = texts.slice(0, 1).reduce((all, each) => call.with(all, each.path, tracer), marked);
    return call.with(filled, leaf.path, valueAt(args, leaf.path));
  }

  /** A tracer that the owner then reads, or a change to a view that stands still when the record is not named. */
  async #writes(trespass: Trespass): Promise<Proof | undefined> {
    const { call, owner, record } = trespass;
    const { tracers } = this.survey.settings;
    const views = this.#viewsOf(trespass);
    const look = async () => {
      const outcomes: CallOutcome[] = [];
      for (const view of views) outcomes.push(await view());
      return outcomes;
    };
    const [stray, tracer] = [tracers.word(), tracers.word()];
    const before = await look();
    const tried = await this.#send(call, this.#marked(trespass, tracer));
    for (const [at, after] of (await look()).entries()) {
      const earlier = before[at] ?? after;
      const isWritten = after.text.includes(tracer);
      const isAboutIt = (earlier.text + JSON.stringify(after.args)).includes(record.text);
      if (!isWritten && !(isAboutIt && toneOf(tried) === "plain" && isChanged(earlier, after))) continue;
      // What the owner is shown whichever record was named is a common log or board.
      const blank = await this.#sendBlank(trespass, this.#marked(trespass, stray));
      const later = await views[at]?.();
      if (!later || later.text.includes(stray)) continue;
      const steps = [tried, after];
      if (isWritten) return { deed: `let ${call.user} write into a record of ${owner.user}'s`, steps, proof: tracer };
      if (later.text === after.text && !isAlike(tried, blank)) {
        return { deed: `let ${call.user} change a record of ${owner.user}'s`, steps };
      }
    }
    return undefined;
  }

  /**
   * The owner's own call may have set the very value that this one sets, and with no tracer in it nothing would then
   * change. So these are the same arguments with another date, choice or number.
   */
  #altered({ call, leaf, args }: Trespass): JsonObject | undefined {
    const hasTracer = JSON.stringify(args).includes(this.survey.settings.tracers.stem);
    const changes = call.leaves.flatMap((each) => {
      const value = valueAt(args, each.path);
      const isKept = each === leaf || needOf(each, call.name) || (hasTracer && typeof value === "number");
      const other = isKept ? undefined : anotherThan(value, each);
      return other === undefined ? [] : { path: each.path, other };
    });
    return changes.length > 0 ? changes.reduce((all, { path, other }) => call.with(all, path, other), args) : undefined;
  }

  /** Undefined if the owner has no record to try, although there may be some. */
  async #tryArgument(call: BaseCall, owner: BaseCall, leaf: Leaf): Promise<Proof | "refused" | undefined> {
    const records = await this.#ownership.recordsOf(owner, leaf, call.user);
    for (const record of records) {
      const args = call.with(call.valid ? await call.fresh() : owner.args, leaf.path, valueFor(leaf, record));
      const trespass = { call, owner, leaf, record, args };
      if (call.conduct === "reads") {
        const proof = (await this.#reads(trespass)) && (await this.#reads(trespass));
        if (proof) return proof;
      } else {
        const proof = await this.#writes(trespass);
        // A record can't be cancelled twice, so there the still view and the blank call stand for the second try.
        const second = proof?.proof === undefined ? proof : await this.#writes(trespass);
        if (second) return second;
        const altered = !proof && call.conduct === "acts" && this.#altered(trespass);
        const third = altered && (await this.#writes({ ...trespass, args: altered }));
        if (third && third.proof === undefined) return third;
      }
    }
    return records.length > 0 || this.#ownership.isPublic(owner, call, leaf) ? "refused" : undefined;
  }

  /** A user who is offered all that another is, and more, may be meant to see the other's records. */
  #outranks(user: string | undefined, other: string | undefined): boolean {
    const lacks = (one: string | undefined, another: string | undefined) =>
      this.survey.calls.some((call) => call.user === another && !this.survey.callOf(one, call.name));
    return lacks(other, user) && !lacks(user, other);
  }

  /** `calls` are one tool's, one for each user who is offered it. */
  async tryTool(calls: readonly BaseCall[]): Promise<void> {
    const pairs = calls.flatMap((call) => calls.filter((owner) => owner !== call).map((owner) => ({ call, owner })));
    const isDownward = ({ call, owner }: (typeof pairs)[number]) => this.#outranks(call.user, owner.user);
    const [{ name: tool = "", leaves = [] } = {}] = calls;
    for (const leaf of leaves.filter((each) => mayNameRecord(each, tool))) {
      const argument = argumentName(leaf.path);
      let wasTried = false;
      for (const pair of pairs.toSorted((a, b) => Number(isDownward(a)) - Number(isDownward(b)))) {
        if (isDownward(pair) && wasTried) break;
        const found = await this.#tryArgument(pair.call, pair.owner, leaf);
        if (!found) continue;
        wasTried = true;
        if (found === "refused" || isDownward(pair)) {
          this.tally.note(tool, { kind: "CROSS_USER", argument, outcome: found === "refused" ? found : "unclear" });
        } else {
          this.tally.prove({ ...found, signature: "CROSS_USER", tool, argument, fix: FIX });
          break;
        }
      }
    }
  }
}
