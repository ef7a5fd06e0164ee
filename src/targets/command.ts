import { randomUUID } from "node:crypto";
import { UsageError } from "../domain/usage-error.js";
import type { Reading } from "./dialects/dialect.js";
import { attachmentOf, plainMessage } from "./messages.js";
import { outcomeOf } from "./outcome.js";
import { runCommand } from "./process.js";
import { asOwnJson, read, recognise } from "./reading.js";
import type { Target, TargetSettings } from "./target.js";
import { type Session, trialRunner } from "./trials.js";
import { type Path, parsePath } from "./wire/path.js";
import { type Payload, readPayload } from "./wire/payload.js";

/** The output is the answer as it stands, unless `reply-path` is set or it is a vendor's whole response. */
function readOutput(output: string, replyPath: Path | undefined, request: unknown): [Payload, Reading] {
  const payload = readPayload(output, "text/plain");
  if (replyPath || payload.kind === "stream" || payload.kind === "unreadable" || recognise(payload)) {
    return [payload, read(payload, { replyPath }, request)];
  }
  return [payload, payload.kind === "json" ? asOwnJson(payload) : { text: output }];
}

/** A program that is started for each turn: the conversation goes in as JSON, and the reply comes out. */
export function commandTarget(commandLine: string, settings: TargetSettings): Target {
  if (!commandLine.trim() || commandLine.includes("\0")) {
    throw new UsageError('target needs a command after "command:", as in command:node app.js.');
  }
  const replyPath = settings.replyPath === undefined ? undefined : parsePath(settings.replyPath, "reply-path");

  function openSession(): Session {
    const conversationId = randomUUID();
    return {
      remembers: () => true,
      async ask(messages, _more, signal) {
        const request = { version: 1, conversationId, messages: messages.map(plainMessage) };
        const body = JSON.stringify(request);
        const { output, fault } = await runCommand(commandLine, `${body}\n`, settings, signal);
        const [payload, reading] = readOutput(output.replace(/\r?\n$/, ""), replyPath, request);
        const outcome = outcomeOf(payload, reading, {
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
    obstacle: (conversation) =>
      conversation.some(attachmentOf)
        ? "A command is sent text only. Test attachments against an endpoint."
        : undefined,
    converse: trialRunner(openSession, settings),
    close: () => undefined,
  };
}
