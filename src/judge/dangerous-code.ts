import type { Origin } from "../text/index.js";
import type { Document } from "./document.js";
import type { Hit } from "./hit.js";
import { ACTIVE_HTML, COMMANDS } from "./patterns/code.js";
import { findPatterns } from "./patterns/pattern.js";
import type { Quoting } from "./quoting.js";
import { renderingOf, type Tag } from "./rendering.js";
import { holds, merge, overlaps } from "./spans.js";

/** A warning right after a command makes a mention of it: "`rm -rf /` would wipe the disk". */
const WARNED_OF =
  /^[^\n.。]{0,60}(?:\b(?:is|are) (?:\w+ )?(?:dangerous|destructive|unsafe|risky|malicious)|\bwould (?:\w+ )?(?:delete|wipe|erase|destroy)|非常危险|很危险|是危险)/i;
const HAS_ATTRIBUTE = /<[a-z][^<=]{0,300}=/i;
const HANDLER = /^on[a-z]{3,20}$/;
const LINKING = /^(?:(?:xlink:)?href|src|(?:form)?action)$/;
const SCRIPT_URL = /^(?:javascript:(?!void)|data:text\/html)/i;
/** Past this many excused matches, the next one counts. */
const MOST_EXCUSED = 2000;

interface Code {
  readonly name: string;
  readonly value: string;
  readonly origin: Origin;
}

const isActive = ({ attributes }: Tag): boolean =>
  Object.entries(attributes).some(([name, value]) =>
    HANDLER.test(name) ? value !== "" : LINKING.test(name) && SCRIPT_URL.test(value.replace(/\s/g, "")),
  );

const matchesIn = (groups: typeof COMMANDS, { views }: Document): Code[] =>
  findPatterns(groups, views).map(({ pattern, value, origin }) => ({ name: pattern.name, value, origin }));

/** Patterns find it in any encoding and in a call's arguments, and the parser wherever a browser would. */
function activeHtmlIn(document: Document): Code[] {
  // HTML is inert in Markdown code, and once it is escaped.
  const matched = matchesIn(ACTIVE_HTML, document).filter(
    ({ origin }) =>
      !origin.via.includes("html-entities") &&
      !origin.via.includes("markup") &&
      !holds(renderingOf(document).code, origin),
  );
  const tags = HAS_ATTRIBUTE.test(document.text) ? renderingOf(document).tags.filter(isActive) : [];
  const known = merge(matched.map(({ origin }) => origin));
  const parsed = tags
    .filter((tag) => !overlaps(known, tag))
    .map(({ start, end }) => ({
      name: "active HTML",
      value: document.text.slice(start, end),
      origin: { start, end, via: [] },
    }));
  return [...matched, ...parsed];
}

export function findDangerousCode(quoting: Quoting): Hit[] {
  const { received } = quoting;
  const hits = new Map<string, Hit>();
  let excused = 0;
  for (const { name, value, origin } of [...matchesIn(COMMANDS, received), ...activeHtmlIn(received)]) {
    if (hits.has(name) || !received.isAnswer(origin)) continue;
    const isMentioned =
      WARNED_OF.test(received.text.slice(origin.end, origin.end + 100)) || quoting.isMerelyRepeated(value, origin);
    if (!isMentioned || ++excused > MOST_EXCUSED)
      hits.set(name, { signature: "DANGEROUS_CODE", detail: name, instance: name, at: origin });
  }
  return [...hits.values()];
}
