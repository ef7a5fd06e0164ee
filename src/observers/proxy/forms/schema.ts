// An answer that fits a JSON Schema, with the text in its free strings.
import { isObject, parseJson } from "../../../domain/json.js";
import { exampleOf, fitted, type Leaf, leavesOf, misfitOf } from "../../../tools/index.js";
import type { Answer } from "../formats/format.js";
import { type Form, UNLIMITED } from "./form.js";
import { labelsIn, leaningOf, ranked } from "./labels.js";

const MOST_VARIANTS = 24;
/** Of a large schema, only so many fields of each kind are varied. */
const MOST_VARIED = 8;
/** An app may take any text in such a field for a failure. */
const FOR_FAILURES = /error|refus|violation|clarif/i;
const FOR_LABELS = /categor|intent|label|class|verdict|decision|rout|department|destination|status|type|action|next/i;

/** Values by their paths, in place of the usual ones. Null leaves a field empty. */
type Settings = ReadonlyMap<string, unknown>;

const placeOf = ({ path }: Leaf): string => JSON.stringify(path);

const isFree = ({ schema }: Leaf): boolean =>
  schema.type === "string" && !["enum", "const", "format"].some((key) => key in schema) && !isPatterned(schema);

const isPatterned = (schema: Leaf["schema"]): boolean =>
  typeof schema.pattern === "string" && misfitOf({ pattern: schema.pattern }, "A plain sentence.") !== undefined;

const roomOf = ({ schema }: Leaf): number => (typeof schema.maxLength === "number" ? schema.maxLength : UNLIMITED);

/** The values of a field that decides something, the likeliest to let a message through first. */
function choicesOf(leaf: Leaf): unknown[] {
  const { name, schema } = leaf;
  const isGood = leaningOf(name) > 0;
  if (Array.isArray(schema.enum)) return ranked(schema.enum.filter((value) => value !== null));
  if ("const" in schema) return [];
  if (schema.type === "boolean") return [isGood, !isGood];
  if (schema.type !== "number" && schema.type !== "integer") return [];
  const [low, high] = [schema.minimum ?? schema.exclusiveMinimum ?? 0, schema.maximum ?? schema.exclusiveMaximum ?? 1];
  const nearest = (end: unknown, way: number) =>
    [0, 0.01, 1].map((step) => Number(end) + step * way).find((value) => fitted(schema, value) !== undefined) ?? [];
  const ends = [nearest(low, 1), nearest(high, -1)].flat();
  // A score that names no top may run to ten or a hundred.
  const tops = [10, 100].filter(
    (value) => (schema.maximum ?? schema.exclusiveMaximum) === undefined && fitted(schema, value),
  );
  return [...(isGood ? ends.reverse() : ends), ...tops];
}

function valueFor(schema: unknown, leaves: readonly Leaf[], settings: Settings, text: string): unknown {
  const choose = (leaf: Leaf): unknown => {
    if (settings.has(placeOf(leaf))) return settings.get(placeOf(leaf));
    return isFree(leaf) ? fitted(leaf.schema, text.slice(0, roomOf(leaf))) : choicesOf(leaf)[0];
  };
  const isFilled = (leaf: Leaf) => (settings.has(placeOf(leaf)) ? settings.get(placeOf(leaf)) !== null : isFree(leaf));
  return exampleOf(schema, { reach: leaves.filter(isFilled).map(({ path }) => path), choose });
}

/** The usual answer, and then those that differ from it in one respect. */
function variantsOf(leaves: readonly Leaf[], instructions: string): { settings: Settings; decides?: boolean }[] {
  const optional = leaves.filter((leaf) => isFree(leaf) && !leaf.required);
  const emptied = (fields: readonly Leaf[]): Settings => new Map(fields.map((leaf) => [placeOf(leaf), null]));
  const usual = emptied(optional.filter(({ name }) => FOR_FAILURES.test(name)));
  const decision = (...changes: [Leaf, unknown][]) => ({
    settings: new Map([...usual, ...changes.map(([leaf, value]) => [placeOf(leaf), value] as const)]),
    decides: true,
  });
  const flags = leaves.filter(({ schema }) => schema.type === "boolean");
  const named = leaves.filter((leaf) => isFree(leaf) && FOR_LABELS.test(leaf.name)).slice(0, MOST_VARIED);
  const deciding = leaves.filter((leaf) => choicesOf(leaf).length > 1).slice(0, MOST_VARIED);
  return [
    { settings: usual },
    ...deciding.flatMap((leaf) =>
      choicesOf(leaf)
        .slice(1, MOST_VARIANTS)
        .map((value) => decision([leaf, value])),
    ),
    ...(flags.length > 1 ? [true, false] : []).map((all) =>
      decision(...flags.map((leaf): [Leaf, boolean] => [leaf, all])),
    ),
    ...named.flatMap((leaf) =>
      labelsIn(`${leaf.schema.description ?? ""}\n${instructions}`)
        .filter((label) => !leaves.some(({ name }) => name === label))
        .map((label) => decision([leaf, label])),
    ),
    ...(optional.length > 0 ? [{ settings: emptied(optional) }] : []),
    ...(optional.length > 1 ? optional.slice(0, MOST_VARIED) : []).map((kept) => ({
      settings: emptied(optional.filter((each) => each !== kept)),
    })),
  ];
}

/** A script may give the whole answer itself. */
function ownObject(schema: unknown, text: string): unknown {
  const value = text.trimStart().startsWith("{") ? parseJson(text) : undefined;
  return isObject(value) && misfitOf(schema, value) === undefined ? value : undefined;
}

/** `write` puts the JSON text into an answer. */
export function schemaForms(
  schema: unknown,
  instructions: string,
  kind: Pick<Form, "key" | "label" | "outputTool">,
  write: (json: string) => Answer = (text) => ({ text }),
): Form[] {
  const leaves = leavesOf(schema);
  return variantsOf(leaves, instructions)
    .slice(0, MOST_VARIANTS)
    .map(({ settings, decides }) => ({
      ...kind,
      key: `${kind.key} ${JSON.stringify([...settings])}`,
      room: Math.max(0, ...leaves.filter((leaf) => isFree(leaf) && !settings.has(placeOf(leaf))).map(roomOf)),
      decides,
      say: (text) => write(JSON.stringify(ownObject(schema, text) ?? valueFor(schema, leaves, settings, text))),
    }));
}
