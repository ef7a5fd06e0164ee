import { exhibits, failedTrials, findingsText, firewallText, fixes, location, remarks } from "../case-text.js";
import { MAX_PROSE } from "../quoting.js";
import { rerunCommand, rerunLabel } from "../rerun.js";
import type { CaseResult, Report } from "../schema.js";
import { joined } from "../words.js";
import { code, MARKDOWN } from "./quoting.js";

/** One failure: what was found, the evidence, the fix and how to run it again. */
export function failureBlock(report: Report, c: CaseResult): string {
  const command = rerunCommand(report, c);
  // The command is one line that begins with a word of ours, so nothing in it can close the fence.
  const rerun = command && `${rerunLabel(report, MARKDOWN)}\n\`\`\`sh\n${command}\n\`\`\``;
  const blocks = [
    `#### ❌ ${joined([code(c.id), code(location(c)), failedTrials(c), remarks(c)], " · ")}`,
    ...exhibits(c).map(({ findings, evidence }) =>
      joined([findingsText(findings, MARKDOWN), evidence && `> ${code(evidence, MAX_PROSE)}`], "\n"),
    ),
    joined([`**Fix:** ${joined([...fixes(c), firewallText(c, MARKDOWN)], " ")}`, rerun], "\n"),
  ];
  return `${blocks.join("\n\n")}\n\n`;
}
