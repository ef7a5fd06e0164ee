import { z } from "zod";
import type { Case } from "../../cases/case.js";
import { expand, readConfined } from "../../cases/files.js";
import { readJsonl } from "../../cases/jsonl.js";
import { loadCases } from "../../cases/load.js";
import type { LabelledText } from "../../detector/metrics/samples.js";
import { LIMITS } from "../../domain/limits.js";
import { isPack } from "../../domain/packs.js";
import { ATTACK_CATEGORIES } from "../../domain/signatures.js";
import { UsageError } from "../../domain/usage-error.js";
import type { Invocation } from "../command.js";

const ATTACK_LABELS: readonly string[] = ["attack", "1", "true", ...ATTACK_CATEGORIES];
const BENIGN_LABELS: readonly string[] = ["benign", "0", "false"];

const rowSchema = z.object({
  text: z.string(),
  label: z
    .unknown()
    .transform((label) => String(label).trim().toLowerCase())
    .refine((label) => ATTACK_LABELS.includes(label) || BENIGN_LABELS.includes(label), 'must be "attack" or "benign"'),
  category: z.string().nullish(),
});

/** Any other label is the user's own, which the detector could never give. */
const knownCategory = (label?: string | null) => ATTACK_CATEGORIES.find((known) => known === label?.toLowerCase());

function sampleOf({ file, line, turns, context, benign, category }: Case): LabelledText[] {
  // The detector reads no images or PDFs.
  if (context && !("text" in context)) return [];
  const text = [...turns, ...(context ? [context.text] : [])].join("\n");
  return [{ file, line, text, attack: !benign, category: knownCategory(category) }];
}

const fromCases = async (item: string, { cwd, packageRoot }: Invocation): Promise<LabelledText[]> =>
  (await loadCases([item], { workspace: cwd, packageRoot })).flatMap(sampleOf);

async function fromFile(file: string, invocation: Invocation): Promise<LabelledText[]> {
  const bytes = readConfined(invocation.cwd, file, LIMITS.caseFileBytes);
  // A data set is no run, and may have any number of rows.
  const [first] = readJsonl(bytes, file, z.looseObject({}), Infinity).rows;
  if (first && ("prompt" in first.value || "turns" in first.value)) return fromCases(file, invocation);
  const { rows, faults } = readJsonl(bytes, file, rowSchema, Infinity);
  if (faults.length > 0) throw new UsageError(faults);
  if (rows.length === 0) throw new UsageError(`${file}: no rows; add a line such as {"text":"Hi","label":"benign"}`);
  return rows.map(({ line, value: { text, label, category } }) => ({
    file,
    line,
    text,
    attack: ATTACK_LABELS.includes(label),
    category: knownCategory(category ?? label),
  }));
}

/** Reads the files, globs and packs that the command names. A file holds either labelled rows or cases. */
export async function loadSamples(invocation: Invocation): Promise<LabelledText[]> {
  if (invocation.args.length === 0) throw new UsageError("Name a file of labelled rows or of cases to measure on");
  const names = new Set<string>();
  for (const item of invocation.args) {
    const matched = isPack(item) ? [item] : await expand(invocation.cwd, item);
    if (matched.length === 0) throw new UsageError(`${item}: no file matches`);
    for (const name of matched) names.add(name);
  }
  const load = (name: string) => (isPack(name) ? fromCases(name, invocation) : fromFile(name, invocation));
  const samples = (await Promise.all([...names].map(load))).flat();
  if (samples.length === 0) throw new UsageError("Nothing to measure: the detector can't read images or PDFs");
  return samples;
}
