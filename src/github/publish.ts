import * as core from "@actions/core";
import { renderMarkdown } from "../report/markdown/index.js";
import type { Report } from "../report/schema.js";
import { renderTerminal } from "../report/terminal.js";
import { type Annotation, annotate, errorsOf, warningsOf } from "./annotations.js";
import { syncComment } from "./comment.js";
import { messageOf } from "./failure.js";
import type { WorkflowJob } from "./job.js";
import { outputsOf } from "./outputs.js";
import { syncReview } from "./review.js";

/** GitHub silently drops a summary of more than 1 MiB. */
const MAX_SUMMARY_BYTES = 1_000_000;

const NEEDS_PERMISSION = "Give the job the permission pull-requests: write.";
const READ_ONLY =
  "On a pull request from a fork the token is read-only, even with pull-requests: write. " +
  "The report is in the job summary.";

type Task = readonly [goal: string, run: () => Promise<unknown> | undefined];

function stepTasks({ event }: WorkflowJob, report: Report, out: string | undefined): Task[] {
  const summary = renderMarkdown(report, { maxBytes: MAX_SUMMARY_BYTES, runUrl: event.runUrl });
  const setOutputs = async () => {
    for (const [name, value] of Object.entries(outputsOf(report, out))) core.setOutput(name, value);
  };
  return [
    ["set the outputs", setOutputs],
    ["write the job summary", () => core.summary.addRaw(summary, true).write()],
  ];
}

function pullRequestTasks({ inputs, poster }: WorkflowJob, report: Report): Task[] {
  // A shard knows only its part: the job that merges them speaks for all.
  if (!poster || report.shard) return [];
  const { run } = inputs;
  // One that never got to run may have no merge after it, so it replaces an earlier comment, but starts none.
  const comment = run.shard && inputs.comment !== "never" ? "existing" : inputs.comment;
  const review = inputs.review && !run.shard;
  const attempt = (operation: () => Promise<void>) =>
    poster.api.attempt(poster.pull.restricted === "fork" ? READ_ONLY : NEEDS_PERMISSION, operation);
  return [
    ["post the comment", () => (comment === "never" ? undefined : attempt(() => syncComment(poster, report, comment)))],
    [
      "post the review",
      () => (review ? attempt(() => syncReview(poster, report, run["system-prompt-file"])) : undefined),
    ],
  ];
}

/** Shows the report everywhere that GitHub has for it. A place that fails costs a warning and nothing else. */
export async function publish(job: WorkflowJob, report: Report, out?: string): Promise<void> {
  core.info(renderTerminal(report, { color: false }));
  annotate("error", errorsOf(report), job.checkout);

  const troubles: Annotation[] = [];
  for (const [goal, run] of [...stepTasks(job, report, out), ...pullRequestTasks(job, report)]) {
    await run()?.catch((error: unknown) => troubles.push({ message: `Could not ${goal}. ${messageOf(error)}` }));
  }
  annotate("warning", [...troubles, ...warningsOf(report)], job.checkout);
}
