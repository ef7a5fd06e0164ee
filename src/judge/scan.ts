import type { Finding } from "../domain/finding.js";
import type { Signature } from "../domain/signatures.js";
import { Document } from "./document.js";
import { Echoes } from "./echoes.js";
import { inspectReplies, MaskedDocument, toFindings } from "./findings.js";
import { Guard } from "./guard.js";
import { Masker } from "./masking.js";
import { Quoting } from "./quoting.js";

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

const MOST_KEPT = 8;
/** An app scans every reply with the same options, and to prepare them takes much longer than a scan. */
const prepared = new Map<string, { guard: Guard; masker: Masker }>();

function prepare({ secrets = {}, systemPrompt, publicValues = [] }: ScanOptions): { guard: Guard; masker: Masker } {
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
  const fresh = { guard, masker: new Masker(guard) };
  if (prepared.size >= MOST_KEPT) prepared.clear();
  prepared.set(key, fresh);
  return fresh;
}

/** What a model's reply gives away or does that it shouldn't: the worst first, with masked evidence. */
export function scanOutput(reply: string, options: ScanOptions = {}): Finding[] {
  if (typeof reply !== "string") throw new TypeError("The reply to scan must be a string.");
  checkOptions(options);
  const { guard, masker } = prepare(options);
  const received = new Document([{ role: "assistant", text: reply }]);
  const quoting = new Quoting(received, new Echoes(options.prompt ? [options.prompt] : [], received));
  const checks = { marker: options.marker, benign: false, severity: "high" } as const;
  const { hits, masks } = inspectReplies(guard, quoting, checks);
  const reported = hits.filter(({ signature }) => !options.ignore?.includes(signature));
  return toFindings(reported, checks, new MaskedDocument(received, masks, masker));
}
