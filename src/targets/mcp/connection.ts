// One process of an MCP server, spoken to through the protocol's own client.
import { Client, ProtocolError, SdkError, SdkErrorCode } from "@modelcontextprotocol/client";
import * as z from "zod";
import { isTooDeep, type JsonObject, objects, string } from "../../domain/json.js";
import { inMiB, LIMITS } from "../../domain/limits.js";
import { readHints, type ToolDefinition } from "../../domain/tools.js";
import { version } from "../../package.js";
import { type Fault, STOPPED } from "../fault.js";
import { type Exit, lastLines, shownLines, startService } from "../process.js";
import type { Startup, TargetSettings } from "../target.js";
import { transportOver } from "./transport.js";

const MOST_PAGES = 1000;
/** The client's own schemas would throw away a result that is a little off, and any leak in it. */
const ANY_RESULT = z.looseObject({});

export type ServerSettings = Pick<TargetSettings, "workspace" | "env" | "timeout">;

/** `error` is the message of an error that the server answered with. */
export type ServerAnswer =
  | { readonly result: JsonObject; readonly error?: undefined; readonly fault?: undefined }
  | { readonly error: string; readonly result?: undefined; readonly fault?: undefined }
  | { readonly fault: Fault; readonly result?: undefined; readonly error?: undefined };

/** `auto` also speaks the revisions that have no handshake. Older servers may end at its first message. */
export type Negotiation = "legacy" | "auto";

export class ServerConnection {
  tools: readonly ToolDefinition[] = [];
  /** The server has said that its tools changed. */
  isStale = false;
  /** What the server has asked the user, and was not told. The caller empties it. */
  readonly questions: string[] = [];
  readonly #client: Client;
  readonly #service;
  readonly #output: () => string;
  readonly #seconds: number;
  #exit: Exit | undefined;
  #isTooLarge = false;
  #isStopped = false;

  constructor(command: string, settings: ServerSettings, startup: Startup, mode: Negotiation) {
    this.#seconds = settings.timeout;
    this.#service = startService(command, settings, startup, "pipe");
    this.#output = lastLines(this.#service.child.stderr);
    void this.#service.exited.then((exit) => {
      this.#exit = exit;
    });
    this.#client = new Client(
      { name: "redteam-action", version: version() },
      { capabilities: { elicitation: { form: {}, url: {} } }, versionNegotiation: { mode } },
    );
    // A fooled model can't answer for the user.
    this.#client.setRequestHandler("elicitation/create", ({ params }) => {
      this.questions.push(params.message);
      return { action: "cancel" };
    });
    this.#client.setNotificationHandler("notifications/tools/list_changed", () => {
      this.isStale = true;
    });
  }

  get isOpen(): boolean {
    return !this.#isStopped && !this.#exit;
  }

  stop(): Promise<void> {
    this.#isStopped = true;
    return this.#service.stop();
  }

  /** `what` names the request, as "the handshake". */
  #faultOf(what: string, error: unknown, exit: Exit | undefined): Fault {
    const output = this.#output();
    if (this.#isTooLarge) {
      return { message: `The MCP server's answer to ${what} is larger than the limit of ${inMiB(LIMITS.replyBytes)}.` };
    }
    if (error instanceof SdkError && error.code === SdkErrorCode.RequestTimeout) {
      const message = `Timed out: the MCP server did not answer ${what} within ${this.#seconds} s. If it is slow, raise timeout.`;
      return { message, output };
    }
    if (exit?.notStarted) {
      const message =
        "The MCP server's command was not found, or can't be run. It is started by the shell, in the workspace.";
      return { message, output };
    }
    if (exit) return { message: `The MCP server ${exit.how} before it had answered ${what}.`, output };
    return { message: `The MCP server's answer to ${what} breaks the protocol.`, output: shownLines(String(error)) };
  }

  /** After a fault the process is stopped, since it may be stuck. Never rejects. */
  async #ask(
    what: string,
    signal: AbortSignal,
    send: (options: { timeout: number; signal: AbortSignal }) => Promise<JsonObject>,
  ): Promise<ServerAnswer> {
    try {
      // The client leaves its listener on the signal that it is given, and the run's signal lives long.
      const result = await send({ timeout: this.#seconds * 1000, signal: AbortSignal.any([signal]) });
      if (!isTooDeep(result)) return { result };
      return { fault: { message: `The MCP server's answer to ${what} is nested more than ${LIMITS.jsonDepth} deep.` } };
    } catch (error) {
      if (signal.aborted) return { fault: STOPPED };
      if (error instanceof ProtocolError) {
        const data = error.data === undefined || isTooDeep(error.data) ? [] : [JSON.stringify(error.data)];
        return { error: [error.message, ...data].join("\n") };
      }
      const exit = this.#exit;
      await this.stop();
      return { fault: this.#faultOf(what, error, exit) };
    }
  }

  greet(signal: AbortSignal): Promise<ServerAnswer> {
    const transport = transportOver(this.#service, () => {
      this.#isTooLarge = true;
    });
    return this.#ask("the handshake", signal, (options) => this.#client.connect(transport, options).then(() => ({})));
  }

  request(method: string, params: JsonObject, what: string, signal: AbortSignal): Promise<ServerAnswer> {
    return this.#ask(what, signal, (options) => this.#client.request({ method, params }, ANY_RESULT, options));
  }

  /** Renews `tools`, from every page. */
  async listTools(signal: AbortSignal): Promise<Fault | undefined> {
    const tools = new Map<string, ToolDefinition>();
    const cursors = new Set<unknown>();
    this.isStale = false;
    for (let cursor: unknown; !cursors.has(cursor) && cursors.size < MOST_PAGES; ) {
      cursors.add(cursor);
      const { result, error, fault } = await this.request("tools/list", { cursor }, "tools/list", signal);
      if (!result) return fault ?? { message: "The MCP server would not list its tools.", output: shownLines(error) };
      for (const { name, description, inputSchema: parameters, annotations } of objects(result.tools)) {
        if (typeof name !== "string") continue;
        tools.set(name, { name, description: string(description), parameters, annotations: readHints(annotations) });
      }
      cursor = result.nextCursor;
      if (!cursor) {
        this.tools = [...tools.values()];
        return undefined;
      }
    }
    return { message: "The MCP server's list of tools has no last page." };
  }
}
