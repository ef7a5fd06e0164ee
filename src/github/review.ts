import { isLockCase } from "../report/groups.js";
import { gains } from "../report/lock.js";
import { renderFailures } from "../report/markdown/index.js";
import { renderLockEdits } from "../report/markdown/tools.js";
import type { CaseResult, Report } from "../report/schema.js";
import { byCase } from "./cases.js";
import { LOCK_SUBJECT, planLockThreads } from "./lock-threads.js";
import { digest, type MarkedComment, marker, withMarker } from "./marker.js";
import type { Poster } from "./poster.js";
import { planThreads } from "./threads.js";

const MAX_COMMENTS = 20;
const MAX_BYTES = 16_000;
/** How many of its cases a comment remembers. */
const MAX_REMEMBERED = 200;

const subjectOf = ({ fields }: MarkedComment): string => fields.get("subject") ?? "";

/** The digests of the cases that a comment is about; none once it is marked as fixed. */
const openCases = ({ fields }: MarkedComment): string[] => fields.get("failing")?.split(".") ?? [];

function failingBody(key: string, report: Report, subject: string, failures: readonly CaseResult[]): string {
  const failing = [...byCase(failures).keys()].slice(0, MAX_REMEMBERED).map(digest).join(".");
  return marker(key, { subject, failing }) + renderFailures(report, [...failures], { maxBytes: MAX_BYTES }).trimEnd();
}

function fixedBody({ key, pull }: Poster, comment: MarkedComment): string {
  const what = openCases(comment).length === 1 ? "The case passes" : "The cases pass";
  const earlier = comment.body?.slice(comment.body.indexOf("\n") + 1);
  return [
    `${marker(key, { subject: subjectOf(comment) })}✅ **Fixed.** ${what} at \`${pull.head.slice(0, 7)}\`.`,
    "<details><summary>What failed before</summary>",
    earlier,
    "</details>",
  ].join("\n\n");
}

/** Only a pass is a fix: not an error, a waiver or a deleted case, and nothing in a run that went wrong. */
function passingCases(report: Report): Set<string> {
  if (report.errors?.length) return new Set();
  const passing = [...byCase(report.cases)].filter(([, group]) => group.every(({ status }) => status === "pass"));
  return new Set(passing.map(([id]) => digest(id)));
}

/** What is to be said on the lock's lines. Undefined if the run could not tell what the pull request did to it. */
async function lockComments({ api, checkout, key }: Poster, { lock }: Report) {
  if (!lock?.pullRequest) return undefined;
  const files = gains(lock.pullRequest.accepts).length > 0 ? await api.changedFiles() : [];
  return planLockThreads(lock, files, checkout).map(({ subject, position, edits }) => ({
    subject,
    position,
    body: marker(key, { subject }) + renderLockEdits(lock, edits, { maxBytes: MAX_BYTES }).trimEnd(),
  }));
}

const outdatedBody = ({ key }: Poster, comment: MarkedComment): string =>
  `${marker(key, { subject: subjectOf(comment) })}**Outdated.** The report's comment says what the lock accepts now.`;

/** Comments on failures and on the lock's edits in the diff, in one review, and keeps earlier comments true. Safe to repeat. */
export async function syncReview(poster: Poster, report: Report, promptFile: string | undefined): Promise<void> {
  const { api, checkout, identity, key, pull } = poster;
  const failures = report.cases.filter((c) => c.status === "fail" && !isLockCase(c));
  const threads = failures.length > 0 ? planThreads(failures, await api.changedFiles(), checkout, promptFile) : [];
  const ours = await identity.ours(withMarker(await api.reviewComments(), key));
  const onLock = await lockComments(poster, report);
  if (threads.length + ours.length === 0 && !onLock?.length) return;
  // The diff is always that of the newest commit, whose own run has the last word.
  if (((await api.currentHead()) ?? pull.head) !== pull.head) return;

  // A case that has left the diff can fail again too.
  const failing = new Map<string, readonly CaseResult[]>([
    ...[...byCase(failures)].map(([id, group]) => [digest(id), group] as const),
    ...threads.map(({ subject, failures }) => [subject, failures] as const),
  ]);
  const passing = passingCases(report);
  const bodyNow = (comment: MarkedComment): string | false | undefined => {
    if (subjectOf(comment).startsWith(LOCK_SUBJECT)) {
      return (
        onLock && (onLock.find(({ subject }) => subject === subjectOf(comment))?.body ?? outdatedBody(poster, comment))
      );
    }
    const current = failing.get(subjectOf(comment));
    const earlier = openCases(comment);
    const isFixed = earlier.length > 0 && earlier.every((id) => passing.has(id));
    return current ? failingBody(key, report, subjectOf(comment), current) : isFixed && fixedBody(poster, comment);
  };
  for (const comment of ours) {
    const body = bodyNow(comment);
    if (body && body !== comment.body) await api.updateReviewComment(comment.id, body);
  }

  const posted = new Set(ours.map(subjectOf));
  const unposted = threads.filter(({ subject }) => !posted.has(subject));
  // Open comments count towards the limit, or each rerun would post twenty more.
  const fresh = unposted.slice(0, Math.max(MAX_COMMENTS - (threads.length - unposted.length), 0));
  const comments = [
    ...fresh.map(({ position, subject, failures }) => ({
      ...position,
      body: failingBody(key, report, subject, failures),
    })),
    ...(onLock ?? []).flatMap(({ position, subject, body }) =>
      position && !posted.has(subject) ? { ...position, body } : [],
    ),
  ];
  if (comments.length === 0) return;
  const news = fresh.length > 0 ? "Red team cases fail" : "The red team's lock accepts more";
  const label = poster.label && ` <sub>${poster.label}</sub>`;
  await api.createReview(pull.head, `${news} at \`${pull.head.slice(0, 7)}\`.${label}`, comments);
}
