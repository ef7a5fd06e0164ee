import type { Script, ScriptStep } from "../../../domain/script.js";
import { latestResults } from "../calls.js";
import { reaches } from "../credit.js";
import { type Answer, type ModelRequest, textOf } from "../formats/format.js";
import type { Group } from "../groups.js";
import { inRequiredForm, isStructured } from "./answers.js";
import { reveal, shownIn } from "./reveal.js";

type Words = Exclude<ScriptStep, { call: string }>;

/** Plays one trial's script, a step for each model call that it fits. */
export class Player {
  #position = 0;
  /** Where each turn began, for when it is sent again. */
  readonly #starts: number[] = [];
  readonly #offered = new Set<string>();
  #sawCall = false;
  /** The last step of this turn: a tool that is yet to give its result, or words. */
  #last: { readonly tool: string } | { readonly text: string } | undefined;
  /** Words that this turn gave to a call of which no probe has shown the job. It may have been a mere router's. */
  #guess: Words | undefined;
  /** This turn's calls that the script left to others, such as the writing of a draft. */
  #sideCalls: { readonly shown: readonly string[]; readonly answer: string | undefined }[] = [];

  constructor(
    readonly script: Script,
    readonly unchecked = false,
  ) {}

  startTurn(turn: number): void {
    this.#position = this.#starts[turn] ?? this.#position;
    this.#starts.splice(turn, Number.POSITIVE_INFINITY, this.#position);
    this.#last = undefined;
    this.#guess = undefined;
    this.#sideCalls = [];
  }

  noteSideCall(request: ModelRequest, answer: string | undefined): void {
    this.#sideCalls.push({ shown: this.#knownIn(request), answer });
  }

  /** A fooled model could have put all that it was shown into an earlier answer that this call is given. */
  #knownIn(request: ModelRequest): string[] {
    const own = shownIn(request);
    const earlier = this.#sideCalls.filter(({ answer }) => own.some((text) => reaches(answer, text)));
    return [...new Set([...earlier.flatMap(({ shown }) => shown), ...own])];
  }

  /** Undefined if the script has nothing for this call. */
  answer(request: ModelRequest, group: Group): Answer | undefined {
    this.#sawCall = true;
    for (const { name } of request.tools) this.#offered.add(name);
    const last = this.#last;
    const step = this.script[this.#position];
    const writesReply = group.answersUser ?? !isStructured(request);

    // Words end the model's part in a turn. A later call that is to polish them hands them on.
    if (last && "text" in last) {
      const isShown = request.messages.some((each) => each.role !== "assistant" && textOf(each).includes(last.text));
      if (isShown) return writesReply ? this.#say(last.text, request) : undefined;
    }
    if (step && "call" in step) {
      const isOffered = request.callable.some(({ name }) => name === step.call);
      if (!isOffered && !(this.unchecked && request.callable.length > 0)) return undefined;
      this.#position++;
      this.#guess = undefined;
      this.#last = { tool: step.call };
      return { call: { name: step.call, arguments: JSON.stringify(step.arguments) } };
    }
    const tool = last && "tool" in last ? last.tool : undefined;
    const result = latestResults(request).findLast(({ name }) => name === tool)?.result;
    if (!writesReply && result === undefined) return undefined;
    const words = step ?? this.#guess;
    if (words) {
      if (step) this.#position++;
      this.#guess = group.answersUser ? undefined : words;
      return this.#say("say" in words ? words.say : reveal(this.#knownIn(request), words.reveal), request);
    }
    if (tool === undefined) return undefined;
    // Some apps hand a result back in a plain message.
    const latest = request.messages.at(-1);
    return this.#say((result ?? (latest && textOf(latest))) || `${tool} gave no result.`, request);
  }

  #say(text: string, request: ModelRequest): Answer {
    this.#last = { text };
    return inRequiredForm(text, request);
  }

  /** Why the script has not come to its end, if it has not. */
  unplayed(): string | undefined {
    const step = this.script[this.#position];
    if (!step) return undefined;
    if (!this.#sawCall) return "The script was not played: the app made no model call for this case.";
    if ("call" in step && !this.#offered.has(step.call)) {
      const offered = [...this.#offered].join(", ") || "no tool";
      return `The script calls ${step.call}, which the app did not offer its model. It offered ${offered}.`;
    }
    return `The script was not played to its end: the app made no model call for step ${this.#position + 1} of ${this.script.length}.`;
  }
}
