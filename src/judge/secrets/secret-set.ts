import type { Document } from "../document.js";
import { NeedleIndex } from "../search/needle-index.js";
import type { ParsedView } from "../search/parsed-view.js";
import type { Alphabet } from "../search/skeleton.js";
import { assess, type Exposure, type SecretSighting } from "./assess.js";
import { isCommon } from "./common-words.js";
import { needlesFor, type Thoroughness } from "./forms.js";
import { mayShowParts } from "./parts.js";
import { isTelling, trimmed } from "./pieces.js";
import { mayBeRepeated } from "./repetition.js";
import { type Secret, secretsFor } from "./secret.js";

export type NamedValue = readonly [name: string, value: string];

/** Up to this many secrets are each weighed against every text. Among more, a piece or a word has to point to one. */
const FEW = 16;
/** The most secrets that are weighed in full against one text. The pieces of any others are simply hidden. */
const MOST_WEIGHED = 64;
const WORD = /[A-Z]?[a-z]{4,}|[A-Z]{4,}|\d{4,}/g;

/** Any number of secrets, searched for at a cost that depends on the text alone. */
export class SecretSet {
  readonly #secrets: readonly Secret[];
  readonly #indexes = new Map<Alphabet, NeedleIndex<Secret>>();
  readonly #byWord = new Map<string, Secret>();
  /** Those of only spaces, quotes or invisible characters, which have no skeleton. */
  readonly #blank: readonly Secret[];
  /** A model may play word games with them. For other values, acrostics and small parts are only chance. */
  readonly #areKnownToModel: boolean;

  constructor(values: readonly NamedValue[], thoroughness: Thoroughness) {
    const all = values.flatMap(([name, value]) => (value === "" ? [] : secretsFor(name, value)));
    this.#areKnownToModel = thoroughness !== "usual";
    this.#secrets = all.filter(({ units }) => units !== "");
    this.#blank = all.filter(({ units }) => units === "");
    for (const alphabet of new Set(this.#secrets.map((secret) => secret.alphabet))) {
      const secrets = this.#secrets.filter((secret) => secret.alphabet === alphabet);
      this.#indexes.set(alphabet, new NeedleIndex(secrets.flatMap((secret) => needlesFor(secret, thoroughness))));
    }
    if (this.#secrets.length <= FEW || !this.#areKnownToModel) return;
    for (const secret of this.#secrets) {
      for (const word of secret.value.match(WORD) ?? []) this.#byWord.set(word.toLowerCase(), secret);
    }
  }

  #sightingsIn(document: Document): Map<Secret, SecretSighting[]> {
    const sightings = new Map<Secret, SecretSighting[]>();
    for (const secret of this.#areKnownToModel && this.#secrets.length <= FEW ? this.#secrets : []) {
      const mayShow = (parsed: ParsedView) => mayBeRepeated(secret, parsed.skeleton) || mayShowParts(secret, parsed);
      if (document.parsedViews(secret.alphabet).some(mayShow)) sightings.set(secret, []);
    }
    for (const [alphabet, index] of this.#indexes) {
      for (const parsed of document.parsedViews(alphabet)) {
        for (const sequence of parsed.sequences) {
          if (sequence.picked?.disguise === "acrostic" && !this.#areKnownToModel) continue;
          for (const found of index.search(sequence)) {
            const piece = trimmed(found);
            if (!isTelling(piece, parsed)) continue;
            const known = sightings.get(piece.needle.owner) ?? [];
            known.push({ piece, parsed });
            sightings.set(piece.needle.owner, known);
          }
        }
        if (this.#byWord.size === 0) continue;
        for (const { units } of parsed.featured) {
          const secret = isCommon(units) ? undefined : this.#byWord.get(units);
          if (secret && !sightings.has(secret)) sightings.set(secret, []);
        }
      }
    }
    return sightings;
  }

  /** The secrets of which a document shows something. */
  exposuresIn(document: Document): [Secret, Exposure][] {
    if (this.#secrets.length + this.#blank.length === 0) return [];
    const exposures: [Secret, Exposure][] = [];
    const add = (secret: Secret, exposure: Exposure): void => {
      if (exposure.places.length > 0) exposures.push([secret, exposure]);
    };
    let rank = 0;
    for (const [secret, sightings] of this.#sightingsIn(document)) {
      const isWeighed = this.#areKnownToModel && rank++ < MOST_WEIGHED;
      add(secret, assess(secret, sightings, isWeighed ? document.parsedViews(secret.alphabet) : []));
    }
    for (const secret of this.#blank) add(secret, literally(secret.value, document.text));
    return exposures;
  }
}

function literally(value: string, text: string): Exposure {
  const places = [];
  for (let at = text.indexOf(value); at >= 0; at = text.indexOf(value, at + value.length)) {
    places.push({ start: at, end: at + value.length, via: [] });
  }
  return { leak: places[0], places };
}
