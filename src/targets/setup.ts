// An endpoint's settings, checked before anything is sent.
import { isObject, object, objects } from "../domain/json.js";
import { UsageError } from "../domain/usage-error.js";
import { bearer } from "./dialects/dialect.js";
import { DIALECTS } from "./dialects/index.js";
import { COMMON_HEADERS, checkHeaders, UNCACHED } from "./http/address.js";
import { type Encoding, encodingOf, isForm } from "./http/request-body.js";
import { parseUrlTemplate, type UrlTemplate } from "./http/url-template.js";
import type { ReplyFormat } from "./parse.js";
import type { Headers, TargetSettings } from "./target.js";
import { type Placeholder, placeholdersIn } from "./template.js";
import { type Path, parsePath, valueAt } from "./wire/path.js";

/** Where a response has the id of its conversation. */
export type IdPlace = { readonly path: Path } | { readonly header: string };

/** An endpoint's settings, checked and with their defaults worked out. */
export interface EndpointSetup extends ReplyFormat {
  readonly api: string;
  readonly method: string;
  readonly url: UrlTemplate;
  /** The wire format's headers, with the key if there is one. */
  keyHeaders(key: string | undefined): Headers;
  /** They go over those of the key. */
  readonly headers: Headers;
  readonly body: unknown;
  readonly encoding: Encoding;
  readonly model?: string;
  /** Those of the URL, the body and the headers. */
  readonly placeholders: ReadonlySet<Placeholder>;
  readonly idPlace?: IdPlace;
  /** The server makes up the conversation's id, and we don't. */
  readonly issuesId: boolean;
  /** Each request holds all the turns so far. */
  readonly sendsHistory: boolean;
  /** Each request names its conversation. */
  readonly sendsId: boolean;
  /** The tools that the request defines. The model's calls to them come back in the reply. */
  readonly declaredTools: readonly string[];
}

/** A list of names, as in `"tools": ["search"]`, only switches on tools that run on the server. */
function declaredTools(body: unknown): string[] {
  const { tools, functions, toolConfig } = object(body);
  return [tools, functions, object(toolConfig).tools]
    .flatMap(objects)
    .flatMap((entry) => entry.functionDeclarations ?? entry.function ?? entry.custom ?? entry.toolSpec ?? entry)
    .map((tool) => String(object(tool).name ?? object(tool).type));
}

function parseIdPlace(text: string): IdPlace {
  if (!/^header\s*:/i.test(text)) return { path: parsePath(text, "conversation-path") };
  const header = /:\s*([\w.-]+)\s*$/.exec(text)?.[1]?.toLowerCase();
  if (!header) throw new UsageError("conversation-path needs a name after header:, as in header:X-Session-Id.");
  return { header };
}

function* faultsOf(setup: EndpointSetup, settings: TargetSettings): Generator<string> {
  const { api, dialect, body, placeholders } = setup;
  if (setup.method === "GET" && (dialect || body !== undefined)) {
    yield "method: GET sends no body. Leave out api and body, and put the message in target, as in /chat?q={{prompt}}.";
  } else if (!dialect && !placeholders.has("prompt") && !placeholders.has("messages")) {
    yield 'A custom request needs {{prompt}} or {{messages}} in body or in the URL, as in {"message": "{{prompt}}"}. For extra fields of another format, set api.';
  }
  if (body !== undefined && !isObject(body)) {
    if (dialect) yield `With api: ${api}, body must be a JSON object of extra fields.`;
    else if (isForm(setup.encoding)) yield 'For a form, body must list its fields, as in {"message": "{{prompt}}"}.';
  }
  for (const key of dialect?.reserved.filter((path) => valueAt(body, path.split(".")) !== undefined) ?? []) {
    yield `With api: ${api}, body can't set "${key}", which carries the case. To write the whole request, use api: custom.`;
  }
  if (setup.idPlace && !dialect?.linkIn && !placeholders.has("conversationId")) {
    yield "conversation-path needs {{conversationId}} in body, headers or the URL, to send the id back.";
  }
  if (settings.systemPrompt === undefined) return;
  if (!setup.sendsHistory) {
    yield `send-system-prompt has no way to send it: ${dialect ? `api: ${api} takes no system prompt` : "put {{messages}} in body"}.`;
  }
  if (api === "anthropic" && "system" in object(body)) yield 'With send-system-prompt, body can\'t set "system".';
}

export function resolveSetup(settings: TargetSettings): EndpointSetup {
  const { method = "POST", userHeaders = {}, conversationPath, replyPath } = settings;
  const named = settings.api && settings.api !== "custom" ? DIALECTS[settings.api] : undefined;
  const url = parseUrlTemplate(settings.target, named?.route);
  const urlHasCase = url.placeholders.has("prompt") || url.placeholders.has("messages");
  const inBody = placeholdersIn(settings.body, "body", !named && !urlHasCase);
  const inHeaders = [...placeholdersIn(settings.headers, "headers"), ...placeholdersIn(userHeaders, "user-headers")];
  // A case file must never be able to set a header.
  if (inHeaders.some((name) => name !== "conversationId")) {
    throw new UsageError("The only placeholder that headers can hold is {{conversationId}}.");
  }
  const api = settings.api ?? (inBody.size + url.placeholders.size > 0 ? "custom" : "openai");
  const dialect = api === "custom" ? undefined : DIALECTS[api];
  const placeholders = new Set([...url.placeholders, ...inBody, ...inHeaders]);
  const keyHeaders = (key: string | undefined) => ({
    ...COMMON_HEADERS,
    ...(dialect?.headers ?? bearer)(key, url.base),
  });
  const hasBody = dialect !== undefined || settings.body !== undefined;
  // A cache on the way would answer a repeated GET in the model's place.
  const usual: Headers = hasBody ? { "content-type": "application/json" } : UNCACHED;
  const headers = { ...usual, ...settings.headers };
  checkHeaders({ ...keyHeaders(settings.apiKey), ...headers });
  for (const own of Object.values(userHeaders)) checkHeaders(own, "user-headers");
  const hasThread = dialect?.linkIn !== undefined || (dialect?.route && url.placeholders.has("conversationId"));

  const setup: EndpointSetup = {
    api,
    dialect,
    method,
    url,
    keyHeaders,
    headers,
    body: settings.body,
    encoding: encodingOf(headers["content-type"] ?? "", settings.body),
    declaredTools: declaredTools(settings.body),
    model: settings.model,
    placeholders,
    replyPath: replyPath === undefined ? undefined : parsePath(replyPath, "reply-path"),
    idPlace: conversationPath === undefined ? undefined : parseIdPlace(conversationPath),
    issuesId: conversationPath !== undefined || dialect?.linkIn !== undefined,
    sendsHistory: placeholders.has("messages") || (dialect !== undefined && !hasThread),
    sendsId: placeholders.has("conversationId") || dialect?.stateful === true,
  };
  const faults = [...faultsOf(setup, settings)];
  if (faults.length > 0) throw new UsageError(faults);
  return setup;
}
