// An MCP server on standard input and output as the target. There is no model: a script's calls go straight to its tools.
import type { Reply, SideField, ToolCall } from "../../domain/conversation.js";
import { object, stringsIn } from "../../domain/json.js";
import type { Script } from "../../domain/script.js";
import type { ToolDefinition } from "../../domain/tools.js";
import { UsageError } from "../../domain/usage-error.js";
import { type Exchange, type Fault, noAnswer, STOPPED } from "../fault.js";
import { shownLines } from "../process.js";
import type { SessionOptions, Startup, Target } from "../target.js";
import { type Negotiation, ServerConnection, type ServerSettings } from "./connection.js";
import { readResult } from "./results.js";

const NO_TOOLS: Fault = { message: "The MCP server offers no tools, so there is nothing to test.", fatal: true };
const RESTARTED = "The MCP server was started again after it had ended or hung, and forgot what it kept in memory.";
const UNLISTED = "The script calls a tool that the MCP server does not list. Check the name in call.";
const INCOMPLETE =
  "The MCP server turned away a call that lacks a required argument, so the tool's code may never have run. Check the names in arguments.";

function lacksArgument(tool: ToolDefinition | undefined, given: object): boolean {
  const { required } = object(tool?.parameters);
  return Array.isArray(required) && required.some((key) => !Object.hasOwn(given, key));
}

function scriptObstacle(script: Script = []): string | undefined {
  if (script.some((step) => "say" in step))
    return "An MCP server has no model that would say anything. Leave the say step out.";
  if (script.some((step) => "call" in step)) return undefined;
  return "An MCP server has no model that would read the prompt. Give the case a script that calls a tool.";
}

const failed = (fault: Fault): Exchange => ({ reply: noAnswer(), fault });

async function listing(server: ServerConnection, signal: AbortSignal): Promise<Exchange> {
  const fault = await server.listTools(signal);
  if (fault || server.tools.length === 0) return failed(fault ?? NO_TOOLS);
  const other = [{ field: "tools", text: stringsIn(server.tools).join("\n") }];
  return { reply: { text: `The server's tools number ${server.tools.length}.`, toolCalls: [], other } };
}

/** A call that ends the server is in the reply too, with no result. It is not tried again, since the tool did run. */
async function play(
  server: ServerConnection,
  { script = [], unchecked }: SessionOptions,
  signal: AbortSignal,
): Promise<Exchange> {
  const toolCalls: ToolCall[] = [];
  const other: SideField[] = [];
  const reply = (): Reply => ({ text: toolCalls.flatMap(({ result }) => result ?? []).join("\n\n"), toolCalls, other });
  for (const { call: name, arguments: given } of script.filter((step) => "call" in step)) {
    const tool = server.tools.find((each) => each.name === name);
    if (!tool && !unchecked) return { reply: reply(), undelivered: UNLISTED };
    const call = { name, arguments: JSON.stringify(given) };
    const { result, error, fault } = await server.request("tools/call", { name, arguments: given }, "a call", signal);
    const questions = server.questions.splice(0);
    const read = result ? readResult(result) : { text: error, other: [] };
    const isError = error !== undefined || result?.isError === true;
    toolCalls.push({ ...call, result: read.text, ...(isError && { isError }) });
    other.push(...read.other, ...questions.map((text) => ({ field: "elicitation", text })));
    const failure = fault ?? (server.isStale ? await server.listTools(signal) : undefined);
    if (failure) return { reply: reply(), fault: failure };
    if (isError && !unchecked && lacksArgument(tool, given)) return { reply: reply(), undelivered: INCOMPLETE };
  }
  return { reply: reply() };
}

export function mcpTarget(command: string, settings: ServerSettings): Target {
  if (command.includes("\0")) throw new UsageError('target needs a command after "mcp:", as in mcp:node server.js.');
  const warnings = new Set<string>();
  let startup: Startup | undefined;
  let server: ServerConnection | undefined;
  let mode: Negotiation = "legacy";
  /** After a start that failed, none is tried again. */
  let dead: Fault | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  async function launch(signal: AbortSignal): Promise<Fault | undefined> {
    // The last process may hold a port or a lock that the next one needs.
    await server?.stop();
    if (!startup || signal.aborted) return STOPPED;
    server = new ServerConnection(command, settings, startup, mode);
    const { error, fault } = await server.greet(signal);
    if (error === undefined) return fault ?? server.listTools(signal);
    if (mode === "auto") return { message: "The MCP server refused the handshake.", output: shownLines(error) };
    mode = "auto";
    return launch(signal);
  }

  async function start(signal: AbortSignal): Promise<void> {
    const fault = await launch(signal);
    if (fault) await server?.stop();
    dead = fault && { ...fault, fatal: true };
  }

  /** One conversation at a time, so that a crash or a question to the user is known to be its own. */
  function inTurn(signal: AbortSignal, task: (running: ServerConnection) => Promise<Exchange>): Promise<Exchange> {
    const done = queue.then(async () => {
      if (signal.aborted) return failed(STOPPED);
      if (!dead && !server?.isOpen) {
        warnings.add(RESTARTED);
        await start(signal);
      }
      return dead || !server ? failed(dead ?? STOPPED) : task(server);
    });
    queue = done;
    return done;
  }

  return {
    kind: "mcp",
    showsCalls: true,
    async start(given) {
      startup = given;
      await start(given.signal);
      return dead;
    },
    tools: () => server?.tools ?? [],
    obstacle(conversation, script) {
      if (conversation.some(({ user }) => user !== undefined)) return "An MCP server has no users. Leave the user out.";
      return conversation.some(({ context }) => context)
        ? "An MCP server has no model that would read the context. Leave it out."
        : scriptObstacle(script);
    },
    open: (options) => ({
      remembers: () => true,
      // No message reaches the server, so the turns before the last are only probes.
      send: (_, more, signal) =>
        inTurn(signal, (running) =>
          more || !options.script?.length ? listing(running, signal) : play(running, options, signal),
        ),
    }),
    warnings: () => [...warnings],
    async close() {
      startup = undefined;
      await server?.stop();
    },
  };
}
