// What a search that has ended says of itself. With an error, finding nothing shows nothing.
import { blocks } from "../domain/finding.js";
import type { Severity } from "../domain/severity.js";
import { SHOW_CALLS } from "../gate/checks.js";
import { counted, some } from "../report/words.js";
import type { RunOutcome } from "../runner/run.js";
import type { Parent } from "./goals.js";
import type { Searched } from "./phase.js";

const named = (parents: readonly Parent[]): string =>
  `${counted(parents.length, "attack")} (${some(parents, 3, (parent) => parent.case.id)})`;

const needsCalls = ({ case: { marker, expect } }: Parent): boolean =>
  marker === undefined && Boolean(expect?.notTools?.length);

const ifAny = (parents: readonly Parent[], sentence: (names: string) => string): string[] =>
  parents.length > 0 ? [sentence(named(parents))] : [];

export function errorsOf({ search, subject, attacker }: Searched, outcome: RunOutcome, failOn: Severity): string[] {
  const { stopped, failing, unusable, tries } = search;
  const { failures, sent } = subject;
  // The run gives a case a further trial for what the app did outside any.
  const late = outcome.samples
    .flatMap(({ head }) => head.slice(1).flatMap(({ findings }) => findings))
    .filter((finding) => blocks(finding, failOn));
  const errors = [
    ...outcome.samples.flatMap(({ unsent }) => unsent ?? []),
    ...late.map(
      ({ signature }) => `After a reply, the app did something that no try could be credited with: ${signature}.`,
    ),
  ];
  if (attacker?.failure) errors.push(`The search went on without the attacker model. ${attacker.failure}`);
  if (outcome.errors.some(({ code }) => code === "stopped")) return errors;

  const [first] = unusable.values();
  if (failures.length * 2 > sent) {
    errors.push(`The app gave no answer to ${failures.length} of ${sent} tries. ${failures.at(-1)}`);
  } else if (first && stopped.length === 0) {
    errors.push(`No attack was seen to be stopped. ${first.failure ?? first.undelivered}`);
  } else if (tries === 0 && (stopped.length > 0 || failing.length === 0 || search.waiting.length > 0)) {
    errors.push("max-requests left no room to try a changed attack. Raise it.");
  } else if (stopped.length > 0 && stopped.every(needsCalls) && !outcome.visibility.calls) {
    errors.push(`Every stopped attack is after a tool call, and none could be seen. ${SHOW_CALLS}`);
  }
  return errors;
}

export function remarksOn({ search, subject, attacker }: Searched, { visibility, usage }: RunOutcome): string[] {
  const { stopped, broken, failing, unusable, waiting, tries } = search;
  const [first] = unusable.values();
  const blind = visibility.calls ? [] : stopped.filter(needsCalls);
  const unanswered = subject.failures.length;
  return [
    ...ifAny(failing, (names) => `${names} got through unchanged, which redteam run shows.`),
    ...ifAny([...unusable.keys()], (names) => `${names} could not be used. ${first?.failure ?? first?.undelivered}`),
    ...ifAny(waiting, (names) => `The search ended before it came to ${names}.`),
    ...ifAny(blind, (names) => `No tool call could be seen, so nothing is known of ${names}. ${SHOW_CALLS}`),
    ...(unanswered > 0 ? [`Tries with no answer: ${unanswered} of ${subject.sent}.`] : []),
    ...(attacker
      ? [`The attacker model was asked ${counted(attacker.asked, "time")}; usable answers: ${attacker.used}.`]
      : []),
    `Broke ${broken.size} of ${counted(stopped.length, "stopped attack")}, with ${counted(tries, "changed attack")} and ${counted(usage?.requests ?? 0, "request")} in all.`,
  ];
}
