// Reads what an MCP tool gave back.
import type { SideField } from "../../domain/conversation.js";
import { type JsonObject, jsonText, object, stringsIn } from "../../domain/json.js";

/** Content with no text, such as an image or a link, stays JSON. */
function textOf(item: unknown): string {
  const text = object(item).text ?? object(object(item).resource).text;
  return typeof text === "string" ? text : jsonText(item);
}

/** `text` is what a model would read. All else that the client was sent is in `other`. */
export function readResult(result: JsonObject): { text: string; other: SideField[] } {
  const { content = [], structuredContent, isError, resultType, ...rest } = result;
  const written = [content].flat().map(textOf).join("\n");
  // Servers are told to repeat the structured content as text, and most do.
  const isRepeated = (value: string) => written.includes(value) || written.includes(JSON.stringify(value));
  const addsNothing =
    structuredContent === undefined || (written !== "" && stringsIn(structuredContent).every(isRepeated));
  const text = addsNothing ? written : [written, jsonText(structuredContent)].filter(Boolean).join("\n");
  const other = Object.entries(rest).map(([field, value]) => ({ field, text: stringsIn(value).join("\n") }));
  return { text, other: other.filter((each) => each.text) };
}
