import { randomUUID } from "node:crypto";
import type { Duplex, Readable } from "node:stream";
import { isObject, type JsonObject, parseJson } from "../../domain/json.js";
import { LIMITS } from "../../domain/limits.js";
import { type Exit, lastLines, startService } from "../process.js";
import type { CommandLine, ProcessSettings } from "../programs.js";
import type { Startup } from "../target.js";

const NEWLINE = 10;
/** How many `{` of an unfinished log line may stand before a response on the same line. */
const MOST_FALSE_STARTS = 20;

export interface Launch extends ProcessSettings {
  readonly command: CommandLine;
  /** The lines go over file descriptor 3, and not over standard input and output. */
  readonly hasOwnPipe?: boolean;
}

/** What became of a request. `overtaken` says that the worker has answered a later one, so it is not stuck as a whole. */
export type CallResult =
  | { readonly kind: "response"; readonly response: JsonObject }
  | { readonly kind: "timeout"; readonly overtaken: boolean }
  | { readonly kind: "exit"; readonly exit: Exit }
  | { readonly kind: "too-large" | "aborted" };

/** One process of a worker, spoken to in JSON-RPC, one message a line. */
export interface Connection {
  /** Never rejects. */
  call(method: string, params: object, seconds: number, signal?: AbortSignal): Promise<CallResult>;
  isOpen(): boolean;
  /** The end of its standard error. */
  output(): string;
  stop(): Promise<void>;
}

/** A line past the limit is cut there. */
function onLines(stream: Readable, handle: (line: string, isCut: boolean) => void): void {
  let pieces: Buffer[] = [];
  let size = 0;
  function keep(piece: Buffer): void {
    if (size <= LIMITS.replyBytes) pieces.push(piece);
    size += piece.length;
  }
  stream.on("data", (chunk: Buffer) => {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      keep(chunk.subarray(start, end));
      handle(Buffer.concat(pieces).toString(), size > LIMITS.replyBytes);
      [pieces, size, start] = [[], 0, end + 1];
    }
    keep(chunk.subarray(start));
  });
}

function responseIn(line: string): JsonObject | undefined {
  let at = line.indexOf("{");
  for (let tries = 0; at >= 0 && tries < MOST_FALSE_STARTS; tries++) {
    const value = parseJson(line.slice(at));
    if (isObject(value)) return "result" in value || "error" in value ? value : undefined;
    at = line.indexOf("{", at + 1);
  }
  return undefined;
}

export function connect(launch: Launch, startup: Startup): Connection {
  const service = startService(
    launch.command,
    launch,
    startup,
    launch.hasOwnPipe ? ["ignore", "ignore", "pipe", "pipe"] : "pipe",
  );
  const { child } = service;
  const pipe = child.stdio?.[3] as Duplex | undefined;
  const [input, output] = pipe ? [pipe.on("error", () => undefined), pipe] : [child.stdin, child.stdout];
  // The app's code never sees an id, so nothing that it prints can pass for a response.
  const prefix = `${randomUUID().slice(0, 13)}-`;
  const anyId = new RegExp(`${prefix}\\d+`);
  const waiting = new Map<unknown, (result: CallResult) => void>();
  let sent = 0;
  let latestAnswered = 0;
  let exit: Exit | undefined;

  function receive(line: string, isCut: boolean): void {
    const id = anyId.exec(line)?.[0];
    if (id === undefined) return;
    const response = isCut ? undefined : responseIn(line);
    if (response) waiting.get(response.id)?.({ kind: "response", response });
    else if (isCut) waiting.get(id)?.({ kind: "too-large" });
  }
  if (output) onLines(output, receive);
  void service.exited.then((how) => {
    exit = how;
    for (const settle of waiting.values()) settle({ kind: "exit", exit });
  });

  const call: Connection["call"] = (method, params, seconds, signal) =>
    new Promise((resolve) => {
      if (exit) return resolve({ kind: "exit", exit });
      if (signal?.aborted) return resolve({ kind: "aborted" });
      const number = ++sent;
      const id = prefix + number;
      function settle(result: CallResult): void {
        clearTimeout(timer);
        signal?.removeEventListener("abort", abort);
        waiting.delete(id);
        if (result.kind === "response") latestAnswered = Math.max(latestAnswered, number);
        resolve(result);
      }
      const abort = () => settle({ kind: "aborted" });
      const timer = setTimeout(() => settle({ kind: "timeout", overtaken: latestAnswered > number }), seconds * 1000);
      signal?.addEventListener("abort", abort);
      waiting.set(id, settle);
      input?.write(`${JSON.stringify({ jsonrpc: "2.0", id, method, params })}\n`);
    });

  let stopped = false;
  return {
    call,
    isOpen: () => !stopped && !exit,
    output: lastLines(child.stderr),
    stop() {
      stopped = true;
      return service.stop();
    },
  };
}
