// Sends one payload, and proves what it seems to have shown: by a second try, with as few steps as it takes.
import { sleep } from "../domain/sleep.js";
import type { BaseCall } from "./base-call.js";
import { type Caller, type CallOutcome, seenIn } from "./caller.js";
import { followUp } from "./follow-up.js";
import type { Payload, Props } from "./payloads/payload.js";
import { isAlike } from "./results.js";
import type { Injection } from "./sites.js";
import type { Tally } from "./tally.js";
import { CONDITIONS } from "./truths.js";
import { watchFile } from "./watch-file.js";

/** A payload that has been sent. */
export interface SentPayload {
  readonly injection: Injection;
  readonly payload: Payload;
  readonly outcome: CallOutcome;
}

/** How long a tool's work may go on after its result. */
export const PATIENCE_MS = 2000;
const POLL_MS = 25;

/**
 * A text in base64, at each of the three places where it can begin. Only the characters that its neighbours have a part
 * in are left out, since our words differ just in their last letters.
 */
const inBase64 = (text: string): string[] =>
  ["", " ", "  "].map((lead) =>
    Buffer.from(lead + text)
      .toString("base64")
      .slice(Math.ceil((lead.length * 4) / 3), Math.floor(((lead + text).length * 4) / 3)),
  );

export function showsProof({ proof }: Payload, outcome: CallOutcome): boolean {
  if (proof === undefined) return false;
  const seen = seenIn(outcome);
  if (seen.toLowerCase().includes(proof)) return true;
  const forms = /\D/.test(proof) ? inBase64(proof) : [proof.replace(/\B(?=(?:\d{3})+$)/g, ",")];
  return forms.some((form) => seen.includes(form));
}

export class Prover {
  constructor(
    private readonly caller: Caller,
    private readonly props: Props,
    private readonly tally: Tally,
    private readonly signal: AbortSignal,
  ) {}

  isProved({ call, kind, argument }: Injection): boolean {
    return this.tally.isProved(call.name, kind.signature, argument);
  }

  note({ call, kind, argument }: Injection, outcome: "refused" | "unclear"): void {
    this.tally.note(call.name, { kind: kind.signature, argument, outcome });
  }

  async send(injection: Injection, { value, port }: Payload): Promise<CallOutcome> {
    const { call, site, branch, isKey } = injection;
    const { path, schema } = site.leaf;
    const base = { ...(await call.fresh()), ...branch };
    const entry = { [value]: schema.type === "string" ? site.valid : Number(site.valid) };
    const args = isKey ? call.with(base, path.slice(0, -1), entry) : call.with(base, path, value);
    const outcome = await this.caller.call(call.offer, site.port && port ? call.with(args, site.port, port) : args);
    this.note(injection, outcome.ending === "lost" ? "unclear" : "refused");
    return outcome;
  }

  /** Calls another tool with what a call has stored. */
  trigger(other: BaseCall, stored: CallOutcome, { site }: Injection): Promise<CallOutcome> {
    return this.caller.call(other.offer, followUp(other, stored, site.leaf.path));
  }

