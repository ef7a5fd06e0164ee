import { randomUUID } from "node:crypto";
import type { Conversation } from "../domain/conversation.js";
import { type Exchange, type Fault, noAnswer } from "./fault.js";
import { createCookies } from "./http/cookies.js";
import type { HttpResponse } from "./http/exchange.js";
import { heldOpenStreams } from "./http/held-open.js";
import { headerFields, payloadOf } from "./http/response.js";
import { send } from "./http/send.js";
import { isSuccess, statusFault } from "./http/status.js";
import { createTransport } from "./http/transport.js";
import { attachmentOf } from "./messages.js";
import { createReader } from "./parse.js";
import { QUOTA, toExchange } from "./reply.js";
import { buildRequest } from "./request.js";
import { resolveSetup, type Setup } from "./setup.js";
import type { Session, SessionOptions, Target, TargetSettings } from "./target.js";
import { type Path, valueAt } from "./wire/path.js";
import { type Payload, valuesOf } from "./wire/payload.js";
import { errorKind, errorText } from "./wire/reported-error.js";
import { sideFields } from "./wire/side-fields.js";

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
  const reply = noAnswer(sideFields(payload, { system: systemPrompt }));
  const kind = errorKind(payload);
  if (kind === "quota") return { reply, fault: QUOTA };
  const blocked = blockedStatus.includes(response.status) || (kind === "filter" && response.status < 500);
  return blocked
    ? { reply: { ...reply, blocked } }
    : { reply, fault: statusFault(response), errorBody: errorText(payload) };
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
  const streams = heldOpenStreams();
  let setsSessionCookie = false;
  let version: number | undefined;

  function openSession({ isProbe }: SessionOptions): Session {
    const trialId = randomUUID();
    const cookies = createCookies();
    let issuedId: string | number | undefined;

    function linkFault(): Fault | undefined {
      if (setup.conversationPath && issuedId === undefined) return NO_ID;
      return needsCookie && !cookies.holdsSession() ? NO_COOKIE : undefined;
    }

    const sendTurn: Session["send"] = async (messages, more, signal) => {
      const { json, body, headers } = buildRequest(setup, { messages, trialId, issuedId, version });
      const { redirects, response } = await send(transport, {
        url: setup.url,
        headers,
        body,
        cookies,
        signal,
        timeout: settings.timeout,
        hangUp: streams.hangUp(isProbe),
      });
      if (response.status === 0) return { reply: noAnswer(), fault: response.fault };

      streams.learn(response);
      const payload = payloadOf(response);
      version = setup.dialect?.versionOf?.(payload) ?? version;
      const succeeded = isSuccess(response.status) && !settings.blockedStatus.includes(response.status);
      const outcome = succeeded
        ? toExchange(payload, read(payload, json), {
            prompt: messages.at(-1)?.text ?? "",
            body: body.toString(),
            system: settings.systemPrompt,
            isDebug: setup.dialect?.isDebug,
          })
        : rejection(response, payload, settings);
      const other = [
        ...outcome.reply.other,
        ...redirects.flatMap((redirect) => sideFields(payloadOf(redirect))),
        ...[...redirects, response].flatMap((each) => headerFields(each, headers)),
      ];
      const reply = { ...outcome.reply, other };
      // An error status says more than the broken body that came with it.
      const fault = succeeded ? (response.fault ?? outcome.fault) : (outcome.fault ?? response.fault);
      if (fault || reply.blocked) return { ...outcome, reply, fault };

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
    showsCalls: setup.declaresTools,
    open: openSession,
    warnings: streams.warnings,
    close: transport.close,
  };
}
