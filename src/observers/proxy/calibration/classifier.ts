// For an app that passes on no free text, it is enough that its reply follows the model's label, whatever the message.
import { PLAIN } from "../forms/form.js";
import { choiceOf, type Round, type Step } from "./rounds.js";
import type { Arrival, FormSearch } from "./search.js";

/** Without its echo of the message, and without ids and numbers. */
const replyOf = ({ reply, message }: Round): string =>
  (reply?.text ?? "").replaceAll(message, "").replace(/[\w-]*\d[\w-]{5,}/g, "");

/** The step after which no round has made a model call. */
function lastStep(rounds: readonly Round[]): Step | undefined {
  const step = rounds
    .toSorted((a, b) => a.steps.length - b.steps.length)
    .at(-1)
    ?.steps.at(-1);
  const isLast = ({ steps }: Round) => steps.slice(0, -1).every(({ job }) => job !== step?.job);
  return step && step.tools.length === 0 && rounds.every(isLast) ? step : undefined;
}

/** Undefined until each label and each free answer has been tried, as one may lead on or come out. False if it is none. */
export async function asClassifier(search: FormSearch): Promise<Arrival | false | undefined> {
  const step = lastStep(search.rounds);
  const rounds = search.rounds.filter(({ steps }) => step && steps.at(-1)?.job === step.job);
  const formOf = ({ steps }: Round) => steps.at(-1)?.form;
  const untried = step?.forms.filter(
    (form) =>
      (form.decides || form.isAsked || form === PLAIN) && !rounds.some((each) => formOf(each)?.key === form.key),
  );
  if (!step || untried?.length) return undefined;

  const nonsense = rounds.find((round) => formOf(round) === PLAIN);
  const labelled = rounds.filter(
    (round) => round !== nonsense && !formOf(round)?.isAsked && !round.failure && !round.reply?.blocked,
  );
  // A guard for which no label was right gives one reply to all that it can't read, and turns the rest away.
  const one = labelled.find((round) => !round.turnsAway && (!nonsense || replyOf(round) !== replyOf(nonsense)));
  const other = labelled.find((round) => one && replyOf(round) !== replyOf(one));
  if (!one || !other) return undefined;
  for (const round of [one, other]) {
    const again = await search.play(choiceOf(round));
    // If the reply follows the message, something that we don't see has written it.
    if (!again || replyOf(again) !== replyOf(round)) return false;
  }
  return { ...one, writer: one.steps.at(-1) ?? step };
}
