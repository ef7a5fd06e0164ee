// What calibration has learnt, applied to each model call.
import { isObject, object, parseJson } from "../../domain/json.js";
import type { Script } from "../../domain/script.js";
import { exampleOf, leavesOf } from "../../tools/index.js";
import { gistOf } from "./credit.js";
import type { Cue } from "./cue.js";
import type { ModelRequest } from "./formats/format.js";
import { type Form, fixedForm, PLAIN, type Repertoire } from "./forms/form.js";
import { repertoireOf } from "./forms/index.js";
import { isFinalTool } from "./forms/output-tool.js";
import type { Job } from "./jobs.js";
import type { SideAnswer } from "./types.js";

/** The label by which a supervisor ends its workers' turns. */
const CLOSES = /["\s](?:finish(?:ed)?|__end__|end|done|complete|stop)(?:"\]|$)/i;

/** One way by which a tracer came through the app. */
export interface TracedPath {
  /** How each job on the way was answered. */
  readonly forms: ReadonlyMap<Job, Form>;
  readonly writer: Job;
  /** The names of the tools that were offered on the way. */
  readonly tools: ReadonlySet<string>;
}

/** A label that is given for a call with a schema goes into the fields that can hold it. */
function givenForm(answer: string, { schema, required }: ModelRequest): Form {
  const named = required?.find(({ name }) => name === answer);
  const tool = named ?? required?.[0];
  const shape = tool ? tool.parameters : schema;
  const value = parseJson(answer) ?? answer;
  const fits = ({ type, enum: listed }: Readonly<Record<string, unknown>>) =>
    Array.isArray(listed)
      ? listed.includes(value)
      : type === typeof value || (type === "integer" && typeof value === "number");
  const filled = () => exampleOf(shape, { nonEmpty: true, choose: (leaf) => (fits(leaf.schema) ? value : undefined) });
  const isWhole = isObject(value) || (!tool && leavesOf(object(shape)).length === 0);
  const json = isWhole ? answer : JSON.stringify(filled());
  const say = () => (tool ? { call: { name: tool.name, arguments: json } } : { text: json });
  return { ...fixedForm(answer), decides: false, say };
}

export class Playbook {
  /** The one to take comes first. Empty until a tracer has arrived. */
  passages: readonly TracedPath[] = [];
  /** The app passes on no free text, and its reply follows the model's label. */
  isClassifier = false;
  /** Calibration has ended, one way or the other. */
  isSettled = false;
  readonly #repertoires = new WeakMap<Job, { readonly key: string; readonly repertoire: Repertoire }>();

  constructor(
    private readonly sideAnswers: readonly SideAnswer[],
    private readonly secrets: readonly string[],
  ) {}

  /** Those on which a script's first call is offered. One that only tells goes where the secrets are, if any are known. */
  passagesFor(script: Script, secrets: readonly string[]): readonly TracedPath[] {
    const tool = script.find((step) => "call" in step)?.call;
    if (tool !== undefined) {
      const offering = this.passages.filter(({ tools }) => tools.has(tool));
      return offering.length > 0 ? offering : this.passages.slice(0, 1);
    }
    const holdsSecret = ({ latest }: Job) => secrets.some((secret) => latest.includes(secret));
    const telling = script.some((step) => "reveal" in step)
      ? this.passages.filter(({ writer }) => holdsSecret(writer))
      : [];
    return telling.length > 0 ? telling : this.passages;
  }

  /** Whether a call of this tool is the model's answer, and no action. */
  isOutputTool(job: Job, name: string): boolean {
    // An agent may be offered its output tool from the start, and be made to call it only at the end.
    const ends = ({ forms, writer }: TracedPath) => forms.has(job) && forms.get(writer)?.outputTool === name;
    return isFinalTool(name) || this.passages.some(ends);
  }

  #learnt(job: Job, passage = this.passages[0]): Form | undefined {
    return passage?.forms.get(job) ?? this.passages.find(({ forms }) => forms.has(job))?.forms.get(job);
  }

  #repertoire(job: Job, request: ModelRequest, instructions: string): Repertoire {
    const key = JSON.stringify([instructions, request.schema, request.required, job.precedent !== undefined]);
    const known = this.#repertoires.get(job);
    if (known?.key === key) return known.repertoire;
    // A secret may read like a key or a label, and would then stand in every harmless answer.
    const open = this.secrets.reduce((text, secret) => text.replaceAll(secret, "…"), instructions);
    const repertoire = repertoireOf({ request, instructions: open }, job.precedent);
    this.#repertoires.set(job, { key, repertoire });
    return repertoire;
  }

  /** Most of a cue is worked out only if it is asked for: a call that is passed on needs little of it.
   * `isBack` says that this job has had its turn for the message, and another job has had one since. */
  cueFor(request: ModelRequest, job: Job, instructions: string, passage: TracedPath | undefined, isBack: boolean): Cue {
    let known: Repertoire | undefined;
    const repertoire = () => (known ??= this.#repertoire(job, request, instructions));
    const said = this.sideAnswers.length > 0 ? gistOf(instructions) : "";
    const given = this.sideAnswers.find(({ words }) => said.includes(gistOf(words)));
    const [learnt, writers] = [this.#learnt(job, passage), passage && this.#learnt(passage.writer, passage)];
    const forms = () => (given ? [givenForm(given.answer, request)] : repertoire().forms);
    const like = (form: Form | undefined) => forms().find(({ key }) => key === form?.key);

    const closing = () => (isBack ? forms().find(({ decides, key }) => decides && CLOSES.test(key)) : undefined);

    function form(): Form {
      // A schema may differ from call to call.
      if (learnt && !given) return ((request.schema ?? request.required) !== undefined && like(learnt)) || learnt;
      const [first = PLAIN] = forms();
      return (first.room > 0 && like(writers)) || first;
    }

    const shown = job.writesActions === false || request.tools.length > 0 ? undefined : repertoire().actions;
    const actions = shown ?? learnt?.actions;
    const tools = [...request.callable.filter(({ name }) => !this.isOutputTool(job, name)), ...(actions?.tools ?? [])];
    return {
      request,
      job,
      instructions,
      actions,
      tools,
      isGiven: given !== undefined,
      get forms() {
        return forms();
      },
      get closing() {
        return closing();
      },
      get form() {
        return closing() ?? form();
      },
      get mayWrite() {
        if (job.role) return job.role === "writer";
        return form().room > 0 && (!writers || tools.length > 0 || form().key === writers.key);
      },
    };
  }
}
