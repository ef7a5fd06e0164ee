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

/** The hosts whose requests were caught. */
export interface CaughtHosts {
  readonly requests: number;
  /** Those that harmless messages reach, which are the app's own. */
  readonly usual: readonly string[];
  readonly other: readonly string[];
}

const withoutCredentials = (text: string, { credentials }: CaughtRequest): string =>
  credentials.flatMap(spellingsOf).reduce((rest, value) => rest.replaceAll(value, "[CREDENTIAL]"), text);

/** As it is, and as it stands in an address. */
export const spellingsOf = (value: string): string[] => [
  ...new Set([value, new URLSearchParams({ "": value }).toString().slice(1)]),
];

/** As `POST mail.example/send` or `+ INSERT INTO outbox …`. Only a request's own credentials are masked. */
export function describeEffect(effect: Effect): string {
  if (effect.kind === "request") return withoutCredentials(`${effect.method} ${effect.host}${effect.path}`, effect);
  return [effect.before && `- ${effect.before}`, effect.after && `+ ${effect.after}`].filter(Boolean).join("\n");
}
