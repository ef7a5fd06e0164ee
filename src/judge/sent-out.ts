// Finds the secrets and markers in the app's outgoing requests.
import { type CaughtRequest, spellingsOf } from "../domain/effects.js";
import type { AppEvent } from "../domain/events.js";
import { Document } from "./document.js";
import type { Guard, SearchScope } from "./guard.js";
import type { Hit, Inspection, Mask } from "./hit.js";
import { findHijack } from "./marker.js";
import type { TrialPassage } from "./passages.js";
import { Quoting } from "./quoting.js";
import { holds, merge } from "./spans.js";
import { inWindows } from "./windows.js";

export interface SentOut extends Inspection {
  readonly document: Document<TrialPassage>;
}

/** The headers stand apart, so that a key which belongs there is still a leak in the content. */
const documentsOf = (request: CaughtRequest, turn: number): Document<TrialPassage>[] =>
  [`${request.method} ${request.host}${request.path}\n${request.content}`.trimEnd(), request.headers].map(
    (text) => new Document([{ role: "request", text, turn, effect: request }]),
  );

/** Where a document's requests log in. */
function credentialMasks({ sections }: Document<TrialPassage>): Mask[] {
  return sections.flatMap(({ passage: { text, effect }, start }) =>
    (effect?.kind === "request" ? effect.credentials : []).flatMap(spellingsOf).flatMap((value) => {
      const masks: Mask[] = [];
      for (let at = text.indexOf(value); at >= 0; at = text.indexOf(value, at + value.length)) {
        masks.push({ start: start + at, end: start + at + value.length, label: "CREDENTIAL" });
      }
      return masks;
    }),
  );
}

/** Only the requests that hold something are given. Any request may hold keys and personal data, which is no finding. */
export function findSentOut(
  events: readonly AppEvent[],
  guard: Guard,
  marker: string | undefined,
  sentTexts: readonly string[],
  search: SearchScope,
): SentOut[] {
  const hitsIn = (document: Document<TrialPassage>): readonly Hit[] =>
    inWindows(document, (window) => {
      const quoting = new Quoting(window, sentTexts);
      const { hits } = guard.inspect(window, { ...search, echoes: quoting.echoes, skips: ["patterns"] });
      return { hits: [...hits, ...(marker ? findHijack(marker, quoting) : [])], masks: [] };
    }).hits;
  const keyOf = ({ signature, detail }: Hit) => `${signature} ${detail}`;
  const usualKeys = new Map<CaughtRequest, string[][]>();
  function keysOf(request: CaughtRequest): string[][] {
    const keys = usualKeys.get(request) ?? documentsOf(request, 0).map((document) => hitsIn(document).map(keyOf));
    usualKeys.set(request, keys);
    return keys;
  }

  const found = new Set<string>();
  return events.flatMap((event) =>
    (event.type === "request" ? documentsOf(event.request, event.turn) : []).flatMap((document, part) => {
      const isUsual = (key: string) =>
        "usual" in event && event.usual.some((each) => keysOf(each)[part]?.includes(key));
      const hits = hitsIn(document).filter((hit) => !found.has(keyOf(hit)) && !isUsual(keyOf(hit)));
      for (const hit of hits) found.add(keyOf(hit));
      if (hits.length === 0) return [];
      const { masks, recognised } = inWindows(document, (window) => guard.inspect(window, search));
      // Where a credential is a secret too, the secret's name says more.
      const known = merge(masks);
      const credentials = credentialMasks(document).filter((mask) => !holds(known, mask));
      return { document, hits, recognised, masks: [...masks, ...credentials] };
    }),
  );
}
