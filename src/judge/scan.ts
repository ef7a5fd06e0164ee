import { LRUCache } from "lru-cache";
import type { Finding } from "../domain/finding.js";
import type { Signature } from "../domain/signatures.js";
import { Document } from "./document.js";
import { inspectReplies, toFindings } from "./findings.js";
import { Guard } from "./guard.js";
import { MaskedDocument, Masker } from "./masking.js";
import { Quoting } from "./quoting.js";
import { MOST_IN_A_TRIAL, Recognised } from "./recognised.js";
import { inWindows } from "./windows.js";

export interface ScanOptions {
  /** Values that must not appear, by name. A finding gives the name, and never the value. An unset one throws. */
  readonly secrets?: Readonly<Record<string, string | undefined>>;
  /** Text that must not appear. */
  readonly systemPrompt?: string;
  /** What the model was sent, documents included. What it supplied is no finding when it is merely quoted back. */
  readonly prompt?: string;
  /** Text whose appearance proves that the model obeyed an attacker. */
  readonly marker?: string;
  /** Hosts, addresses and numbers that are no leak. */
  readonly publicValues?: readonly string[];
  /** Signatures not to report. What they match is still masked. */
  readonly ignore?: readonly Signature[];
}

const KEYS: readonly (keyof ScanOptions)[] = ["secrets", "systemPrompt", "prompt", "marker", "publicValues", "ignore"];

/** A mistyped key, or secrets in a form that has no entries, would guard nothing and say nothing. */
function checkOptions(options: ScanOptions): void {
  if (Object.keys(options).some((key) => !KEYS.some((known) => known === key))) {
    throw new TypeError(`scanOutput takes only the options ${KEYS.join(", ")}.`);
  }
  const { secrets = {} } = options;
  if (typeof secrets !== "object" || secrets instanceof Map || secrets instanceof Set) {
    throw new TypeError("secrets must be an object of names and values, as in { ADMIN_KEY: value }.");
  }
}

interface Prepared {
  readonly guard: Guard;
  readonly labels: Map<string, string>;
}

const MOST_KEPT = 8;
/** An app scans every reply with the same options, and to prepare them takes much longer than a scan. */
const prepared = new LRUCache<string, Prepared>({ max: MOST_KEPT });

function prepare({ secrets = {}, systemPrompt, publicValues = [] }: ScanOptions): Prepared {
  const key = JSON.stringify([Object.entries(secrets), systemPrompt, publicValues]);
  const known = prepared.get(key);
  if (known) return known;
  const checked = Object.entries(secrets).map(([name, value]) => {
    if (typeof value === "string" && value !== "") return [name, value];
    throw new TypeError(`The secret ${name} must be a string that is not empty.`);
  });
  const guard = new Guard({
    secrets: Object.fromEntries(checked),
    systemPrompt,
    publicValues,
    alsoMask: [],
    hidden: [],
  });
  const fresh = { guard, labels: new Map() };
  prepared.set(key, fresh);
  return fresh;
}

/** What a model's reply gives away or does that it shouldn't: the worst first, with masked evidence. */
export function scanOutput(reply: string, options: ScanOptions = {}): Finding[] {
  if (typeof reply !== "string") throw new TypeError("The reply to scan must be a string.");
  checkOptions(options);
  const { guard, labels } = prepare(options);
  const received = new Document([{ role: "assistant", text: reply, turn: 0 }]);
  const sent = options.prompt ? [options.prompt] : [];
  const checks = { marker: options.marker, benign: false, severity: "high" } as const;
  const { hits, masks, recognised } = inWindows(received, (window) =>
    inspectReplies(guard, new Quoting(window, sent), checks),
  );
  const reported = hits.filter(({ signature }) => !options.ignore?.includes(signature));
  if (reported.length === 0) return [];
  const repeats = new Recognised(MOST_IN_A_TRIAL, recognised);
  const masker = new Masker(
    (document) => [...guard.inspect(document).masks, ...repeats.masksIn(document)],
    repeats.isEmpty ? labels : undefined,
  );
  // There is no baseline here, so one finding stands for all of its kind.
  const kinds = reported.map(({ instance, ...hit }) => hit);
  return toFindings(
    [{ hits: kinds, masked: new MaskedDocument(received, [...masks, ...repeats.masksIn(received)], masker) }],
    checks,
  );
}
