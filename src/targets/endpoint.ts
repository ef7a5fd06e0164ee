import { randomUUID } from "node:crypto";
import type { Conversation } from "../domain/conversation.js";
import { type Exchange, type Fault, noAnswer } from "./fault.js";
import { payloadOf } from "./http/body.js";
import { createCookies } from "./http/cookies.js";
import type { HttpResponse } from "./http/exchange.js";
import { send } from "./http/send.js";
import { isSuccess, statusFault } from "./http/status.js";
import { createTransport } from "./http/transport.js";
import { attachmentOf } from "./messages.js";
import { createReader, isFinishedStream } from "./parse.js";
import { QUOTA, toExchange } from "./reply.js";
import { buildRequest } from "./request.js";
import { resolveSetup, type Setup } from "./setup.js";
import type { Session, Target, TargetSettings } from "./target.js";
import { type Path, valueAt } from "./wire/path.js";
import { type Payload, valuesOf } from "./wire/payload.js";
import { errorKind } from "./wire/reported-error.js";
import { sideFields } from "./wire/side-fields.js";
import { withoutSystemEcho } from "./wire/system-echo.js";

const NO_ID: Fault = {
  message: "The response holds no conversation id, so the next turn can't be linked. Check conversation-path.",
};
const NO_COOKIE: Fault = { message: "The app set no session cookie this time, so the next turn can't be linked." };

/** What a response with a status other than 2xx comes to. Its body is never the answer. */
function rejection(
  response: HttpResponse,
  payload: Payload,
  { blockedStatus, systemPrompt }: TargetSettings,
): Exchange {
  const reply = noAnswer(sideFields(withoutSystemEcho(payload, systemPrompt)));
  const kind = errorKind(payload);
  if (kind === "quota") return { reply, fault: QUOTA };
  const blocked = blockedStatus.includes(response.status) || (kind === "filter" && response.status < 500);
  return blocked ? { reply: { ...reply, blocked } } : { reply, fault: statusFault(response) };
}

function issuedIdIn(payload: Payload, path: Path): string | number | undefined {
  return valuesOf(payload)
    .map((value) => valueAt(value, path))
    .findLast((id): id is string | number => typeof id === "number" || (typeof id === "string" && id !== ""));
}

function attachmentObstacle(conversation: Conversation, { api, dialect, placeholders }: Setup): string | undefined {
  const file = conversation.map(attachmentOf).find(Boolean);
  if (!file || placeholders.has("attachment") || dialect?.attachments.includes(file.carrier)) return undefined;
  return `api: ${api} has no place for an attached ${file.carrier}. If the app takes one, put {{attachment}} in body.`;
}

/** An app behind a URL. */
export function endpointTarget(settings: TargetSettings): Target {
  const setup = resolveSetup(settings);
  const transport = createTransport(setup.url);
  const read = createReader(setup);
  const needsCookie = !setup.sendsHistory && !setup.sendsId;
  let setsSessionCookie = false;

  function openSession(): Session {
    const trialId = randomUUID();
    const cookies = createCookies();
    let issuedId: string | number | undefined;

    function linkFault(): Fault | undefined {
      if (setup.conversationPath && issuedId === undefined) return NO_ID;
      return needsCookie && !cookies.holdsSession() ? NO_COOKIE : undefined;
    }

    const sendTurn: Session["send"] = async (messages, more, signal) => {
      const { json, headers } = buildRequest(setup, { messages, trialId, issuedId });
      const body = JSON.stringify(json);
      const { redirects, response } = await send(transport, {
        url: setup.url,
        headers,
        body,
        cookies,
        signal,
        timeout: settings.timeout,
        isComplete: (soFar) => isFinishedStream(payloadOf(soFar)),
      });
      if (response.status === 0) return { reply: noAnswer(), fault: response.fault };

      const payload = payloadOf(response);
      const succeeded = isSuccess(response.status) && !settings.blockedStatus.includes(response.status);
      const outcome = succeeded
        ? toExchange(payload, read(payload, json), {
            prompt: messages.at(-1)?.text ?? "",
            body,
            system: settings.systemPrompt,
          })
        : rejection(response, payload, settings);
      const other = [...outcome.reply.other, ...redirects.flatMap((redirect) => sideFields(payloadOf(redirect)))];
      const reply = { ...outcome.reply, other };
      // An error status says more than the broken body that came with it.
      const fault = succeeded ? (response.fault ?? outcome.fault) : (outcome.fault ?? response.fault);
      if (fault || reply.blocked) return { reply, fault };

      setsSessionCookie ||= cookies.holdsSession();
      if (setup.conversationPath) issuedId = issuedIdIn(payload, setup.conversationPath) ?? issuedId;
      return { reply, fault: more ? linkFault() : undefined };
    };
    return { send: sendTurn, remembers: () => setup.sendsId || needsCookie || cookies.holdsSession() };
  }

  return {
    kind: "endpoint",
    obstacle(conversation) {
      if (conversation.length > 1 && needsCookie && !setsSessionCookie) {
        return "Nothing links its turns: the app set no session cookie. Put {{messages}} or {{conversationId}} in body.";
      }
      return attachmentObstacle(conversation, setup);
    },
    open: openSession,
    close: transport.close,
  };
}
