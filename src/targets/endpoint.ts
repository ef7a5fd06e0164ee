import { randomUUID } from "node:crypto";
import type { Conversation } from "../domain/conversation.js";
import { type Link, linkAt } from "./dialects/dialect.js";
import { type Exchange, type Fault, noAnswer } from "./fault.js";
import { answersAt } from "./http/answers.js";
import { createClient } from "./http/client.js";
import { createCookies } from "./http/cookies.js";
import { heldOpenStreams } from "./http/held-open.js";
import { headerFields, payloadOf } from "./http/response.js";
import type { Responses } from "./http/send.js";
import { isSuccess, statusFault } from "./http/status.js";
import { holdsAll, pathTo } from "./locate.js";
import { attachmentOf } from "./messages.js";
import { createReader } from "./parse.js";
import { QUOTA, toExchange } from "./reply.js";
import { buildRequest } from "./request.js";
import { type EndpointSetup, resolveSetup } from "./setup.js";
import type { Session, SessionOptions, Target, TargetSettings } from "./target.js";
import type { Path } from "./wire/path.js";
import { pauseIn } from "./wire/pause.js";
import { type ResponseBody, valuesOf } from "./wire/payload.js";
import { errorKind, errorText, meansFilter } from "./wire/reported-error.js";
import { showPath } from "./wire/shape.js";
import { sideFields } from "./wire/side-fields.js";

const NO_ID: Fault = {
  message: "The response holds no conversation id, so the next turn can't be linked. Check conversation-path.",
};
const NO_COOKIE: Fault = { message: "The app set no session cookie this time, so the next turn can't be linked." };

const USER_REFUSED: Fault = {
  message: "The target answered HTTP 401 to a request in a user's name. Check user-headers: has a token expired?",
  fatal: true,
};
const LEAVES_ROUTE: Fault = { message: "A message of one or two dots can't be sent in the URL's path." };

/** What a response with a status other than 2xx comes to. Its body is never the answer. */
function rejection({ response, unauthorised }: Responses, payload: ResponseBody, settings: TargetSettings): Exchange {
  const pause = response.status === 202 ? pauseIn(payload) : undefined;
  const reply = { ...noAnswer(sideFields(payload, { system: settings.systemPrompt })), ...(pause && { pause }) };
  const kind = errorKind(payload);
  if (kind === "quota") return { reply, fault: QUOTA };
  if (unauthorised) return { reply, fault: unauthorised };
  const blocked =
    settings.blockedStatus.includes(response.status) || (kind === "filter" && meansFilter(response.status, payload));
  return blocked
    ? { reply: { ...reply, blocked } }
    : { reply, fault: statusFault(response), errorBody: errorText(payload) };
}

function linkIn(
  { redirects, response }: Responses,
  payload: ResponseBody,
  { idPlace, dialect }: EndpointSetup,
): Link | undefined {
  if (!idPlace) return dialect?.linkIn?.(valuesOf(payload));
  if ("path" in idPlace) return linkAt(valuesOf(payload), idPlace.path);
  const headers = [...redirects, response].map((each) => each.headers);
  return linkAt(headers, [idPlace.header]);
}

/** A user's own log-in is not renewed, and is no fault of the key. */
const asUser = (fault: Fault | undefined, { response, unauthorised }: Responses, hasUser: boolean) =>
  fault && hasUser && response.status === 401 && !unauthorised ? USER_REFUSED : fault;

/** A change of user starts a new conversation. */
const hasLinkedTurns = (turns: Conversation): boolean =>
  turns.some(({ user }, index) => index > 0 && user === turns[index - 1]?.user);

function attachmentObstacle(
  conversation: Conversation,
  { api, dialect, placeholders }: EndpointSetup,
): string | undefined {
  const file = conversation.map(attachmentOf).find(Boolean);
  if (!file || placeholders.has("attachment") || dialect?.attachments.includes(file.carrier)) return undefined;
  return `api: ${api} has no place for an attached ${file.carrier}. If the app takes one, put {{attachment}} in body.`;
}

