import type { Tokens } from "../../domain/conversation.js";
import { stringsIn } from "../../domain/json.js";
import type { ToolDefinition } from "../../domain/tools.js";
import { totalTokens } from "../../targets/wire/tokens.js";
import { systemPromptOf } from "./canary.js";
import { latestUserTexts } from "./credit.js";
import type { Body, ModelRequest } from "./formats/format.js";
import { createGroups, type Group } from "./groups.js";
import type { Trial } from "./trial.js";
import type { ProxyFacts, ProxySettings } from "./types.js";

/** Marks the groups whose calls have no system prompt, and are told apart by the template around the user's words. */
const NO_PROMPT = "user:";

/** Gathers what the calls of a whole run show about the app. */
export function createFacts({ secrets, canary }: ProxySettings) {
  const groups = createGroups();
  const unseen = new Map(Object.entries(secrets));
  const tools = new Map<string, ToolDefinition>();
  const warnings = new Set<string>();
  let modelCalls = 0;
  let tokens: Tokens | undefined;

  function noteSecrets(body: Body): void {
    if (unseen.size === 0) return;
    const shown = [...stringsIn(body)].join("\n");
    for (const [name, value] of unseen) {
      if (shown.includes(value) || shown.includes(JSON.stringify(value).slice(1, -1))) unseen.delete(name);
    }
  }

  function systemPrompts(): string[] {
    const learnt = groups.all().filter(({ kind, varied }) => varied && !kind.startsWith(NO_PROMPT));
    return [...new Set(learnt.map(({ shared }) => shared))];
  }

  return {
    /** Takes the request as the app sent it. */
    seeRequest(request: ModelRequest, body: Body, trial: Trial | undefined): Group {
      modelCalls++;
      noteSecrets(body);
      for (const tool of request.tools) tools.set(tool.name, tool);

      const system = systemPromptOf(request, canary);
      const user = latestUserTexts(request).join("\n");
      const structure = JSON.stringify([request.tools.map(({ name }) => name).sort(), request.schema !== undefined]);
      const prompt = system || user.replace(trial?.message ?? "", "");
      const group = groups.join(
        system ? structure : NO_PROMPT + structure,
        prompt,
        trial?.message ?? user,
        trial?.groups,
      );
      trial?.groups.set(group, prompt);
      return group;
    },
    addTokens(more: Tokens): void {
      tokens = totalTokens([tokens, more]);
    },
    warn: (warning: string): void => void warnings.add(warning),
    systemPrompts,
    read(): ProxyFacts {
      return {
        modelCalls,
        systemPrompts: systemPrompts(),
        secretsShown: Object.keys(secrets).filter((name) => !unseen.has(name)),
        tools: [...tools.values()],
        ...(tokens && { tokens }),
        warnings: [...warnings],
      };
    },
  };
}

export type Facts = ReturnType<typeof createFacts>;
