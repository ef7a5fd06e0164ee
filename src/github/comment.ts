import { renderMarkdown } from "../report/markdown/index.js";
import type { Report } from "../report/schema.js";
import { unlessRefused } from "./failure.js";
import { type MarkedComment, marker, withMarker } from "./marker.js";
import type { Poster } from "./poster.js";

/** GitHub counts characters, and no text has more of those than it has bytes. */
const MAX_BYTES = 65_536;

function commentBody({ key, label, pull, runId, runUrl }: Poster, report: Report): string {
  const top = marker(key, { commit: pull.head, run: String(runId) });
  const bottom = label && `\n\n<sub>${label}</sub>`;
  const maxBytes = MAX_BYTES - Buffer.byteLength(top + bottom);
  return top + renderMarkdown(report, { maxBytes, runUrl }).trimEnd() + bottom;
}

/**
 * Whether the comment speaks of a newer commit than ours. Run ids alone can't tell, since after a force-push
 * back it is the older commit that counts; so the pull request's head decides wherever GitHub tells us of it.
 */
async function isNewer({ api, pull, runId }: Poster, { fields }: MarkedComment): Promise<boolean> {
  const commit = fields.get("commit");
  if (commit === pull.head) return false;
  const head = await api.currentHead();
  return head !== pull.head && (commit === head || Number(fields.get("run")) > runId);
}

/** Whether a pull request that has no comment yet should get one under `comment: failure`. */
async function isCurrentFailure({ api, pull }: Poster, report: Report): Promise<boolean> {
  // A newer run that passed has left no comment to compare with.
  return report.result !== "pass" && ((await api.currentHead()) ?? pull.head) === pull.head;
}

/** Keeps this key's one comment up to date. Safe to repeat. */
export async function syncComment(
  poster: Poster,
  report: Report,
  when: "always" | "failure" | "existing",
): Promise<void> {
  const { api, identity } = poster;
  const body = commentBody(poster, report);
  const marked = withMarker(await api.comments(), poster.key);
  let ours = await identity.ours(marked);

  if (ours.length === 0) {
    if (when === "existing" || (when === "failure" && !(await isCurrentFailure(poster, report)))) return;
    const created = await api.createComment(body);
    identity.learnFrom(created);
    ours = await identity.ours(marked);
    if (ours.length > 0) await unlessRefused(api.deleteComment(created.id));
  }

  // Two first runs at once leave two comments, and neither may stay green.
  for (const comment of ours) {
    if (!(await isNewer(poster, comment))) await api.updateComment(comment.id, body);
  }
}