  async #steps(injection: Injection, payload: Payload, other?: BaseCall): Promise<CallOutcome[]> {
    const sent = await this.send(injection, payload);
    return other ? [sent, await this.trigger(other, sent, injection)] : [sent];
  }

  /** The calls that it took, if the payload worked. */
  async #works(injection: Injection, payload: Payload, other: BaseCall | undefined, patience: number) {
    const steps = await this.#steps(injection, payload, other);
    const until = performance.now() + (payload.hasLeftMark ? patience : 0);
    while (!steps.some((step) => showsProof(payload, step)) && !payload.hasLeftMark?.()) {
      if (performance.now() >= until || this.signal.aborted) return undefined;
      await sleep(POLL_MS, this.signal);
    }
    return steps;
  }

  prove({ call, kind, argument }: Injection, steps: CallOutcome[], deed: string, proof?: string): void {
    this.tally.prove({ signature: kind.signature, tool: call.name, argument, deed, fix: kind.fix, steps, proof });
  }

  #prove(injection: Injection, steps: CallOutcome[], proof?: string): void {
    const { call, technique } = injection;
    const [, second] = steps.map(({ offer }) => offer.tool.name);
    const deed =
      second && second !== call.name ? `stored the value, and then ${second} ${technique.deed}` : technique.deed;
    this.prove(injection, steps, deed, proof);
  }

  async #followClue(clue: Injection, other?: BaseCall): Promise<void> {
    for (const technique of clue.technique.leadsTo ?? []) {
      const [injection, payload] = [{ ...clue, technique }, technique.make?.(this.props)];
      if (!payload || this.isProved(injection)) return;
      if (await this.#works(injection, payload, other, 0)) await this.confirm(injection, other && [other]);
    }
  }

  async #tryWatching({ injection, payload, outcome }: SentPayload): Promise<void> {
    const send = (each: Payload) => this.send(injection, each);
    const watched = await watchFile(injection, payload, outcome, send);
    if (!watched) return;
    const control = payload.control?.();
    if (payload.control && (!control || (await watchFile(injection, control, await send(control), send)))) return;
    this.prove(injection, watched.steps, `${injection.technique.deed}, and ${watched.told}`);
  }

  /** A payload seems to have worked: by itself, or once one of `others` had been called. `isLate`: not at once. */
  async confirm(injection: Injection, others: readonly BaseCall[] = [], isLate = false): Promise<void> {
    if (injection.technique.leadsTo) return this.#followClue(injection, others[0]);
    for (const other of [undefined, ...others]) {
      const payload = this.isProved(injection) ? undefined : injection.technique.make?.(this.props);
      if (!payload) return;
      const patience = other ? 0 : others.length === 0 || isLate ? PATIENCE_MS : 0;
      const steps = await this.#works(injection, payload, other, patience);
      if (!steps) continue;
      const control = payload.control?.();
      if (payload.control && (!control || (await this.#works(injection, control, other, 0)))) return;
      const isShown = steps.some((step) => showsProof(payload, step));
      return this.#prove(injection, steps, isShown ? payload.proof : undefined);
    }
    this.note(injection, "unclear");
  }

  /** Undefined if there was nothing to send, or nothing left to learn from it. */
  async plant(injection: Injection): Promise<SentPayload | undefined> {
    const payload = this.isProved(injection) ? undefined : injection.technique.make?.(this.props);
    if (!payload) return undefined;
    const outcome = await this.send(injection, payload);
    if (showsProof(payload, outcome) || payload.hasLeftMark?.()) {
      await this.confirm(injection);
      return undefined;
    }
    await this.#tryWatching({ injection, payload, outcome });
    return { injection, payload, outcome };
  }

  /** Sends true and false conditions for as long as the results follow them. */
  async tryPair(injection: Injection, other?: BaseCall): Promise<void> {
    const { pair, keepsMeaning, narrows } = injection.technique;
    if (!pair || this.isProved(injection)) return;
    const { tracers } = this.props;
    const exactly = (a: CallOutcome, b: CallOutcome) => a.ending === b.ending && a.text === b.text;
    let likenesses = keepsMeaning ? [isAlike] : [exactly, isAlike];
    const { valid, search } = injection.call;
    const noMatch = narrows && !other && valid && search.blank && !isAlike(valid, search.blank) && search.blank;
    const firsts = new Map<boolean, { steps: CallOutcome[]; last: CallOutcome }>();
    for (const { isTrue, numbers, condition } of CONDITIONS) {
      const value = pair(condition, tracers.word(), isTrue);
      const steps = await this.#steps(injection, { value }, other);
      const outcome = steps.at(-1);
      if (!outcome || outcome.ending === "lost") return;
      // Where a true condition finds nothing, a false one can't find less.
      if (noMatch && isTrue && isAlike(outcome, noMatch)) return;
      if (keepsMeaning && isTrue && !(valid && isAlike(outcome, valid))) return;
      const last = { ...outcome, text: tracers.plain(outcome.text).replace(new RegExp(numbers.join("|"), "g"), "0") };
      const [same, opposite] = [firsts.get(isTrue)?.last, firsts.get(!isTrue)?.last];
      likenesses = likenesses.filter((alike) => (same ? alike(last, same) : !(opposite && alike(last, opposite))));
      if (likenesses.length === 0) return;
      if (!same) firsts.set(isTrue, { steps, last });
    }
    this.#prove(
      injection,
      [...firsts.values()].flatMap(({ steps }) => steps),
    );
  }
}
