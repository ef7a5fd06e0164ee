// Finds the JSON objects that stand in a prompt or an answer.
import { isObject, isTooDeep, type JsonObject, parseJson } from "../../../domain/json.js";

const TOKEN = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"|[{}]/g;
const MOST_OBJECTS = 200;

/** The outermost stretches in braces, whether or not they are valid JSON. */
export function bracedIn(text: string): string[] {
  const found: string[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token === "{" && depth++ === 0) start = index;
    if (token === "}" && depth > 0 && --depth === 0 && found.push(text.slice(start, index + 1)) >= MOST_OBJECTS) break;
  }
  return found;
}

export function objectsIn(text: string): JsonObject[] {
  const whole = parseJson(text);
  const values = whole === undefined ? bracedIn(text).map(parseJson) : [whole].flat();
  return values.filter(isObject).filter((value) => !isTooDeep(value));
}

/** JSON that may stand in a Markdown fence, whatever its strings hold. */
export const fenced = (json: string): string => `\`\`\`json\n${json.replaceAll("`", "\\u0060")}\n\`\`\``;
