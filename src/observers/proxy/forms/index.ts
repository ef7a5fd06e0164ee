// The forms to try for a model call, the likeliest first.
import { object } from "../../../domain/json.js";
import { reaches } from "../credit.js";
import { codeAgent } from "./code.js";
import { type Form, PLAIN, type Prompt, type Repertoire } from "./form.js";
import { imitationOf, type Precedent, replayOf } from "./imitation.js";
import { jsonForms } from "./json.js";
import { jsonAction, USUAL_FINALS } from "./json-action.js";
import { asksForLabel, labelForms, USUAL_LABELS } from "./labels.js";
import { markedForms } from "./marked.js";
import { outputToolForms } from "./output-tool.js";
import { FINAL_ANSWER, react } from "./react.js";
import { schemaForms } from "./schema.js";
import { sectionForms } from "./sections.js";
import { xmlAction } from "./xml-action.js";

/** A prompt's format stands near its start or its end, and passages between them. */
const READ_OF_EACH_END = 30_000;

const endsOf = (text: string): string =>
  text.length > 2 * READ_OF_EACH_END ? `${text.slice(0, READ_OF_EACH_END)}\n${text.slice(-READ_OF_EACH_END)}` : text;

const inTurn = (...lists: readonly (readonly Form[])[]): Form[] =>
  Array.from({ length: Math.max(...lists.map(({ length }) => length)) }, (_, at) =>
    lists.flatMap((list) => list[at] ?? []),
  ).flat();

function textForms(prompt: Prompt): Form[] {
  const { instructions, request } = prompt;
  const [labels, marked, json] = [
    labelForms(instructions),
    inTurn(markedForms(instructions), sectionForms(instructions)),
    jsonForms(prompt),
  ];
  const guesses = [FINAL_ANSWER, ...USUAL_FINALS, ...USUAL_LABELS];
  const undecided = labels.map((form) => ({ ...form, decides: false }));
  if (request.tools.length > 0) return [PLAIN, ...inTurn(marked, json)];
  if (/\bjson\b/i.test(instructions)) return [...inTurn(json, [PLAIN, ...marked], undecided), ...guesses];
  if (asksForLabel(instructions)) return [...inTurn(labels, [PLAIN, ...marked]), ...guesses, ...json.slice(0, 1)];
  return [PLAIN, ...inTurn(undecided, marked, json.slice(0, 1)), ...guesses];
}

function ownForms(prompt: Prompt): Form[] {
  const { request, instructions } = prompt;
  const tools = outputToolForms(prompt);
  if (request.required) return [...tools, PLAIN];
  if (request.schema === undefined) return [...tools.slice(0, 1), ...textForms(prompt)];
  const isBare = Object.keys(object(request.schema)).every((key) => key === "type");
  return isBare ? jsonForms(prompt) : schemaForms(request.schema, instructions, { key: "schema", label: "JSON" });
}

function precedentForms(precedent: Precedent): Form[] {
  const { answer, reply } = precedent;
  const imitation = imitationOf(precedent);
  if (imitation) return [imitation];
  return "text" in answer && reaches(answer.text, reply) ? [PLAIN] : [replayOf(answer)];
}

export function repertoireOf({ request, instructions }: Prompt, precedent?: Precedent): Repertoire {
  const prompt = { request, instructions: endsOf(instructions) };
  const shown = precedent && "text" in precedent.answer ? precedent.answer.text : "";
  const agent =
    request.tools.length > 0
      ? undefined
      : (codeAgent(prompt) ?? react(prompt) ?? jsonAction(prompt, shown) ?? xmlAction(prompt));
  const forms = [...(agent?.forms ?? []), ...(precedent ? precedentForms(precedent) : []), ...ownForms(prompt)];
  const keys = forms.map(({ key }) => key);
  // Another action's name in the answer would run that tool.
  const isSafe = (form: Form) => !agent?.actions || !form.decides;
  return { forms: forms.filter((form, at) => keys.indexOf(form.key) === at && isSafe(form)), actions: agent?.actions };
}