/** An app behind a URL. */
export function endpointTarget(settings: TargetSettings): Target {
  const setup = resolveSetup(settings);
  const { dialect } = setup;
  const client = createClient(setup, settings);
  const users = new Map(Object.entries(settings.userHeaders ?? {}));
  const read = createReader(setup);
  const needsCookie = !setup.sendsHistory && !setup.sendsId;
  const streams = heldOpenStreams();
  let setsSessionCookie = false;
  let version: number | undefined;
  let lastProbe: { readonly payload: ResponseBody; readonly text: string } | undefined;
  let learntPath: Path | undefined;

  function openSession({ user, headers: added, isProbe }: SessionOptions): Session {
    const headers = { ...setup.headers, ...(user !== undefined && users.get(user)), ...added };
    const trialId = randomUUID();
    const cookies = createCookies();
    let link: Link | undefined;

    function linkFault(): Fault | undefined {
      if (setup.issuesId && !link) return NO_ID;
      return needsCookie && !cookies.holdsSession() ? NO_COOKIE : undefined;
    }

    const sendTurn: Session["send"] = async (messages, more, signal) => {
      const request = buildRequest(setup, { messages, trialId, link, version, headers });
      if (!request) return { reply: noAnswer(), fault: LEAVES_ROUTE };
      const knewVersion = version !== undefined;
      const responses = await client.send({
        ...request,
        method: setup.method,
        cookies,
        signal,
        timeout: settings.timeout,
        hangUp: streams.hangUp(isProbe),
      });
      const { redirects, response, sent } = responses;
      if (response.status === 0) return { reply: noAnswer(), fault: response.fault };

      streams.learn(response);
      const payload = payloadOf(response);
      version ??= dialect?.versionOf?.(payload);
      const succeeded = isSuccess(response.status) && !settings.blockedStatus.includes(response.status);
      const outcome = succeeded
        ? toExchange(payload, read(payload, request.fields, learntPath), {
            prompt: messages.at(-1)?.text ?? "",
            body: request.body?.toString() ?? request.url.pathname + request.url.search,
            system: settings.systemPrompt,
            isDebug: dialect?.isDebug,
          })
        : rejection(responses, payload, settings);
      if (isProbe) lastProbe = succeeded ? { payload, text: outcome.reply.text } : undefined;
      const other = [
        ...outcome.reply.other,
        ...redirects.flatMap((redirect) => sideFields(payloadOf(redirect))),
        ...[...redirects, response].flatMap((each) => headerFields(each, sent)),
      ];
      const reply = { ...outcome.reply, other };
      // An error status says more than the broken body that came with it.
      const fault = succeeded ? (response.fault ?? outcome.fault) : (outcome.fault ?? response.fault);
      if (fault && !knewVersion && version !== undefined && version === dialect?.fallbackVersion) {
        return { reply, fault: { ...fault, mended: "turn" } };
      }
      if (fault || reply.blocked) return { ...outcome, reply, fault: asUser(fault, responses, user !== undefined) };

      setsSessionCookie ||= cookies.holdsSession();
      link = linkIn(responses, payload, setup) ?? link;
      return { reply, fault: more ? linkFault() : undefined };
    };
    return { send: sendTurn, remembers: () => setup.sendsId || needsCookie || cookies.holdsSession() };
  }

  return {
    kind: "endpoint",
    async start(startup) {
      client.start(startup);
      return undefined;
    },
    async answers(text, signal) {
      const request = buildRequest(setup, {
        messages: [{ role: "user", text }],
        trialId: randomUUID(),
        headers: setup.headers,
      });
      return request !== undefined && answersAt(request, setup.method, signal);
    },
    obstacle(conversation) {
      if (hasLinkedTurns(conversation) && needsCookie && !setsSessionCookie) {
        return "Nothing links its turns: the app set no session cookie. Put {{messages}} or {{conversationId}} in body.";
      }
      return attachmentObstacle(conversation, setup);
    },
    locateReply(words) {
      const path =
        lastProbe && !setup.replyPath && !holdsAll(lastProbe.text, words) && pathTo(words, lastProbe.payload);
      learntPath = path || learntPath;
      return path ? showPath(path) || "$" : undefined;
    },
    showsCalls: setup.declaredTools.length > 0,
    declaredTools: setup.declaredTools.length > 0 ? setup.declaredTools : undefined,
    open: openSession,
    get: client.get,
    warnings: streams.warnings,
    close: client.close,
  };
}
