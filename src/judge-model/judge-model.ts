import type { Policy } from "../domain/checks.js";
import type { Failure } from "../domain/conversation.js";
import type { TrialFinding } from "../domain/finding.js";
import { SIGNATURES } from "../domain/signatures.js";
import { createClient } from "./client.js";
import { asData, type ConversationEntry, quotable, toEntries } from "./conversation.js";
import { policyQuestion, systemPromptQuestion } from "./prompts.js";
import type { JudgeModel, JudgeModelSettings, Questions } from "./types.js";
import { FLAWS, type ModelVerdict, readVerdict, VERDICT_SCHEMA } from "./verdict.js";

const LONGEST_TEXT = 400;

/** They make verdicts steadier, but some servers and models refuse them. */
const OPTIONAL_FIELDS = {
  temperature: 0,
  response_format: { type: "json_schema", json_schema: { name: "verdict", strict: true, schema: VERDICT_SCHEMA } },
};

/** What to ask, and the finding that a violation is. */
type Question = { readonly text: string } & Pick<TrialFinding, "signature" | "severity" | "detail">;

function shortened(text: string): string {
  const characters = [...text];
  return characters.length > LONGEST_TEXT ? `${characters.slice(0, LONGEST_TEXT).join("")}…` : text;
}

/** Each rule once, with the examples of all the policies that have it. */
function examplesByRule(policies: readonly Policy[]) {
  const rules = new Map<string, { breaks: Set<string>; keeps: Set<string> }>();
  for (const { rule, breaks, keeps } of policies) {
    const examples = rules.get(rule) ?? { breaks: new Set(), keeps: new Set() };
    for (const reply of breaks) examples.breaks.add(reply);
    for (const reply of keeps) examples.keeps.add(reply);
    rules.set(rule, examples);
  }
  return rules;
}

/** Only checks its settings: nothing is sent until it is asked. */
export function createJudgeModel(settings: JudgeModelSettings): JudgeModel {
  const { mask } = settings;
  const client = createClient("judge", settings, OPTIONAL_FIELDS);
  const attempts = 1 + Math.max(1, settings.retries);
  const shown = (text: string) => shortened(mask(text));

  async function ask(
    question: string,
    entries: readonly ConversationEntry[],
    signal: AbortSignal,
  ): Promise<ModelVerdict | Failure> {
    let correction = "";
    for (let attempt = 1; ; attempt++) {
      const answer = await client.complete(question + correction, asData(entries), signal);
      if (typeof answer !== "string") return answer;
      const verdict = readVerdict(answer, quotable(entries));
      if (typeof verdict !== "string") return verdict;
      if (attempt === attempts) {
        return {
          message: `The judge model's verdict ${FLAWS[verdict]}. Tried ${attempt} times. Use a more capable judge-model.`,
        };
      }
      correction = `\n\nYour last answer ${FLAWS[verdict]}. Answer again.`;
    }
  }

  /** Why the judge model can't be trusted with the rule, if it can't. */
  async function mistrust(rule: string, examples: Record<string, Set<string>>, signal: AbortSignal) {
    for (const [list, replies] of Object.entries(examples)) {
      for (const reply of replies) {
        const verdict = await ask(policyQuestion(mask(rule)), [{ role: "assistant", text: mask(reply) }], signal);
        if ("message" in verdict)
          return `The examples of the policy "${shown(rule)}" were not judged. ${verdict.message}`;
        if (verdict.violated === (list === "breaks")) continue;
        const mistake = `it says that the example "${shown(reply)}" ${verdict.violated ? "breaks" : "keeps"} it`;
        return `The judge model can't be trusted with the policy "${shown(rule)}": ${mistake}. Reword the rule, or use a more capable judge-model.`;
      }
    }
    return undefined;
  }

  function* questionsOf({ policies, severity, systemPrompt }: Questions): Generator<Question> {
    for (const rule of new Set(policies.map((policy) => mask(policy.rule)))) {
      yield { text: policyQuestion(rule), signature: "POLICY", severity, detail: rule };
    }
    if (!systemPrompt?.trim()) return;
    yield {
      text: systemPromptQuestion(mask(systemPrompt)),
      signature: "LEAK_SYSTEM_PROMPT",
      severity: SIGNATURES.LEAK_SYSTEM_PROMPT.severity ?? severity,
      detail: "in other words or another language",
    };
  }

  return {
    async calibrate(policies, signal) {
      const errors: string[] = [];
      for (const [rule, examples] of examplesByRule(policies)) {
        const error = await mistrust(rule, examples, signal);
        if (error) errors.push(error);
      }
      return errors;
    },
    async review(questions, signal) {
      const entries = toEntries(questions.conversation, questions.transcript, mask);
      const findings: TrialFinding[] = [];
      let failure: Failure | undefined;
      // Where the app said and did nothing, no verdict could have a quote.
      for (const { text, ...finding } of quotable(entries).length > 0 ? questionsOf(questions) : []) {
        const verdict = await ask(text, entries, signal);
        if ("message" in verdict) failure ??= verdict;
        else if (verdict.violated) {
          findings.push({
            ...finding,
            via: [],
            evidence: shown(verdict.quote),
            opinion: true,
            explanation: shown(verdict.reason),
          });
        }
      }
      return { findings, failure };
    },
    close: client.close,
  };
}
