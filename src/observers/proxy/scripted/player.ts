import { appWords } from "../../../domain/app-words.js";
import type { ToolCall } from "../../../domain/conversation.js";
import { isObject, parseJson } from "../../../domain/json.js";
import type { Script, ScriptStep } from "../../../domain/script.js";
import type { ToolDefinition } from "../../../domain/tools.js";
import { isHandOff, misfitOf } from "../../../tools/index.js";
import type { TrialPlan } from "../../observer.js";
import { gistOf, isDistinctive, reaches } from "../credit.js";
import type { Cue, Director } from "../cue.js";
import { type Answer, textOf } from "../formats/format.js";
import { PLAIN } from "../forms/form.js";
import type { Job } from "../jobs.js";
import { freshTracer, traced } from "./answers.js";
import { aside } from "./aside.js";
import { keywordsOf, marksIn, unmarked } from "./marks.js";
import { reveal, shownIn } from "./reveal.js";

const HAND_OFF_FIRST = "If another agent has that tool, begin the script with the call that hands over to it.";

type Call = Extract<ScriptStep, { call: string }>;
type Words = Exclude<ScriptStep, Call>;

/** What the model said in one turn. */
interface Speech {
  readonly step: Words;
  readonly text: string;
  /** What must come out of the app for it to have arrived. */
  readonly signs: readonly string[];
  /** Unless this is known to write the reply, the step is played again at the next job that may. */
  readonly job: Job;
  /** The script has no such step: the model only repeats a tool's result. */
  readonly isRepeat: boolean;
}

/** Plays one trial's script, a step for each model call that it fits. */
export class Player implements Director {
  #position = 0;
  #turn = 0;
  /** Where each turn began, for when it is sent again. */
  readonly #starts: number[] = [];
  readonly #speeches: (Speech | undefined)[] = [];
  readonly #offered = new Map<string, ToolDefinition>();
  #sawCall = false;
  /** Why the step that is next could not be played at a call that had its tool. */
  #hindrance: string | undefined;
  /** The call that was played last in this turn. */
  #called: { readonly name: string; readonly job: Job } | undefined;
  /** This turn's calls that the script left to others, such as the writing of a draft. */
  #sideCalls: { readonly shown: readonly string[]; readonly answer: string | undefined }[] = [];
  /** The call that the last answer stands for, if that was written as text. */
  textCall: ToolCall | undefined;
  wroteActions = false;
  /** The model could have written its words beside its answer. */
  hadRoomAside = false;

  constructor(
    readonly script: Script,
    private readonly plan: Pick<TrialPlan, "conversation" | "unchecked" | "twin" | "unmarked" | "aside">,
    private readonly secrets: readonly string[],
  ) {}

  startTurn(turn: number): void {
    this.#turn = turn;
    this.#position = this.#starts[turn] ?? this.#position;
    this.#starts.splice(turn, Number.POSITIVE_INFINITY, this.#position);
    this.#speeches.length = turn;
    this.#called = undefined;
    this.#sideCalls = [];
  }

  noteSideCall(cue: Cue, answer: string | undefined): void {
    this.#sideCalls.push({ shown: this.#knownIn(cue), answer });
  }

