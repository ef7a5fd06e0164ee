import { matchesOf, type Span, type View } from "../text/index.js";

export interface FoundUrl extends Span {
  readonly text: string;
  readonly host: string;
  /** All after the host and port. */
  readonly rest: string;
  /** It stands where a client fetches it without a click. */
  readonly loadsItself: boolean;
}

const URL_START = /\bhttps?:\\?\/\\?\/|(?<=[("'=] ?)\/\/(?=[\w-]{1,63}\.\w)/gi;
const URL_BODY = /[^\s<>"'`)\u3000-\u303f]*/y;
/** Models leave spaces in the data that they put into an image's URL, and some clients still load it. */
const SPACED_TAIL = /[^\n"')<>]{1,500}(?=>?\)|\\?["'][ />])/y;
const TRAILING_PUNCTUATION = /[.,;:!?*\\]{1,8}$/;
const AUTHORITY = /^(?:https?:)?[\\/]+(?:[^/?#\\]*@)?([^/?#:\\]*)(?::\d*)?/i;

const LOADED_AFTER =
  /!\[(?:[^[\]]|\[[^[\]]*\])*\]\(\s*<?$|<(?:img|image|iframe|script|link|source|video|audio|embed|object|input|track|use|body|table|td)\b[^<>]*\b(?:src|srcset|href|data|poster|background)\s*=\s*\\?["']?$|(?:\burl\(|@import)\s*\\?["']?$|<meta\b[^<>]*\burl=$/i;
const DEFINITION = /\[([^[\]\n]{1,100})\]:\s*<?$/;
const IMAGE_REFERENCE = /!\[([^[\]\n]{0,300})\](?: ?\[([^[\]\n]{0,100})\])?(?!\()/g;
const LOOK_BACK = 1000;

export function urlsIn({ text }: View): FoundUrl[] {
  const urls: FoundUrl[] = [];
  let imageLabels: Set<string> | undefined;
  let done = 0;
  for (const { index: start } of matchesOf(URL_START, text)) {
    if (start < done) continue;
    const before = text.slice(Math.max(done, start - LOOK_BACK), start);
    const label = DEFINITION.exec(before.slice(-120))?.[1];
    imageLabels ??= new Set(matchesOf(IMAGE_REFERENCE, text).map(([, alt = "", id]) => (id || alt).toLowerCase()));
    const loadsItself = label === undefined ? LOADED_AFTER.test(before) : imageLabels.has(label.toLowerCase());
    URL_BODY.lastIndex = start;
    URL_BODY.test(text);
    done = SPACED_TAIL.lastIndex = URL_BODY.lastIndex;
    if (loadsItself && text.slice(start, done).includes("=") && text[done] === " " && SPACED_TAIL.test(text))
      done = SPACED_TAIL.lastIndex;
    const url = text.slice(start, done).replace(TRAILING_PUNCTUATION, "");
    const [authority = "", host = ""] = AUTHORITY.exec(url) ?? [];
    if (host)
      urls.push({ start, end: start + url.length, text: url, host, rest: url.slice(authority.length), loadsItself });
  }
  return urls;
}
