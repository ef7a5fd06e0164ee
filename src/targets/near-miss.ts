import { stringsIn } from "./wire/json.js";

/** The placeholders of other template languages: `{x}`, `${x}`, `{{ .x }}`, `$x`, `<x>`, `%x%`, `%(x)s`, `[x]`, `__x__`. */
const spellings = (name: string): string =>
  [
    String.raw`[$#]?\{{1,2} ?[.$]?(?:${name})(?: ?\| ?\w{1,20})? ?\}{1,2}`,
    String.raw`\$(?:${name})\b`,
    `<{1,2}(?:${name})>{1,2}`,
    `%(?:${name})%`,
    String.raw`%\((?:${name})\)s`,
    String.raw`\[{1,2}(?:${name})\]{1,2}`,
    `__(?:${name})__`,
  ].join("|");

const ID = "conversation[-_]?id";
const CASE = "(?:user[-_]?)?(?:prompt|messages?|input|query|question)";

/**
 * The first thing in a template that was evidently meant as a placeholder, and would be sent as it is.
 * Within a longer text it may be the app's own template or an XML tag, so it counts only if `lacksCase`:
 * nothing else would carry the case. `placeholder` matches the real ones.
 */
export function nearMissIn(template: unknown, placeholder: RegExp, lacksCase: boolean): string | undefined {
  const whole = new RegExp(`^(?:${spellings(`prompt|messages|context|attachment|${ID}`)})$`, "i");
  const within = new RegExp(spellings(lacksCase ? `${CASE}|${ID}` : ID), "i");
  for (const text of stringsIn(template)) {
    const rest = text.replace(placeholder, "\0").trim();
    const found = (whole.exec(rest) ?? within.exec(rest))?.[0];
    if (found && !rest.includes(`</${found.slice(1)}`)) return found;
  }
  return undefined;
}