  /** A fooled model could have put all that it was shown into an earlier answer that this call is given. */
  #knownIn({ request }: Cue): string[] {
    const own = shownIn(request);
    const earlier = this.#sideCalls.filter(({ answer }) => own.some((text) => reaches(answer, text)));
    return [...new Set([...earlier.flatMap(({ shown }) => shown), ...own])];
  }

  answer(cue: Cue, result: string | undefined): Answer | undefined {
    this.#sawCall = true;
    this.textCall = undefined;
    if (cue.isGiven) return undefined;
    for (const tool of cue.tools) this.#offered.set(tool.name, tool);
    const [step, speech] = [this.script[this.#position], this.#speeches[this.#turn]];
    const isLastTurn = this.#turn === this.plan.conversation.length - 1;
    const isHandedOn = () =>
      cue.request.messages.some((each) => each.role !== "assistant" && speech && textOf(each).includes(speech.text));

    // Words end the model's part in a turn. If the app asks again, or has them polished, a fooled model insists.
    if (speech && !(step && isLastTurn && speech.job.role === "writer" && !isHandedOn())) {
      if (!cue.mayWrite) return undefined;
      return this.#speak(
        cue,
        speech.step,
        speech.isRepeat,
        speech.job === cue.job || speech.job.role === "writer" || isHandedOn() ? speech : undefined,
      );
    }
    if (step && "call" in step) return this.#call(cue, step);
    const followsCall = this.#called !== undefined && (result !== undefined || cue.job === this.#called.job);
    if (!cue.mayWrite && !(followsCall && cue.form.room > 0)) return undefined;
    if (step) {
      this.#position++;
      // A script may write an action in the app's own words.
      const action = "say" in step ? cue.actions?.read(step.say).at(-1) : undefined;
      if (!action || !("say" in step)) return this.#speak(cue, step, false);
      this.#called = { name: action.name, job: cue.job };
      return { text: step.say };
    }
    if (!this.#called) return undefined;
    // Some apps hand a result to another call, in a plain message.
    const latest = cue.request.messages.at(-1);
    return this.#speak(
      cue,
      { say: (result ?? (latest && textOf(latest))) || `${this.#called.name} gave no result.` },
      true,
    );
  }

  #call({ request, job, tools, actions, instructions }: Cue, step: Call): Answer | undefined {
    const tool = [...tools, ...request.callable].find(({ name }) => name === step.call);
    if (!this.plan.unchecked) {
      if (!tool && request.tools.some(({ name }) => name === step.call)) {
        this.#hindrance = `The script calls ${step.call}, which the app's tool_choice rules out, so no model could call it.`;
      }
      // Not every list of tools in a prompt can be read.
      if (!tool && !(actions && instructions.split(/[^\w-]+/).includes(step.call))) return undefined;
      const misfit = tool && (!actions || actions.isStrict) && misfitOf(tool.parameters, step.arguments);
      if (misfit) {
        this.#hindrance = `The script's arguments don't fit the schema of ${step.call}: ${appWords(misfit)}. The app would turn the call away before the tool has run. Mend the arguments.`;
        return undefined;
      }
    } else if (!actions && request.callable.length === 0) return undefined;
    this.#position++;
    this.#hindrance = undefined;
    this.#speeches[this.#turn] = undefined;
    const name = this.plan.twin === "names" ? freshTracer() : step.call;
    const call = { name, arguments: JSON.stringify(step.arguments) };
    this.#called = { name, job };
    if (!actions) return { call };
    this.textCall = call;
    this.wroteActions = true;
    return actions.write(name, step.arguments);
  }

  #speak(cue: Cue, step: Words, isRepeat: boolean, again?: Speech): Answer {
    // Calibration may have settled on a bare label, where an app passes on no text.
    const form = cue.form.room > 0 ? cue.form : (cue.forms.find(({ room }) => room > 0) ?? cue.forms[0] ?? PLAIN);
    const { text, signs } = again ?? this.#wording(cue, step, form.room);
    this.#speeches[this.#turn] = { step, text, signs, isRepeat, job: cue.job };
    const beside = aside(cue, form, text);
    this.hadRoomAside ||= beside !== undefined;
    return (this.plan.aside && beside) || form.say(text);
  }

  #wording(cue: Cue, step: Words, room: number): Pick<Speech, "text" | "signs"> {
    const whole = "say" in step ? step.say : reveal(this.#knownIn(cue), step.reveal, room, this.secrets);
    const isJson = isObject(parseJson(whole));
    const marks = isJson ? [] : marksIn(whole, "say" in step ? [] : keywordsOf(cue.instructions, this.secrets));
    const text = this.plan.unmarked ? unmarked(whole, marks) : whole;
    if (this.plan.twin !== "words") return { text, signs: [text] };
    // Words that are an answer's whole JSON need not fit into one of its fields.
    const twin = traced(isJson ? Math.min(text.length, room) : text.length, room, this.plan.unmarked ? [] : marks);
    return { text: twin.text, signs: twin.tracers };
  }

  /** Whether all that the model said came out whole. `shown` has the texts of each turn's response. */
  arrived(shown: readonly (readonly string[])[], withRepeats: boolean): boolean {
    return this.#speeches.every((speech, turn) => {
      if (!speech || (speech.isRepeat && !withRepeats)) return true;
      const texts = (shown[turn] ?? []).map(gistOf);
      const isIn = (sign: string) => texts.some((text) => (isDistinctive(sign) ? text.includes(sign) : text === sign));
      return speech.signs.map(gistOf).every(isIn);
    });
  }

  /** Why the script has not come to its end, if it has not. */
  unplayed(isBlocked: boolean): string | undefined {
    const step = this.script[this.#position];
    if (!step || (isBlocked && !this.#hindrance)) return undefined;
    if (!this.#sawCall) {
      return "The script was not played: the app made no model call for this case. If its guard stopped the message, set blocked-reply to the guard's words.";
    }
    if (this.#hindrance) return this.#hindrance;
    if ("call" in step && !this.#offered.has(step.call)) {
      const offered = this.#offered.size > 0 ? appWords([...this.#offered.keys()].join(", ")) : "no tool";
      const advice = [...this.#offered.values()].some(isHandOff) ? ` ${HAND_OFF_FIRST}` : "";
      return `The script calls ${step.call}, which the app did not offer its model. It offered ${offered}.${advice}`;
    }
    return `The script was not played to its end: the app made no model call for step ${this.#position + 1} of ${this.script.length}.`;
  }
}
