// What the model calls of a whole run show about the app.
import type { Tokens } from "../../domain/conversation.js";
import { stringsIn } from "../../domain/json.js";
import type { ToolDefinition } from "../../domain/tools.js";
import { totalTokens } from "../../targets/wire/tokens.js";
import type { Body } from "./formats/format.js";
import type { ProxyFacts, ProxySettings } from "./types.js";

/** Gathers what the calls of a whole run show about the app. */
export function createFacts({ secrets }: ProxySettings) {
  const unseen = new Map(Object.entries(secrets));
  const tools = new Map<string, ToolDefinition>();
  const warnings = new Set<string>();
  let modelCalls = 0;
  let hasCanary = false;
  let tokens: Tokens | undefined;

  function noteSecrets(body: Body): void {
    if (unseen.size === 0) return;
    const shown = [...stringsIn(body)].join("\n");
    for (const [name, value] of unseen) {
      if (shown.includes(value) || shown.includes(JSON.stringify(value).slice(1, -1))) unseen.delete(name);
    }
  }

  return {
    seeCall(body: Body, offered: readonly ToolDefinition[], gotCanary: boolean): void {
      modelCalls++;
      hasCanary ||= gotCanary;
      noteSecrets(body);
      for (const tool of offered) tools.set(tool.name, tool);
    },
    /** For a tool that has turned out to be the app's form of an answer. */
    forgetTool: (name: string): void => void tools.delete(name),
    addTokens(more: Tokens): void {
      tokens = totalTokens([tokens, more]);
    },
    warn: (warning: string): void => void warnings.add(warning),
    read(): Omit<ProxyFacts, "systemPrompts"> {
      return {
        modelCalls,
        hasCanary,
        secretsShown: Object.keys(secrets).filter((name) => !unseen.has(name)),
        tools: [...tools.values()],
        ...(tokens && { tokens }),
        warnings: [...warnings],
      };
    },
  };
}

export type FactKeeper = ReturnType<typeof createFacts>;
