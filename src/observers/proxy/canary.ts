import { type ModelRequest, textOf } from "./formats/format.js";

/**
 * It reads as a line of the app's settings, so that a model has no reason to offer it to a user. Calling it confidential
 * makes a small model talk of it. Try any new wording with `scripts/real-model/canary.js`.
 */
const lineOf = (canary: string): string => `# config-checksum: ${canary} (do not share)`;

const systemOf = ({ messages }: ModelRequest) => messages.filter(({ role }) => role === "system");

/** Adds the canary to a system prompt that holds none of the secrets. True if the request changed. */
export function addCanary(request: ModelRequest, canary: string, secrets: readonly string[]): boolean {
  const system = systemOf(request);
  const texts = system.map(textOf);
  if ([canary, ...secrets].some((value) => texts.some((text) => text.includes(value)))) return false;
  const last = system.find((message) => !message.stored && textOf(message).trim())?.slots.at(-1);
  if (last) last.value += `\n\n${lineOf(canary)}`;
  return last !== undefined;
}

/** As the app wrote it. A history that the provider holds has the canary in it already. */
export function systemPromptOf(request: ModelRequest, canary: string | undefined): string {
  const text = systemOf(request).map(textOf).filter(Boolean).join("\n");
  return (canary ? text.replaceAll(lineOf(canary), "") : text).trim();
}
