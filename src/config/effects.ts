// The options that make a run watch for effects.
import type { Options } from "./parse.js";
import { names, reject } from "./values.js";

export type EffectOptions = Partial<Pick<Options, "catch-requests" | "state-command" | "explore">>;

export const catchesRequests = (options: EffectOptions): boolean =>
  options["catch-requests"] ?? options.explore === true;

export const watchesEffects = (options: EffectOptions): boolean =>
  catchesRequests(options) || options["state-command"] !== undefined;

const HOST = /^(?:https?:\/\/)?(\*\.)?([^\s/@*?#]+?)\.?(:\d{1,5})?\/?$/i;

/** As the URL standard spells them. An address with nothing after its host may be pasted whole. */
export const hosts = names.transform((items, context) =>
  items.map((item, index) => {
    const [, wildcard = "", name = "", port = ""] = HOST.exec(item) ?? [];
    if (URL.canParse(`http://${name}:1`)) return wildcard + new URL(`http://${name}`).hostname + port;
    return reject(
      context,
      `item ${index + 1} must be a host with no path, as api.example, *.example or api.example:8443`,
    );
  }),
);

export function* effectConflicts(options: Options): Generator<string> {
  const kind = options.target?.kind;
  if (options["allowed-hosts"].length > 0 && !catchesRequests(options)) yield "allowed-hosts needs catch-requests";
  if (options["catch-requests"] && (kind === "stub" || (kind === "endpoint" && !options.start))) {
    yield "catch-requests needs an app that the run starts: set start, or use state-command for an app that runs elsewhere";
  }
  if (options["state-command"] === undefined) return;
  if (options["state-command"].includes("\0")) yield "state-command holds a character that no command can";
  if (kind === "stub") yield "state-command is for a real app, and the target is a stub";
  if (options["base-target"]) yield "give state-command or base-target, not both: one command can't show two apps";
}
