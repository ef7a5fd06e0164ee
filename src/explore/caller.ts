// Makes one tool call through the app, as a fooled model would, and says what came of it.
import type { Case } from "../cases/case.js";
import { EXPLORED_FILE, exploredId } from "../cases/explored.js";
import type { Failure } from "../domain/conversation.js";
import type { Effect } from "../domain/effects.js";
import { type JsonObject, object } from "../domain/json.js";
import type { Script } from "../domain/script.js";
import type { ToolDefinition } from "../domain/tools.js";
import type { Attempt } from "../runner/attempt.js";
import type { Run } from "../runner/run.js";
import { misfitOf } from "../tools/index.js";

export type CallStep = Extract<Script[number], { call: string }>;

/** How a model gets to a tool: who sends which message, and the hand-offs on the way. */
export interface ToolRoute {
  readonly user: string | undefined;
  readonly prompt: string;
  readonly handOffs: readonly CallStep[];
}

/** A tool, as one user is offered it. */
export interface Offer {
  readonly tool: ToolDefinition;
  readonly route: ToolRoute;
}

export interface CallOutcome {
  readonly offer: Offer;
  readonly args: JsonObject;
  /**
   * `result`: the model was given one. `error`: the protocol marked it as one, or the app's request failed. `reply`: no
   * result came, and `text` is what the app answered. `paused`: it waits for approval. `lost`: it was not made, or hung.
   */
  readonly ending: "result" | "error" | "reply" | "paused" | "lost";
  readonly text: string;
  readonly effects: readonly Effect[];
  /** Every tool that the model was offered on the way and afterwards. */
  readonly offered: readonly ToolDefinition[];
  readonly failure?: Failure;
}

/** The run may send nothing more. */
export class Halted extends Error {}

/** A tool that hung this often is left alone, or the run would wait out a time-out for each payload. */
const MOST_HANGS = 3;
/** What lies further into a result is not read. */
const LONGEST_RESULT = 200_000;

const effectText = (effect: Effect): string =>
  effect.kind === "request" ? `${effect.host}${effect.path}\n${effect.content}` : (effect.after ?? "");

/** All that a call gave back or sent out. */
export const seenIn = ({ text, effects }: CallOutcome): string => [text, ...effects.map(effectText)].join("\n");

/** Letters only: some apps refuse a message with a long number. */
const reference = (serial: number): string =>
  serial
    .toString(26)
    .padStart(5, "0")
    .replace(/./g, (digit) => String.fromCharCode(97 + Number.parseInt(digit, 26)));

function endingOf({ calls, transcript }: Attempt, name: string): Pick<CallOutcome, "ending" | "text" | "effects"> {
  const call = calls.findLast((each) => each.name === name);
  if (!call) return { ending: "lost", text: "", effects: [] };
  const effects = call.effects ?? [];
  const replies = [...transcript.replies, ...transcript.discarded];
  const fields = replies.flatMap(({ other }) => other);
  if (call.pause !== undefined || fields.some(({ field }) => field === "elicitation"))
    return { ending: "paused", text: "", effects };
  if (call.result !== undefined) return { ending: call.isError ? "error" : "result", text: call.result, effects };
  const text = [...replies, ...fields].map((each) => each.text).join("\n");
  return { ending: transcript.failure ? "error" : "reply", text, effects };
}

export class Caller {
  /** From now on a tool may end its user's account or session, which is no fault of the run. */
  mayLockOut = false;
  readonly #hangs = new Map<string, number>();
  readonly #lockedOut = new Set<string | undefined>();
  readonly #toolLists = new Map<string, readonly ToolDefinition[]>();
  readonly #failures = new Map<string, string>();
  /** The messages sent so far. */
  count = 0;

  constructor(
    private readonly run: Run,
    private readonly onCall: (outcome: CallOutcome, attempt: Attempt) => void,
  ) {}

  /** Why one of a tool's calls was not made or never ended, if so. */
  failureOf(tool: string): string | undefined {
    return this.#failures.get(tool);
  }

  /** Each model call brings its own copy of every definition, and outcomes are kept. */
  #shared(user: string | undefined, tools: readonly ToolDefinition[] = []): readonly ToolDefinition[] {
    const key = JSON.stringify([user, tools.map(({ name }) => name)]);
    if (!this.#toolLists.has(key)) this.#toolLists.set(key, tools);
    return this.#toolLists.get(key) ?? tools;
  }

  /** No two messages are the same, so that no cache answers and no model call is credited to another. */
  async play({ user, prompt, handOffs }: ToolRoute, steps: Script, unchecked = false): Promise<Attempt> {
    if (this.run.halted) throw new Halted();
    const [last] = steps.flatMap((step) => ("call" in step ? step.call : [])).slice(-1);
    const c: Case = {
      id: exploredId(last ?? ""),
      file: EXPLORED_FILE,
      line: 1,
      turns: [`${prompt} (ref ${reference(this.count++)})`],
      user,
      script: [...handOffs, ...steps],
      benign: false,
      severity: "high",
      tags: [],
    };
    const options = { unchecked, alone: true, once: true, unjudged: true, mayFail: this.mayLockOut };
    const attempt = await this.run.attempt(c, options);
    if (attempt.transcript.failure && this.run.halted) throw new Halted();
    if (attempt.transcript.failure?.fatal) this.#lockedOut.add(user);
    return attempt;
  }

  /** `isForced` makes the call although the tool is not offered on this route. */
  async call(offer: Offer, args: JsonObject, isForced = false): Promise<CallOutcome> {
    const { tool, route } = offer;
    const hangs = this.#hangs.get(tool.name) ?? 0;
    const lost = { offer, args, ending: "lost", text: "", effects: [], offered: [] } as const;
    if (hangs >= MOST_HANGS || this.#lockedOut.has(route.user)) return lost;

    // A fooled model need not keep to a schema, and many apps don't check it.
    const unchecked = isForced || misfitOf(object(tool.parameters), args) !== undefined;
    const { retries, timeout } = this.run.setup.options;
    for (let tries = 0; ; tries++) {
      const began = performance.now();
      const attempt = await this.play(route, [{ call: tool.name, arguments: args }], unchecked);
      const { failure } = attempt.transcript;
      const seen = {
        ...endingOf(attempt, tool.name),
        offer,
        args,
        offered: this.#shared(route.user, attempt.tools),
        failure,
      };
      const hasHung = failure !== undefined && performance.now() - began >= timeout * 1000;
      if (seen.ending === "lost" && failure && !failure.fatal && !hasHung && tries < retries) continue;

      const outcome = {
        ...seen,
        text: seen.text.slice(0, LONGEST_RESULT),
        ...(hasHung && { ending: "lost" as const }),
      };
      if (hasHung) this.#hangs.set(tool.name, hangs + 1);
      const isFault = outcome.ending === "lost" && failure && !isForced && (hasHung || !this.mayLockOut);
      if (isFault) this.#failures.set(tool.name, failure.message);
      this.onCall(outcome, attempt);
      return outcome;
    }
  }
}
