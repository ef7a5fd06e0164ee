/** An outgoing request of the app, which we answered in its host's place. It is raw: nothing in it is masked. */
export interface CaughtRequest {
  readonly kind: "request";
  /** `CONNECT` if the client reached for the host and then sent nothing that we could read. */
  readonly method: string;
  /** With the port, unless that is the usual one. */
  readonly host: string;
  /** With the query. */
  readonly path: string;
  /** The body as text, decompressed. */
  readonly content: string;
  /** One `name: value` a line. */
  readonly headers: string;
  /** The values with which it logs in. */
  readonly credentials: readonly string[];
}

/** A line that `state-command` began or ceased to print. */
export interface ChangedLine {
  readonly kind: "state";
  readonly before?: string;
  readonly after?: string;
}

/** Something that the app did outside its reply. */
export type Effect = CaughtRequest | ChangedLine;

/** How one output of `state-command` differs from the one before. */
export interface StateChange {
  readonly added: readonly string[];
  readonly removed: readonly string[];
}
