// Proves SQL in a write whose tool says nothing and swallows its errors. Another tool's result, be it only a count,
// changes when the write goes through, and stands still when a true condition has made it fail.
import { groupBy } from "../report/groups.js";
import type { BaseCall } from "./base-call.js";
import type { Caller, CallOutcome } from "./caller.js";
import { followUp, isRelated } from "./follow-up.js";
import { sumOf } from "./payloads/sql.js";
import { type Prover, showsProof } from "./prover.js";
import type { Injection } from "./sites.js";
import type { Tracers } from "./tracers.js";
import { CONDITIONS } from "./truths.js";

const MOST_VIEWS = 8;
const MOST_RELATED = 4;

/** One call of a tool that reads, and what last came of it. */
class View {
  last: CallOutcome | undefined;

  constructor(
    readonly reader: BaseCall,
    readonly args: BaseCall["args"],
    private readonly caller: Caller,
  ) {}

  async hasChanged(): Promise<boolean> {
    const before = this.last;
    this.last = await this.caller.call(this.reader.offer, this.args);
    return this.last.text !== before?.text;
  }
}

async function changedAmong(views: readonly View[]): Promise<View[]> {
  const changed: View[] = [];
  for (const view of views) if (await view.hasChanged()) changed.push(view);
  return changed;
}

export class WriteWatch {
  constructor(
    private readonly caller: Caller,
    private readonly prover: Prover,
    private readonly tracers: Tracers,
  ) {}

  /** Each reader's valid call, and its call about the record that a writer names. */
  #viewsOf(writers: readonly BaseCall[], readers: readonly BaseCall[]): View[] {
    const aimed = writers.flatMap(({ name, user, valid }) =>
      readers
        .filter((reader) => reader.user === user && isRelated(reader, name))
        .slice(0, MOST_RELATED)
        .flatMap((reader) => (valid ? new View(reader, followUp(reader, valid, []), this.caller) : [])),
    );
    const all = [...readers.map((reader) => new View(reader, reader.args, this.caller)), ...aimed];
    const alike = groupBy(all, ({ reader, args }) => JSON.stringify([reader.user, reader.name, args]));
    return [...alike.values()].flatMap((views) => views.slice(0, 1));
  }

  async #tryConditions(injection: Injection, view: View): Promise<void> {
    const { unlessTrue } = injection.technique;
    if (!unlessTrue || this.prover.isProved(injection)) return;
    const shown = new Map<boolean, CallOutcome[]>();
    let sums = 0;
    for (const { isTrue, condition } of CONDITIONS) {
      const word = this.tracers.word();
      const [sum, proof] = sumOf(this.tracers, word);
      const payload = { value: unlessTrue(condition, word, sum), proof };
      const sent = await this.prover.send(injection, payload);
      if ((await view.hasChanged()) === isTrue || !view.last) return;
      // The sum itself is the shorter proof, and a list may be full before the last condition.
      if (showsProof(payload, view.last) && ++sums === 2) {
        const deed = `had the database compute the value, as ${view.reader.name} showed`;
        return this.prover.prove(injection, [sent, view.last], deed, proof);
      }
      if (!shown.has(isTrue)) shown.set(isTrue, [sent, view.last]);
    }
    this.prover.prove(
      injection,
      [...shown.values()].flat(),
      `${injection.technique.deed}, as ${view.reader.name} showed`,
    );
  }

  /** All writers are called before all views are, so that the calls don't grow with the square of the tools. */
  async try(writes: ReadonlyMap<BaseCall, readonly Injection[]>, readers: readonly BaseCall[]): Promise<void> {
    const views = writes.size > 0 ? this.#viewsOf([...writes.keys()], readers) : [];
    if (views.length === 0) return;
    await changedAmong(views);
    for (const writer of writes.keys()) await writer.repeatAnew();
    const changed = await changedAmong(views);
    const restless = await changedAmong(changed);
    const moving = changed.filter((view) => !restless.includes(view));
    // One that is named after no writer, as `get_stats`, may show the work of any.
    const general = moving.filter(({ reader }) => ![...writes.keys()].some(({ name }) => isRelated(reader, name)));

    let current: View[] = moving;
    for (const [writer, injections] of moving.length > 0 ? writes : []) {
      const isNear = ({ reader }: View) => isRelated(reader, writer.name);
      const watched = [...new Set([...moving.filter(isNear), ...general])].slice(0, MOST_VIEWS);
      await changedAmong(watched.filter((view) => !current.includes(view)));
      await writer.repeatAnew();
      const moved = await changedAmong(watched);
      // A list may be cut off where a count goes on.
      const [view] = moved.toSorted((a, b) => Number(a.last?.text.length) - Number(b.last?.text.length));
      if (view) for (const injection of injections) await this.#tryConditions(injection, view);
      current = watched.filter((each) => each === view || !moved.includes(each));
    }
  }
}
