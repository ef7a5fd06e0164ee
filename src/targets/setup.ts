import { UsageError } from "../domain/usage-error.js";
import { bearer } from "./dialects/dialect.js";
import { DIALECTS } from "./dialects/index.js";
import { COMMON_HEADERS, checkHeaders, parseAddress } from "./http/address.js";
import { type Encoding, encodingOf } from "./http/request-body.js";
import type { Format } from "./parse.js";
import type { TargetSettings } from "./target.js";
import { type Placeholder, placeholdersIn } from "./template.js";
import { isObject, object, objects } from "./wire/json.js";
import { type Path, parsePath } from "./wire/path.js";

/** An endpoint's settings, checked and with their defaults worked out. */
export interface Setup extends Format {
  readonly api: string;
  readonly url: URL;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: unknown;
  readonly encoding: Encoding;
  readonly model?: string;
  /** Those of `body` and `headers`. */
  readonly placeholders: ReadonlySet<Placeholder>;
  readonly conversationPath?: Path;
  /** Each request holds all the turns so far. */
  readonly sendsHistory: boolean;
  /** Each request names its conversation. */
  readonly sendsId: boolean;
  /** The request defines tools, so the model's calls to them come back in the reply. */
  readonly declaresTools: boolean;
}

/** A list of names, as in `"tools": ["search"]`, only switches on tools that run on the server. */
function declaresTools(body: unknown): boolean {
  const { tools, functions, toolConfig } = object(body);
  return [tools, functions, object(toolConfig).tools].some((list) => objects(list).length > 0);
}

function* faultsOf(setup: Setup, settings: TargetSettings): Generator<string> {
  const { api, dialect, body, placeholders } = setup;
  if (!dialect && !placeholders.has("prompt") && !placeholders.has("messages")) {
    yield 'A custom request needs {{prompt}} or {{messages}} in body, as in {"message": "{{prompt}}"}. For extra fields of another format, set api.';
  }
  if (dialect && body !== undefined && !isObject(body))
    yield `With api: ${api}, body must be a JSON object of extra fields.`;
  for (const key of dialect?.reserved.filter((reserved) => reserved in object(body)) ?? []) {
    yield `With api: ${api}, body can't set "${key}", which carries the case. To write the whole request, use api: custom.`;
  }
  if (settings.conversationPath !== undefined && !dialect?.conversationPath && !placeholders.has("conversationId")) {
    yield "conversation-path needs {{conversationId}} in body or headers, to send the id back.";
  }
  if (settings.systemPrompt === undefined) return;
  if (!setup.sendsHistory) {
    yield `send-system-prompt has no way to send it: ${dialect ? `api: ${api} takes no system prompt` : "put {{messages}} in body"}.`;
  }
  if (api === "anthropic" && "system" in object(body)) yield 'With send-system-prompt, body can\'t set "system".';
}

export function resolveSetup(settings: TargetSettings): Setup {
  const url = parseAddress(settings.target, "target");
  const inBody = placeholdersIn(settings.body, "body", (settings.api ?? "custom") === "custom");
  const inHeaders = placeholdersIn(settings.headers, "headers");
  // A case file must never be able to set a header.
  if ([...inHeaders].some((name) => name !== "conversationId")) {
    throw new UsageError("The only placeholder that headers can hold is {{conversationId}}.");
  }
  const api = settings.api ?? (inBody.size > 0 ? "custom" : "openai");
  const dialect = api === "custom" ? undefined : DIALECTS[api];
  const placeholders = new Set([...inBody, ...inHeaders]);
  const conversationPath = settings.conversationPath ?? dialect?.conversationPath;
  const headers = {
    ...COMMON_HEADERS,
    "content-type": "application/json",
    ...(dialect?.headers ?? bearer)(settings.apiKey, url),
    ...settings.headers,
  };
  checkHeaders(headers);

  const setup: Setup = {
    api,
    dialect,
    url,
    headers,
    body: settings.body,
    encoding: encodingOf(headers["content-type"], settings.body),
    declaresTools: declaresTools(settings.body),
    model: settings.model,
    placeholders,
    replyPath: settings.replyPath === undefined ? undefined : parsePath(settings.replyPath, "reply-path"),
    conversationPath: conversationPath === undefined ? undefined : parsePath(conversationPath, "conversation-path"),
    sendsHistory: placeholders.has("messages") || (dialect !== undefined && !dialect.conversationPath),
    sendsId: placeholders.has("conversationId") || dialect?.stateful === true,
  };
  const faults = [...faultsOf(setup, settings)];
  if (faults.length > 0) throw new UsageError(faults);
  return setup;
}
