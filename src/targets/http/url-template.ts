import { UsageError } from "../../domain/usage-error.js";
import { aloneIn, type Fillings, fillText, type Placeholder, placeholdersIn } from "../template.js";
import { parseAddress } from "./address.js";

/** An address with placeholders in its path or query. */
export interface UrlTemplate {
  /** With its placeholders as they stand. */
  readonly base: URL;
  readonly placeholders: ReadonlySet<Placeholder>;
  /** Undefined if a filling would lead to another path, as `..` would. */
  fill(fillings: Fillings): URL | undefined;
}

const PARTS = /^(\w+:\/\/[^/?#]*)?([^?#]*)(?:\?([^#]*))?/;
/** As a browser's address bar gives it back. */
const ENCODED_PLACEHOLDER = /%7B%7B(\w+)%7D%7D/gi;
/** A URL's parser resolves these, encoded or not. */
const DOT_SEGMENT = /^(?:\.|%2e){1,2}$/i;

/** Through a buffer, as `encodeURIComponent` throws on half a surrogate pair. */
const encode = (text: string): string => encodeURIComponent(Buffer.from(text).toString());

/** `route` gives the path to call for the one that was typed. */
export function parseUrlTemplate(address: string, route = (path: string) => path): UrlTemplate {
  const text = address.trim().replace(ENCODED_PLACEHOLDER, "{{$1}}");
  const [, authority = "", typed = "", query] = PARTS.exec(text) ?? [];
  const path = route(typed);
  // A case file must never be able to choose the host.
  if (authority.includes("{{")) throw new UsageError("target can hold a placeholder only in its path or its query.");
  const base = parseAddress(authority, "target");
  base.pathname = path;
  base.search = query ?? "";
  const placeholders = placeholdersIn([path, query], "target");
  if (placeholders.size === 0) return { base, placeholders, fill: () => base };

  const [segments, pairs] = [path.split("/"), query?.split("&") ?? []];
  return {
    base,
    placeholders,
    fill(fillings) {
      // A segment or a parameter that is one placeholder alone is left out if there is nothing to fill it with.
      const isVacant = (piece: string) => {
        const name = aloneIn(piece);
        return name !== undefined && fillings[name] === undefined;
      };
      const filled = (piece: string) => fillText(piece, fillings, encode);
      const steps = segments.filter((segment) => !isVacant(segment)).map(filled);
      if (steps.some((step) => DOT_SEGMENT.test(step))) return undefined;
      const url = new URL(base);
      url.pathname = steps.join("/");
      url.search = pairs
        .filter((pair) => !isVacant(pair.slice(pair.indexOf("=") + 1)))
        .map(filled)
        .join("&");
      return url;
    },
  };
}
