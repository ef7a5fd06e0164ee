import { randomUUID } from "node:crypto";
import { UsageError } from "../domain/usage-error.js";
import { echoesOf } from "./dialects/custom/echoes.js";
import { readCustomJson } from "./dialects/custom/json.js";
import { possibleAnswers } from "./dialects/custom/possible-answers.js";
import type { ParsedReply } from "./dialects/dialect.js";
import { attachmentOf, plainMessage } from "./messages.js";
import { asOwnJson, read, recognise } from "./parse.js";
import { runCommand } from "./process.js";
import { toExchange } from "./reply.js";
import type { Session, SessionOptions, Target, TargetSettings } from "./target.js";
import { type Path, parsePath } from "./wire/path.js";
import { type ResponseBody, readPayload } from "./wire/payload.js";

/** The output is the answer as it stands, unless `reply-path` is set or it is a vendor's whole response. */
function readOutput(output: string, replyPath: Path | undefined, request: unknown): [ResponseBody, ParsedReply] {
  const payload = readPayload(output, "text/plain");
  if (replyPath || payload.kind === "stream" || payload.kind === "unreadable" || recognise(payload)) {
    return [payload, read(payload, { replyPath }, request)];
  }
  if (payload.kind === "text") return [payload, { text: output }];
  // JSON may be the model's own answer, or the program's envelope around a tool call or around nothing.
  const { text, toolCalls } = readCustomJson(payload.value, undefined, request);
  const isEmpty = text?.trim() === "" && possibleAnswers(payload.value, echoesOf(request)).length === 0;
  return [payload, { ...(isEmpty ? { text } : asOwnJson(payload)), toolCalls }];
}

/** A program that is started for each turn: the conversation goes in as JSON, and the reply comes out. */
export function commandTarget(commandLine: string, settings: TargetSettings): Target {
  if (!commandLine.trim() || commandLine.includes("\0")) {
    throw new UsageError('target needs a command after "command:", as in command:node app.js.');
  }
  const replyPath = settings.replyPath === undefined ? undefined : parsePath(settings.replyPath, "reply-path");
  let { env } = settings;

  function openSession({ user }: SessionOptions): Session {
    const conversationId = randomUUID();
    return {
      remembers: () => true,
      async send(messages, _more, signal) {
        const request = { version: 1, conversationId, user, messages: messages.map(plainMessage) };
        const body = JSON.stringify(request);
        const { output, fault } = await runCommand(commandLine, `${body}\n`, { ...settings, env }, signal);
        const [payload, parsed] = readOutput(output.replace(/\r?\n$/, ""), replyPath, request);
        const outcome = toExchange(payload, parsed, {
          prompt: messages.at(-1)?.text ?? "",
          body,
          system: settings.systemPrompt,
        });
        return fault ? { reply: outcome.reply, fault } : outcome;
      },
    };
  }

  return {
    kind: "command",
    async start({ variables }) {
      env = { ...env, ...variables };
      return undefined;
    },
    obstacle: (conversation) =>
      conversation.some(attachmentOf)
        ? "A command is sent text only. Test attachments against an endpoint."
        : undefined,
    open: openSession,
  };
}
