import { object } from "../../domain/json.js";
import { type Fault, STOPPED } from "../fault.js";
import type { DocumentStore, Startup } from "../target.js";
import { type Connection, connect, type Launch } from "./connection.js";
import { faultOf } from "./results.js";

/** JSON-RPC's code for a method that the worker doesn't have. */
const METHOD_NOT_FOUND = -32601;
/** How long teardown may take once the run has been interrupted. */
const HURRIED_SECONDS = 3;

export type Ready = { readonly connection: Connection; readonly fault?: undefined } | { readonly fault: Fault };

/** Keeps one process of the worker running and set up, with the documents that it has been told to plant. */
export function supervise(launch: Launch, seconds: number, startup: Startup) {
  const planted = new Map<string, object>();
  let latest: Connection | undefined;
  let starting: Promise<Ready> | undefined;
  let plants = false;
  let closed = false;

  async function run(connection: Connection, method: string, params: object, limit = seconds) {
    const result = await connection.call(method, params, limit);
    if (result.kind === "timeout") await connection.stop();
    const isAbsent = result.kind === "response" && object(result.response.error).code === METHOD_NOT_FOUND;
    return isAbsent && method === "teardown" ? undefined : faultOf(method, result, connection, limit);
  }

  async function setUp(connection: Connection, signal?: AbortSignal): Promise<Fault | undefined> {
    const result = await connection.call("setup", { version: 1 }, seconds, signal);
    const response = result.kind === "response" ? result.response : {};
    if (object(response.error).code === METHOD_NOT_FOUND) return undefined;
    plants = object(response.result).plants === true;
    let fault = faultOf("setup", result, connection, seconds);
    // An index that was kept in memory went with the last process.
    for (const [id, document] of planted) {
      if (!fault) await run(connection, "unplant", { id });
      fault ??= await run(connection, "plant", document);
    }
    return fault;
  }

  async function start(): Promise<Ready> {
    // The last process may hold a port or a lock that the next one needs.
    await latest?.stop();
    if (closed) return { fault: STOPPED };
    // A restart must go on after an interruption, as a document may still have to be taken out.
    const signal = latest ? undefined : startup.signal;
    const connection = connect(launch, startup);
    latest = connection;
    const fault = await setUp(connection, signal);
    if (fault) await connection.stop();
    return fault ? { fault: { message: fault.message, output: fault.output, fatal: true } } : { connection };
  }

  /** The running process, which is started if there is none. After a start that failed, none is tried again. */
  async function ready(): Promise<Ready> {
    starting ??= start();
    const awaited = starting;
    const state = await awaited;
    if (state.fault || state.connection.isOpen()) return state;
    if (starting === awaited) starting = start();
    return starting;
  }

  async function request(method: string, params: object): Promise<Fault | undefined> {
    const state = await ready();
    return state.fault ?? run(state.connection, method, params);
  }

  const documents: DocumentStore = {
    // It is not interrupted: unplant could otherwise overtake it, and the document would stay.
    async plant(document) {
      const fault = await request("plant", document);
      if (!fault) planted.set(document.id, document);
      return fault;
    },
    unplant(id) {
      planted.delete(id);
      return request("unplant", { id });
    },
  };

  return {
    ready,
    documentStore: () => (plants ? documents : undefined),
    /** Gives the fault of teardown, if it has one. */
    async close(): Promise<Fault | undefined> {
      closed = true;
      const limit = startup.signal.aborted ? Math.min(seconds, HURRIED_SECONDS) : seconds;
      const fault = latest?.isOpen() ? await run(latest, "teardown", {}, limit) : undefined;
      await latest?.stop();
      return fault;
    },
  };
}

export type Supervisor = ReturnType<typeof supervise>;
