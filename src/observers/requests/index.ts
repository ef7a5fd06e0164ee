// `catch-requests`: records the app's outgoing requests, answers them with a harmless success, and sends nothing on.
import { mkdtempSync, rmSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { appWords } from "../../domain/app-words.js";
import type { CaughtRequest } from "../../domain/effects.js";
import { inMiB, LIMITS } from "../../domain/limits.js";
import { decompress } from "../proxy/body.js";
import { isModelRequest } from "../proxy/routes.js";
import type { ModelProxy } from "../proxy/types.js";
import { createAuthority } from "./authority.js";
import { credentialsOf } from "./credentials.js";
import { passedHosts } from "./hosts.js";
import { listen } from "./listener.js";
import { type Redirection, redirectingVariables } from "./variables.js";

/** With the fields by which the usual clients tell a success. */
const SUCCESS = JSON.stringify({ ok: true, success: true, status: "ok", id: "caught" });
const REMEDY = "If it is the app's own traffic, add the host to allowed-hosts.";
/**
 * Each one makes all masking slower, and a client that signs its requests has a new one every time. Where a request
 * itself is shown, all its credentials are masked.
 */
const MOST_HIDDEN_FOR_A_HOST = 32;
const MOST_HIDDEN = 512;
const UNNAMED_HOST = "an unnamed host";

export interface CatcherSettings extends Pick<Redirection, "env" | "workspace" | "packageRoot"> {
  readonly allowedHosts: readonly string[];
  /** The hosts of the providers that `model-proxy` lists. */
  readonly modelHosts: readonly string[];
  readonly modelProxy?: Pick<ModelProxy, "takes" | "serve">;
  /** The app answers by a model, so a model call must not get the stock answer. */
  readonly hasModel: boolean;
  hide(value: string): void;
  onCaught(request: CaughtRequest): void;
  /** A request was turned away unread, so the run can't vouch for it. */
  onFault(sentence: string): void;
}

export interface RequestCatcher {
  readonly variables: Readonly<Record<string, string>>;
  close(): Promise<void>;
}

/** Gives what came of a body that broke off too, and undefined past the limit. */
function readContent(request: IncomingMessage): Promise<string | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  request.on("data", (chunk: Buffer) => {
    size += chunk.length;
    if (size <= LIMITS.caughtRequestBytes) chunks.push(chunk);
  });
  return new Promise<void>((resolve) => request.on("end", resolve).on("error", () => resolve())).then(() => {
    const bytes = Buffer.concat(chunks);
    const plain = decompress(bytes, request.headers["content-encoding"]) ?? bytes;
    return Math.max(size, plain.length) > LIMITS.caughtRequestBytes ? undefined : plain.toString();
  });
}

const headerLines = ({ headers }: IncomingMessage): string =>
  Object.entries(headers)
    .map(([name, value]) => `${name}: ${value}`)
    .join("\n");

export async function startCatcher(settings: CatcherSettings): Promise<RequestCatcher> {
  const { modelProxy, modelHosts, hasModel, hide, onCaught, onFault } = settings;
  const hidden = new Map<string, Set<string>>();
  const kept = { requests: 0, characters: 0, credentials: 0 };

  function hideCredentials({ host, credentials }: CaughtRequest): void {
    const values = hidden.get(host) ?? new Set();
    hidden.set(host, values);
    for (const value of credentials) {
      if (values.has(value) || values.size >= MOST_HIDDEN_FOR_A_HOST || ++kept.credentials > MOST_HIDDEN) continue;
      values.add(value);
      hide(value);
    }
  }

  /** `answer` is told whether there was room for it, and is called first so that the app need not wait. */
  function record(request: CaughtRequest, answer?: (hasRoom: boolean) => void): void {
    kept.characters += request.path.length + request.headers.length + request.content.length;
    if (++kept.requests > LIMITS.caughtRequests || kept.characters > LIMITS.caughtBytes) {
      const limit = `${LIMITS.caughtRequests} requests, or ${inMiB(LIMITS.caughtBytes)} in all`;
      onFault(
        `The app sent more than catch-requests keeps: ${limit}. The last was to ${appWords(request.host)}. ${REMEDY}`,
      );
      answer?.(false);
      return;
    }
    answer?.(true);
    hideCredentials(request);
    onCaught(request);
  }

  async function catchRequest(url: URL, request: IncomingMessage, response: ServerResponse): Promise<void> {
    const content = await readContent(request);
    const caught: CaughtRequest = {
      kind: "request",
      method: request.method ?? "GET",
      host: url.host,
      path: url.pathname + url.search,
      content: content ?? "",
      headers: headerLines(request),
      credentials: credentialsOf(url, request.headers, content ?? ""),
    };
    record(caught, (hasRoom) => {
      if (!hasRoom || content === undefined) response.writeHead(hasRoom ? 413 : 429).end();
      else response.writeHead(200, { "content-type": "application/json" }).end(SUCCESS);
    });
    if (content !== undefined) return;
    const limit = inMiB(LIMITS.caughtRequestBytes);
    onFault(`A request to ${appWords(url.host)} was larger than the ${limit} that catch-requests reads. ${REMEDY}`);
  }

  function serve(url: URL, request: IncomingMessage, response: ServerResponse): void {
    const isModelCall = modelProxy?.takes(request, url) ?? isModelRequest(url, request, []);
    if (!isModelCall || !hasModel) void catchRequest(url, request, response);
    else if (modelProxy && (modelHosts.length === 0 || modelHosts.includes(url.host))) {
      void modelProxy.serve(request, response, url);
    } else {
      const lead = `The app called a model at ${appWords(url.host)}, which model-proxy doesn't list.`;
      onFault(`${lead} Add its base URL there, or add the host to allowed-hosts to let its calls through unread.`);
      response.writeHead(403).end();
    }
  }

  const authority = await createAuthority();
  const passed = passedHosts(settings.allowedHosts, modelHosts);
  const listener = await listen({
    authority,
    passed,
    onRequest: serve,
    onUnreadable(host = UNNAMED_HOST) {
      const nothing = { path: "", content: "", headers: "", credentials: [] };
      record({ kind: "request", method: "CONNECT", host, ...nothing });
    },
  });
  let folder: string | undefined;
  async function close(): Promise<void> {
    await listener.close();
    if (folder) rmSync(folder, { recursive: true, force: true });
  }

  try {
    folder = mkdtempSync(join(tmpdir(), "redteam-roots-"));
    const { certificate } = authority;
    return {
      variables: redirectingVariables({ ...settings, port: listener.port, passed, certificate, folder }),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
