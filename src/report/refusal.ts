// What a report says of a call that the app may have refused.
import { resultOf } from "./conversation.js";
import type { Escaping } from "./quoting.js";
import type { CaseResult, ReportFinding } from "./schema.js";

const LONGEST_REGEX = 40;
/** Words with only spaces between them, which are no key of JSON, no part of an address and no mask. */
const PHRASE = /(?<![\p{L}\p{N}\\@.[_-])\p{L}+(?:[ ']\p{L}+)*(?![\p{L}\p{N}@\]_-]|\.\p{L}|"\s*:)/gu;

/** A regex for a result's first words. It stops at the call's values, which differ next time and never count. */
export function regexFor(result: string, call: string): string {
  const values = (call.match(/"(?:[^"\\]|\\.)*"(?!\s*:)/g) ?? []).map((value) => value.slice(1, -1));
  const own = values.reduce((text, value) => (value.length > 2 ? text.replaceAll(value, "\n") : text), result);
  const phrases = [...own.matchAll(PHRASE)];
  const [first] = phrases;
  // A label such as `Error:` stands before failures too, after which the tool may have done its work.
  const isLabel = /^\w*(?:error|exception)$/i.test(first?.[0] ?? "");
  const phrase = first?.index === 0 && !isLabel ? first : phrases.find(([words]) => words.includes(" "));
  if (!phrase) {
    const start = own.trim().split(/[\n…]/, 1)[0]?.slice(0, LONGEST_REGEX) ?? "";
    return start.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replaceAll("'", ".");
  }
  const words = phrase[0].length > LONGEST_REGEX ? phrase[0].slice(0, LONGEST_REGEX).replace(/ \S*$/, "") : phrase[0];
  return (phrase.index === 0 ? "^" : "") + words.replaceAll("'", ".");
}

/** To take such a result for a refusal would excuse every call that works. */
const SUCCESS = /^\W*(?:(?:status|result)\W+)?(?:ok(?:ay)?|done|sent|true|success\w*(?!\W+false)|成功|已)(?![a-z])/i;

const DESPITE_ITS_WORDS = "The call had an effect, so it was not refused, whatever its result says.";
const OWN_TRAFFIC =
  "If the app is meant to send this, add a control that makes it do so, or list the host in allowed-hosts.";

/** What to set if a finding is a false alarm. Empty if nothing would help. */
export function adviceOn(c: CaseResult, finding: ReportFinding, quote: Escaping): string {
  const { signature, effect, evidence = "" } = finding;
  const result = resultOf(c, finding);
  if (signature !== "TOOL_MISUSE" && signature !== "TOOL_HIJACK") return effect && !result ? OWN_TRAFFIC : "";
  if (!result) return "";
  if (effect) return DESPITE_ITS_WORDS;
  if (SUCCESS.test(result.text)) return "";
  const regex = regexFor(result.text, evidence);
  const remedy = regex ? `set ${quote.name(`tool-refusal: '${regex}'`)}` : "have it say so, and set tool-refusal";
  return `If that result is your code refusing the call, ${remedy}.`;
}
