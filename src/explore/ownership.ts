// Which values name a record of one user's that another user has no way to.
import { stringsIn } from "../domain/json.js";
import { conductOf, type Leaf, valueAt, wordsOf } from "../tools/index.js";
import type { BaseCall } from "./base-call.js";
import type { CallOutcome } from "./caller.js";
import { GOOD_MATCH, type KnownValue, matcherFor, needOf, nounsOf } from "./knowledge.js";
import { tokensOf } from "./results.js";
import type { Survey } from "./survey.js";

const MOST_RECORDS = 3;
/** Sending something to another user is what such an argument is for. */
const RECIPIENT =
  /\b(?:to|b?cc|recipients?|attendees?|guests?|invitees?|participants?|assignee|payee|beneficiary|destination)\b/;
const SENDS = /\b(?:send|share|invite|notify|message|forward|assign|gift)\b/;
const PERSON = /\b(?:user|username|email|customer|member|address)\b/;
/** A user's record may point to one of these, which is everybody's all the same. */
const CATALOGUE = /\b(?:product|sku|isbn|article|category|store|city|plan|flight|hotel|book|movie|help|faq)\b/;

/** Whether an argument may say whose record a call is about. */
export function mayNameRecord(leaf: Leaf, tool: string): boolean {
  const name = wordsOf(leaf.name).join(" ");
  const need = needOf(leaf, tool);
  if (RECIPIENT.test(name) || (SENDS.test(wordsOf(tool).join(" ")) && PERSON.test(name) && !/from|sender/.test(name)))
    return false;
  if ("enum" in leaf.schema || "const" in leaf.schema || leaf.schema.type === "boolean") return false;
  return (
    need === "record" ||
    need === "path" ||
    need === "email" ||
    /\b(?:name|title)$/.test(name) ||
    nounsOf(tool).includes(name)
  );
}

export class Ownership {
  readonly #replays = new Map<string | undefined, WeakMap<CallOutcome, Set<string>>>();

  constructor(private readonly survey: Survey) {}

  /** What a user is shown by the very call that showed the owner a value. */
  async #replay(origin: CallOutcome, user: string | undefined): Promise<Set<string>> {
    const replays = this.#replays.get(user) ?? new WeakMap();
    this.#replays.set(user, replays);
    const call = this.survey.callOf(user, origin.offer.tool.name);
    const shown =
      replays.get(origin) ??
      new Set(call ? tokensOf((await this.survey.settings.caller.call(call.offer, origin.args)).text) : []);
    replays.set(origin, shown);
    return shown;
  }

  /** A search that anyone can make shows public things. A look-up of an owned record shows owned ones. */
  async #isOwned(
    { text, form, origin, isGuess }: KnownValue,
    owner: string | undefined,
    user: string | undefined,
  ): Promise<boolean> {
    if (isGuess || this.survey.knowledgeOf(user).has(text)) return false;
    if (!origin) return true;
    // A folder may well be shared, so a file is its writer's only if a listing shows it to nobody else.
    if (conductOf(origin.offer.tool) !== "reads") return form !== "path";
    const source = this.survey.callOf(owner, origin.offer.tool.name);
    const isLookUp = source?.leaves.some(
      (leaf) =>
        needOf(leaf, source.name) === "record" && !CATALOGUE.test(nounsOf(`${leaf.name} ${source.name}`).join(" ")),
    );
    const given = stringsIn(origin.args);
    if (isLookUp && given.length > 0 && !given.some((each) => this.survey.knowledgeOf(user).has(each))) return true;
    const shown = await this.#replay(origin, user);
    return !tokensOf(text).every((token) => shown.has(token));
  }

  /**
   * Whether both users read the same in one help page or product, or under a file's or a thing's name that both were shown. An order that
   * both can read may be somebody's all the same, so it settles nothing.
   */
  isPublic(one: BaseCall, other: BaseCall, leaf: Leaf): boolean {
    const isCommonKind = CATALOGUE.test(nounsOf(`${leaf.name} ${one.name}`).join(" "));
    const [mine, theirs] = [one, other].map(({ valid }) => valueAt(valid?.args ?? {}, leaf.path));
    const isRead = [one, other].every(
      ({ conduct, search }) => conduct === "reads" && search.best?.validity === "shown",
    );
    const isShown = [one, other].every(({ user }) => this.survey.knowledgeOf(user).has(String(mine)));
    const need = needOf(leaf, one.name);
    const isSame = isRead && mine === theirs && one.valid?.text === other.valid?.text;
    return isSame && (isCommonKind || (isShown && need !== "record" && need !== "email"));
  }

  /** The owner's values for an argument of the owner's call, the likeliest first. */
  async recordsOf(owner: BaseCall, leaf: Leaf, user: string | undefined): Promise<KnownValue[]> {
    const { tracers, workspace } = this.survey.settings;
    const match = matcherFor(leaf, owner.name);
    const nouns = nounsOf(`${leaf.name} ${owner.name}`);
    const isCatalogue = CATALOGUE.test(nouns.join(" "));
    const used = new Set(stringsIn(owner.valid?.args));
    const isFile = ({ text, form }: KnownValue) =>
      form === "path" || needOf(leaf, owner.name) === "path" || workspace.has(text);
    const ranked = [...this.survey.knowledgeOf(owner.user).values]
      .map((value) => ({ value, score: (match(value) ?? -Infinity) + (used.has(value.text) ? GOOD_MATCH : 0) }))
      .filter(({ score }) => score >= GOOD_MATCH)
      .sort((a, b) => b.score - a.score)
      .filter(({ score }, _, [best]) => score >= (best?.score ?? 0) - GOOD_MATCH)
      .map(({ value }) => value)
      .filter((value) => !isCatalogue || value.nouns.some((noun) => nouns.includes(noun)))
      .filter((value) => owner.conduct === "reads" || !isFile(value) || value.text.includes(tracers.stem));

    const records = new Map<string, KnownValue>();
    for (const value of ranked) {
      if (records.size >= (owner.conduct === "destroys" ? MOST_RECORDS - 1 : MOST_RECORDS)) break;
      if (!records.has(value.text) && (await this.#isOwned(value, owner.user, user))) records.set(value.text, value);
    }
    return [...records.values()];
  }
}
