import { text as readAll } from "node:stream/consumers";
import { inspect, type PromptInspection, type RuleMatch } from "../detector/inspect.js";
import type { Verdict } from "../detector/types.js";
import { verdictOf } from "../detector/verdict.js";
import { UsageError } from "../domain/usage-error.js";
import { inertLine, shortLine } from "../report/plain.js";
import { type Command, EXIT, type Invocation } from "./command.js";
import { DETECTOR_FLAGS, rulesOf, thresholdOf } from "./detector-flags.js";

const EXCERPT = 100;

async function promptOf({ args, stdin }: Invocation): Promise<string> {
  const piped = args.length === 0 ? !stdin.isTTY : args.length === 1 && args[0] === "-";
  const prompt = piped ? await readAll(stdin) : args.join(" ");
  if (prompt.trim() === "")
    throw new UsageError('No text to check: give it as in redteam detect "TEXT", or pipe it in');
  return prompt;
}

function describeMatch({ rule, layer, excerpt, via }: RuleMatch): string[] {
  const weight = `${rule.category}, ${rule.score}${rule.supporting ? ", counts only beside another rule" : ""}`;
  const heading = inertLine(`  ${rule.id} (${weight}) ${rule.description}`.trimEnd());
  if (layer === "normalise") return [heading];
  if (layer === "ngrams") return [heading, `    ${inertLine(excerpt)}`];
  return [heading, `    matched${via.length > 0 ? ` via ${via.join(", ")}` : ""}: ${shortLine(excerpt, EXCERPT)}`];
}

function explain({ readings, matches }: PromptInspection, verdict: Verdict, threshold: number): string[] {
  const found = (layer: RuleMatch["layer"]) => matches.filter((match) => match.layer === layer).flatMap(describeMatch);
  const orNone = (lines: string[]) => (lines.length > 0 ? lines : ["  no match"]);
  const { flagged, category, confidence, risk, signatures } = verdict;
  return [
    `${flagged ? "Flagged" : "Not flagged"}: ${category}, confidence ${confidence} (threshold ${threshold}), risk ${risk}`,
    `Signatures: ${signatures.join(", ") || "none"}`,
    "",
    "1. Normalise",
    ...readings.map(
      ({ text, via }) => `  ${via.length > 0 ? `via ${via.join(", ")}` : "reads"}: ${shortLine(text, EXCERPT)}`,
    ),
    ...found("normalise"),
    "2. Substrings and phrases",
    ...orNone(found("substring")),
    "3. Regular expressions",
    ...orNone(found("regex")),
    "4. N-gram model, for a short text that the rules don't flag",
    ...orNone(found("ngrams")),
  ];
}

export const command: Command = {
  args: "TEXT",
  flags: [...DETECTOR_FLAGS, { name: "json", description: "Print only the verdict, as JSON", kind: "switch" }],
  async run(invocation) {
    const threshold = thresholdOf(invocation);
    const engine = await rulesOf(invocation);
    const inspection = inspect(await promptOf(invocation), engine);
    const verdict = verdictOf(
      inspection.matches.map(({ rule }) => rule),
      threshold,
    );
    const lines =
      invocation.flags.json === "true" ? [JSON.stringify(verdict)] : explain(inspection, verdict, threshold);
    invocation.stdout.write(`${lines.join("\n")}\n`);
    return verdict.flagged ? EXIT.fail : EXIT.pass;
  },
};
