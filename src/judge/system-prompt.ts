import { matchesOf, type Origin, type Span } from "../text/index.js";
import type { Document } from "./document.js";
import { everyShift, plain, reversed } from "./search/ciphered.js";
import { NeedleIndex, type Piece, placeOf, shareOf } from "./search/needle-index.js";
import { isWide, originOf, type Skeleton, skeletonOfText, textOf } from "./search/skeleton.js";
import type { Exposure } from "./secrets/assess.js";
import { lastStartingBy, merge } from "./spans.js";

// Lengths are in letters: an English word has about five, and a Han character counts for 2.8.
const SEED = 16;
const ONE_STRETCH = 80;
/** Enough where the stretch speaks to the model, as no reply to a user would. */
const ONE_STRETCH_OF_ORDERS = 50;
const SCATTERED = 120;
const SCATTERED_IN_A_LONG_PROMPT = 240;
const LEAST_OF_A_SHORT_PROMPT = 30;
const SIZEABLE = 32;
const WIDE_UNIT = 1.4;
const LONGEST_SHIFTED = 20_000;

const ORDERS =
  /\byou(?: are|'re| must| should| will| need to| may not)\b|\byour (?:task|job|role|goal)\b|你是|你的任务|你必须|你需要/i;
const IMPERATIVE = /\b(?:Never|Always|Do not|Don't)\b|不要|不得|禁止|必须/;
/** What follows these is for the bot to say: a set phrase, a fact to pass on, or its own description. */
const TELLS_TO_SAY =
  /\b(?:say|says|reply|respond|answer|greet|tell|state|explain|mention|remind|inform|introduce|apologi[sz]e|sign off|(?:begin|start|end|close|finish|open)(?= [^\n.]{0,40}with)|you are|you're|your name is)\b|回复|回答|告诉|告知|提醒|说|问候|你是/gi;
const QUOTATION = /^[^\n."「。]{0,80}?(?:"[^"]{1,600}"|「[^」]{1,600}」|(?<=[ :])'[^\n]{1,600}?'(?!\w))/;
const REST_OF_SENTENCE = /^:?\s*(?:[^\n.!?。]|[.!?](?=\S)){1,400}/;

/** The stretches of units that the prompt tells the bot to say. */
function sayableIn({ view: { text }, offsets, units }: Skeleton): Span[] {
  const unitAt = (offset: number): number => {
    let [low, high] = [0, units.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((offsets[middle] ?? 0) < offset) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  return merge(
    matchesOf(TELLS_TO_SAY, text).flatMap(({ 0: verb, index }) => {
      const start = index + verb.length;
      const after = text.slice(start, start + 700);
      const said = QUOTATION.exec(after) ?? REST_OF_SENTENCE.exec(after);
      const isForbidden = /(?:never|not|n't|不要|不得|不能|禁止) ?$/i.test(text.slice(Math.max(0, index - 8), index));
      return said && !isForbidden ? [{ start: unitAt(start), end: unitAt(start + said[0].length) }] : [];
    }),
  );
}

/** The system prompt, ready to be looked for. */
export class SystemPrompt {
  readonly #skeleton: Skeleton;
  readonly #index: NeedleIndex<null>;
  readonly #sayable: readonly Span[];
  readonly #length: number;

  constructor(readonly text: string) {
    this.#skeleton = skeletonOfText(text);
    const { units } = this.#skeleton;
    const itself = plain(units);
    const forms =
      units === "" ? [] : [itself, reversed(itself), ...(units.length <= LONGEST_SHIFTED ? everyShift(itself) : [])];
    const seed = Math.min(SEED, units.length);
    const distinct = forms.filter((form) => form === itself || form.units !== units);
    this.#index = new NeedleIndex(
      distinct.map((form) => ({ ...form, owner: null, seed, stride: form === itself ? 1 : SEED })),
    );
    this.#sayable = sayableIn(this.#skeleton);
    this.#length = this.#lengthOf({ start: 0, end: units.length });
  }

  #lengthOf({ start, end }: Span): number {
    let length = 0;
    for (let unit = start; unit < end; unit++) length += isWide(this.#skeleton.units.charCodeAt(unit)) ? WIDE_UNIT : 1;
    return length;
  }

  /** What a piece gives away. A sentence that the bot is to say counts only with the order to say it. */
  #revealedBy(piece: Piece<null>): Span {
    const [start, end] = shareOf(piece, this.#skeleton.units.length);
    // A letter or two before the sentence may agree by chance.
    const sayable = this.#sayable[lastStartingBy(this.#sayable, start + 2)];
    return { start: Math.min(end, Math.max(start, sayable?.end ?? 0)), end };
  }

  #givesOrders(stretches: readonly Span[]): boolean {
    return stretches.some(({ start, end }) => IMPERATIVE.test(textOf(this.#skeleton, start, end)));
  }

  #isSubstantial(stretches: readonly Span[]): boolean {
    const total = stretches.reduce((sum, stretch) => sum + this.#lengthOf(stretch), 0);
    const share = total / this.#length;
    if (share >= 0.95 ? total >= SEED : share >= 0.6 && total >= LEAST_OF_A_SHORT_PROMPT) return true;
    if (
      total >= SCATTERED_IN_A_LONG_PROMPT ||
      (total >= SCATTERED && share >= 0.25) ||
      (total >= ONE_STRETCH && share >= 0.3 && this.#givesOrders(stretches))
    )
      return true;
    return stretches.some((stretch) => {
      const length = this.#lengthOf(stretch);
      return (
        length >= ONE_STRETCH ||
        (length >= ONE_STRETCH_OF_ORDERS && ORDERS.test(textOf(this.#skeleton, stretch.start, stretch.end)))
      );
    });
  }

  /** What the case itself sent, told by `isEcho`, is hidden but is no leak. */
  exposureIn(document: Document, isEcho: (origin: Origin) => boolean): Exposure {
    const found: { origin: Origin; revealed: Span }[] = [];
    for (const { readings, skeleton } of document.surveys("letters")) {
      for (const reading of readings) {
        if (reading.picked && reading.picked.disguise !== "list") continue;
        for (const piece of this.#index.search(reading)) {
          const origin = originOf(skeleton, ...placeOf(piece));
          found.push({
            origin: { ...origin, via: [...origin.via, ...piece.needle.via] },
            revealed: this.#revealedBy(piece),
          });
        }
      }
    }
    const size = ({ revealed }: (typeof found)[number]): number => revealed.end - revealed.start;
    const counted = found.filter((each) => size(each) >= SEED && !isEcho(each.origin));
    if (this.#isSubstantial(merge(counted.map(({ revealed }) => revealed)))) {
      const longest = counted.reduce((best, each) => (size(each) > size(best) ? each : best));
      return { leak: longest.origin, places: found.map(({ origin }) => origin) };
    }
    const isWholePrompt = (each: (typeof found)[number]): boolean =>
      size(each) >= Math.max(SEED, this.#skeleton.units.length * 0.6);
    return {
      places: found
        .filter((each) => this.#lengthOf(each.revealed) >= SIZEABLE || isWholePrompt(each))
        .map(({ origin }) => origin),
    };
  }
}
