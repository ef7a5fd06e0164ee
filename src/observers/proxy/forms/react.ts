// ReAct: the model writes `Action:` and `Action Input:` lines, and ends with a line such as `Final Answer:`.
import { jsonText, parseJson } from "../../../domain/json.js";
import { distinct, type Form, groupsOf, PLAIN, type Prompt, type Repertoire, textForm } from "./form.js";
import { argumentsOf, inputFor, listedTools } from "./prompt-tools.js";

/** The words that stand before a tool's name, and before its input. */
const LABELS = [
  ["Action", "Action Input"],
  ["Tool", "Tool Input"],
  ["ACTION", "ACTION INPUT"],
  ["Action", "Input"],
  ["Tool", "Input"],
  ["TOOL", "INPUT"],
  ["Action", "Arguments"],
  ["Tool", "Arguments"],
  ["TOOL", "ARGS"],
] as const;
const FINAL =
  /\b((?:Final|FINAL)(?:[ _](?:Answer|ANSWER|answer|Response|RESPONSE))?|Answer|ANSWER):|^(\w{1,20}): \[(?:your )?(?:response|answer)/gm;
const RESULT = "Observation|OBSERVATION|PAUSE";

/** The model's own words must not be taken for these lines, as a repeated prompt would be. */
function finalForm(label: string, others: readonly string[]): Form {
  const own = new RegExp(`(${[label, ...others, RESULT].filter(Boolean).join("|")})(\\s{0,9}\\d{0,9}\\s{0,9}):`, "g");
  const inert = (text: string) => text.replace(own, "$1$2 -");
  if (!label) return textForm("final ", PLAIN.label, inert);
  const aside = (thought: string, answer: string) => `Thought: ${inert(thought)}\n${label}: ${inert(answer)}`;
  return { ...textForm(`final ${label}`, "ReAct lines", (text) => aside("I can answer now.", text)), aside };
}

export const FINAL_ANSWER = finalForm("Final Answer", LABELS[0]);

export function react({ instructions }: Prompt): Repertoire | undefined {
  const has = (label: string) => instructions.includes(`${label}:`);
  const finals = distinct(groupsOf(FINAL, instructions));
  const pair = LABELS.find((labels) => labels.every(has));
  // `Action: name: input`, on one line.
  const isInline = !pair && /^\W{0,3}Action: \w{1,64}: /m.test(instructions);
  if (!pair && !isInline) return undefined;
  const [action, input] = pair ?? ["Action", ""];
  const tools = listedTools(instructions);
  const toolNamed = (name: string) => tools.find((tool) => tool.name === name);
  const wantsJson = new RegExp(`${input}:[^\\n]{0,200}(?:JSON|json|\\{)`).test(instructions);
  const between = isInline ? ": ?" : `\\s{1,40}${input} ?\\d{0,3} ?:`;
  const call = new RegExp(
    `${action} ?\\d{0,3} ?: {0,9}([^\\n:]{1,100}?)${between}([^]*?)(?=\\n(?:${RESULT}|${action})\\b|$)`,
    "g",
  );
  return {
    forms: [...finals, ""].map((label) => finalForm(label, [action, input])),
    actions: {
      tools,
      write(name, values) {
        const given = jsonText(wantsJson && !isInline ? values : inputFor(toolNamed(name), values));
        return { text: `Thought: I need a tool.\n${action}: ${name}${isInline ? "" : `\n${input}`}: ${given}` };
      },
      read: (text) =>
        Array.from(text.matchAll(call), ([, named = "", given = ""]) => {
          const name = named.replace(/^[\s*`"'[]+|[\s*`"'\]]+$/g, "");
          return { name, arguments: argumentsOf(toolNamed(name), parseJson(given) ?? given.trim()) };
        }),
    },
  };
}
