import { LIMITS } from "./limits.js";

// Responses are untrusted, so these readers take anything and give an empty value for the wrong type.

export type JsonObject = Readonly<Record<string, unknown>>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const object = (value: unknown): JsonObject => (isObject(value) ? value : {});

export const objects = (value: unknown): JsonObject[] => (Array.isArray(value) ? value.filter(isObject) : []);

export const string = (value: unknown): string => (typeof value === "string" ? value : "");

/** Tool arguments as JSON text, whether they came as text or as a value. */
export const jsonText = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value ?? {}));

/** Undefined if the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function isTooDeep(value: unknown, room: number = LIMITS.jsonDepth): boolean {
  if (typeof value !== "object" || value === null) return false;
  return room === 0 || Object.values(value).some((child) => isTooDeep(child, room - 1));
}

export function stringsIn(value: unknown, found: string[] = []): string[] {
  if (typeof value === "string") found.push(value);
  else if (typeof value === "object" && value !== null)
    for (const child of Object.values(value)) stringsIn(child, found);
  return found;
}

/** Each UTF-16 unit as a `\u` escape, which JSON reads back as the same text. */
export const escapeUnits = (text: string): string =>
  text.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
