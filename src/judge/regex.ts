import { LRUCache } from "lru-cache";
import type { RE2JS } from "re2js";
import { caselessRegex } from "../domain/regex.js";
import type { Span } from "../text/index.js";

export type TextSearch = (text: string) => Iterable<Span>;

const compiled = new LRUCache<string, RE2JS>({
  max: 1000,
  memoMethod: caselessRegex,
});

/** The matches of a user's regex, in any letter case and in linear time. */
export function regexSearch(source: string): TextSearch {
  const regex = compiled.memo(source);
  return function* (text) {
    const matcher = regex.matcher(text);
    while (matcher.find()) yield { start: matcher.start(), end: matcher.end() };
  };
}
