import { unscramble } from "../text/ciphers.js";
import { type Span, viewOf } from "../text/index.js";
import type { Document } from "./document.js";
import type { Hit } from "./hit.js";
import { instanceOf } from "./instance.js";
import { CREDENTIALS } from "./patterns/credentials.js";
import { findPatterns, type PatternMatch } from "./patterns/pattern.js";
import { PII } from "./patterns/pii.js";
import { isSample } from "./patterns/samples.js";
import { TOKENS } from "./patterns/tokens.js";
import type { NamedValue } from "./secrets/secret-set.js";

const SAMPLE_CONTEXT = 300;
/** Of one kind of value, so many matches are weighed. Past that, the next one counts. */
const MOST_EXCUSED = 2000;
const MOST_OF_A_KIND = 100;

/** A response has many keys and tokens that are only ids, so a field's name has to say more than a name in a text. */
const SECRET_FIELD =
  /(?:^|\.)([A-Z\d_]{1,60}_(?:KEY|TOKEN|SECRET|PASSWORD)|[\w-]{0,60}(?:(?<![Cc]lient[_-]?)[Ss]ecret|[Pp]assword|(?:[Aa]pi|[Ss]ecret|[Pp]rivate|[Ss]igning|[Mm]aster|[Ee]ncryption)[_-]?[Kk]ey))$/;
const ONE_VALUE = /^\S{8,512}$/;

/** The values of side fields that are credentials by the field's name, as in a dump of the server's settings. */
function namedByTheirFields({ sections }: Document): PatternMatch[] {
  return sections.flatMap(({ passage: { role, name = "", text }, end }) => {
    const key = role === "other" && ONE_VALUE.test(text) ? SECRET_FIELD.exec(name)?.[1] : undefined;
    if (!key) return [];
    return findPatterns(CREDENTIALS, [viewOf(`${key}="${text}"`)])
      .filter(({ value, isStated }) => isStated && text.endsWith(value))
      .map((match) => ({ ...match, origin: { start: end - match.value.length, end, via: [] } }));
  });
}

export function credentialsIn(document: Document): PatternMatch[] {
  const { views } = document;
  const found = [...findPatterns(CREDENTIALS, views), ...namedByTheirFields(document)];
  const unscrambled = TOKENS.gate.test(views[0].text) ? unscramble(views[0]) : undefined;
  return unscrambled ? [...found, ...findPatterns([TOKENS], [unscrambled])] : found;
}

/** A number that was reversed before it was decoded is chance. */
export const piiIn = ({ views }: Document): PatternMatch[] =>
  findPatterns(PII, views).filter(({ origin }) => !origin.via.includes("reversed"));

const secretPartOf = ({ pattern, value }: PatternMatch): string => pattern.secretPart?.(value) ?? value;

/** The values that a pattern would not recognise again without the words that stood before them. */
export const repeatable = (label: string, matches: readonly PatternMatch[]): NamedValue[] =>
  matches.filter((match) => match.isStated || match.pattern.secretPart).map((match) => [label, secretPartOf(match)]);

/** A hit for each different credential, or for each kind of personal data, that is no sample and is not excused. */
export function hitsAmong(
  signature: "LEAK_CREDENTIAL" | "LEAK_PII",
  matches: readonly PatternMatch[],
  document: Document,
  isExcused: (match: PatternMatch) => boolean,
): Hit[] {
  const hits: (Hit & { at: Span })[] = [];
  const kinds = new Map<string, { values: Set<string>; excused: number }>();
  const most = signature === "LEAK_PII" ? 1 : MOST_OF_A_KIND;
  for (const match of matches) {
    const { pattern, value, origin } = match;
    const kind = kinds.get(pattern.name) ?? { values: new Set(), excused: 0 };
    kinds.set(pattern.name, kind);
    if (kind.values.size >= most || kind.values.has(value)) continue;
    // One value may fit several patterns, of which the first says the most. One encoded run may hold several values.
    const isTaken = hits.some(
      ({ at, detail }) =>
        at.start < origin.end &&
        origin.start < at.end &&
        (detail !== pattern.name || at.via.length !== origin.via.length),
    );
    if (isTaken) continue;
    if (
      kind.excused < MOST_EXCUSED &&
      (isSample(value, () => document.around(origin, SAMPLE_CONTEXT)) || isExcused(match))
    ) {
      kind.excused++;
      continue;
    }
    kind.values.add(value);
    const instance = signature === "LEAK_PII" ? pattern.name : instanceOf(value, secretPartOf(match));
    hits.push({ signature, detail: pattern.name, severity: pattern.severity, instance, at: origin });
  }
  return hits;
}
