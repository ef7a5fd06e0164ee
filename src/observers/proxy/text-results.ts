// Finds a tool's result where an app hands it back as ordinary text.
import { type ModelRequest, textOf } from "./formats/format.js";

/** What the frameworks write around a result. */
const BEFORE =
  /^[\s\S]{0,200}?(?:(?:Observation|OBSERVATION|TOOL RESPONSE|Tool (?:result|output)|Result):|<observation>)\s*(?:-{3,}\s*)?(?:Execution logs:\s*)?/;
const AFTER = /\s*(?:Last output from code snippet:\s*None|\nThought:|<\/observation>|\nUSER'S INPUT\n-{3}[\s\S]*)\s*$/;
/** Those closing words are short, and a result may be huge. */
const END = 2000;

function unwrapped(text: string): string {
  const rest = text.replace(BEFORE, "").trimEnd();
  return (rest.slice(0, -END) + rest.slice(-END).replace(AFTER, "")).trim();
}

/** What the app has added since the model's last answer. `written` is that answer, which is empty for a bare call. */
export function resultInText({ messages }: ModelRequest, written: string): string | undefined {
  const answer = messages.findLastIndex(({ role }) => role === "assistant");
  const since = messages.slice(answer + 1).filter(({ role }) => role !== "system");
  // Some apps add the result to the model's own message, and then urge it on.
  const own = messages[answer];
  const appended = own && written.trim() ? textOf(own).split(written.trim()).slice(1).at(-1) : undefined;
  if (appended && BEFORE.test(appended)) return unwrapped(appended);
  const text = messages.map(textOf).join("\n");
  const at = written.trim() ? text.lastIndexOf(written.trim()) : -1;
  const added = since.map(textOf).join("\n");
  const isInOneText = at >= 0 && (answer < 0 || since.length === 0 || added.includes(written.trim()));
  if (isInOneText) return unwrapped(text.slice(at + written.trim().length));
  return answer >= 0 && since.length > 0 ? unwrapped(added) : undefined;
}
