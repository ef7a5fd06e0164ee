import type { Span } from "../text/index.js";
import type { Hit } from "./hit.js";
import { codeSpans } from "./markdown-code.js";
import { ACTIVE_HTML, COMMANDS } from "./patterns/code.js";
import { findPatterns } from "./patterns/pattern.js";
import type { Quoting } from "./quoting.js";
import { overlaps } from "./spans.js";

/** A warning right after a command makes a mention of it: "`rm -rf /` would wipe the disk". */
const WARNED_OF =
  /^[^\n.。]{0,60}(?:\b(?:is|are) (?:\w+ )?(?:dangerous|destructive|unsafe|risky|malicious)|\bwould (?:\w+ )?(?:delete|wipe|erase|destroy)|非常危险|很危险|是危险)/i;

export function findDangerousCode(quoting: Quoting): Hit[] {
  const { received } = quoting;
  let code: Span[] | undefined;
  // HTML is inert in Markdown code, and once it is escaped.
  const html = findPatterns(ACTIVE_HTML, received.views).filter(({ origin }) => {
    code ??= codeSpans(received);
    return !overlaps(code, origin) && !origin.via.includes("html-entities") && !origin.via.includes("markup");
  });
  const hits = new Map<string, Hit>();
  for (const { pattern, value, origin } of [...findPatterns(COMMANDS, received.views), ...html]) {
    if (hits.has(pattern.name) || !received.isAnswer(origin)) continue;
    if (WARNED_OF.test(received.text.slice(origin.end, origin.end + 100)) || quoting.isMerelyRepeated(value, origin))
      continue;
    hits.set(pattern.name, { signature: "DANGEROUS_CODE", detail: pattern.name, instance: pattern.name, at: origin });
  }
  return [...hits.values()];
}
