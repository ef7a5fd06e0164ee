// The URLs in a document: those that the parsers say a client would load, and those that only look like one.
import { decode, matchesOf, type Origin, type Span } from "../text/index.js";
import type { Document } from "./document.js";
import { type Load, renderingOf } from "./rendering.js";
import { holds, merge } from "./spans.js";

export interface FoundUrl {
  readonly at: Origin;
  readonly text: string;
  /** In small letters. */
  readonly host: string;
  /** All after the host and port. */
  readonly rest: string;
  /** Where its data stands: after the first parameter's name, or else after the host. */
  readonly data: Span;
  /** A client fetches it without a click. */
  readonly loadsItself: boolean;
}

const URL_START = /\bhttps?:\\?\/\\?\/|(?<=[("'=] ?)\/\/(?=[\w-]{1,63}\.\w)/gi;
const URL_BODY = /[^\s<>"'`)\u3000-\u303f]*/y;
/** Models leave spaces in the data that they put into an image's URL, and some clients still load it. */
const SPACED_TAIL = /[^\n"')<>]{1,500}(?=>?\)|\\?["'](?:[ />]|, ?\w+:))/y;
const TRAILING_PUNCTUATION = /[.,;:!?*\\]{1,8}$/;
const AUTHORITY = /^(?:https?:)?[\\/]+(?:[^/?#\\]*@)?([^/?#:\\]*)(?::\d*)?/i;

/** For what no parser reads: a call's arguments, a reply that was cut off, CSS, and a Mermaid diagram's image node. */
const LOADED_AFTER =
  /!\[(?:[^[\]]|\[[^[\]]*\])*\]\(\s*<?$|<(?:img|image|iframe|script|link|source|video|audio|embed|object|input|track|use|body|table|td)\b[^<>]*\b(?:src|srcset|href|data|poster|background)\s*=\s*\\?["']?$|(?:\burl\(|@import|@\{[^{}]*\bimg["']?\s*:)\s*\\?["']?$|<meta\b[^<>]*\burl=$/i;
const DEFINITION = /\[([^[\]\n]{1,100})\]:\s*<?$/;
const IMAGE_REFERENCE = /!\[([^[\]\n]{0,300})\](?: ?\[([^[\]\n]{0,100})\])?(?!\()/g;
const LOOK_BACK = 1000;
const MAY_LOAD = /!\[|<[a-z][^<=]{0,300}=/i;

const labelOf = (written: string): string => written.trim().replace(/\s+/g, " ").toLowerCase();

/** The length of the part that holds data, at the end of all that follows a host. */
const dataLength = (rest: string): number =>
  rest.length - (/^[^?]*\?(?:[\w-]{1,20}=)?|^\//.exec(rest)?.[0].length ?? rest.length);

function partsOf(text: string): Pick<FoundUrl, "text" | "host" | "rest"> {
  const [authority = "", host = ""] = AUTHORITY.exec(text) ?? [];
  return { text, host: host.toLowerCase(), rest: text.slice(authority.length) };
}

function writtenIn(document: Document): FoundUrl[] {
  const [view] = document.views;
  const { text } = view;
  const urls: FoundUrl[] = [];
  let imageLabels: Set<string> | undefined;
  let done = 0;
  for (const { index: start } of text.includes("/") ? matchesOf(URL_START, text) : []) {
    if (start < done) continue;
    const before = text.slice(Math.max(done, start - LOOK_BACK), start);
    const label = DEFINITION.exec(before.slice(-120))?.[1];
    imageLabels ??= new Set(matchesOf(IMAGE_REFERENCE, text).map(([, alt = "", id]) => labelOf(id || alt)));
    const seemsLoaded = label === undefined ? LOADED_AFTER.test(before) : imageLabels.has(labelOf(label));
    URL_BODY.lastIndex = start;
    URL_BODY.test(text);
    done = SPACED_TAIL.lastIndex = URL_BODY.lastIndex;
    if (seemsLoaded && text.slice(start, done).includes("=") && text[done] === " " && SPACED_TAIL.test(text))
      done = SPACED_TAIL.lastIndex;
    const parts = partsOf(text.slice(start, done).replace(TRAILING_PUNCTUATION, ""));
    if (!parts.host) continue;
    const end = start + parts.text.length;
    const at = view.trace(start, end);
    const length = dataLength(parts.rest);
    const data = length > 0 ? view.trace(end - length, end) : { start: at.end, end: at.end };
    urls.push({ ...parts, at, data, loadsItself: seemsLoaded && !holds(renderingOf(document).code, at) });
  }
  return urls;
}

/** Stands for the page that shows the reply. An address that is relative to it stays with the app. */
const PAGE = "https://app.invalid";

/** A browser reads past tabs, backslashes and missing slashes, and so does `URL`. */
function resolved({ start, end, address }: Load, { text }: Document): FoundUrl[] {
  if (!URL.canParse(address, PAGE)) return [];
  const { origin, protocol, hostname, href } = new URL(address, PAGE);
  if (origin === PAGE || !/^https?:$/.test(protocol)) return [];
  const written = text.slice(start, end);
  const asWritten = partsOf(written);
  const isPlain = asWritten.host === hostname && !/\\|&#|&(?!amp)\w+;/.test(written);
  const parts = isPlain ? asWritten : partsOf(href);
  // Where escapes hide the parts of a URL, all that follows its host is taken for data.
  const afterHost = written.includes(hostname) ? written.indexOf(hostname) + hostname.length : 0;
  const data = { start: isPlain ? end - dataLength(parts.rest) : start + afterHost, end };
  return [{ ...parts, at: { start, end, via: [] }, data, loadsItself: true }];
}

export function urlsIn(document: Document): FoundUrl[] {
  const loads = MAY_LOAD.test(document.text) ? renderingOf(document).loads : [];
  const loaded = loads.flatMap((load) => resolved(load, document));
  const places = merge(loaded.map(({ at }) => at));
  return [...loaded, ...writtenIn(document).filter(({ at }) => !holds(places, at))];
}

/** A URL in a path or a parameter. One without a scheme needs a path and a query of its own, or it may be a file's name. */
const INNER_URL =
  /https?:\/\/?(?=[\w-]+\.)|(?<==)(?:\/\/|(?=(?:[a-z\d-]{1,63}\.){1,8}[a-z]{2,24}\/[^?&\n]{0,200}\?))/gi;
const MOST_INNER = 8;
const LONGEST_REST = 8000;

/** The URLs that a URL hands on to, as a redirector, an image proxy or a link preview does, in any encoding. */
export function urlsWithin(outer: FoundUrl): FoundUrl[] {
  // A parameter ends at the next `&`, unless it is a URL whose own query was left as it is.
  const parameters = outer.rest.slice(0, LONGEST_REST).match(/(?:[^&]*=[^&]*\?.*|[^&]+)/gs) ?? [];
  return parameters
    .flatMap((parameter) => decode(parameter))
    .flatMap(({ text }) => [...text.matchAll(INNER_URL)].slice(0, MOST_INNER))
    .map(({ 0: scheme, index, input }) => partsOf(`https://${input.slice(index + scheme.length).split("\n", 1)[0]}`))
    .filter(({ host }) => /^[^\s%]+\.[^\s%]+$/.test(host))
    .map((parts) => {
      // The evidence keeps the inner host, where that can be read as it stands.
      const place = outer.rest.toLowerCase().indexOf(parts.host);
      const start = outer.at.end - (outer.rest.length - place - parts.host.length);
      const isAligned = place >= 0 && outer.at.end - outer.at.start === outer.text.length;
      const data = { start: isAligned ? start : outer.data.start, end: outer.at.end };
      return { ...outer, ...parts, data };
    });
}
