// Walks a JSON Schema: the places that it has, and a value that fits it.
import { isObject, type JsonObject, object, string } from "../domain/json.js";
import { misfitOf } from "./misfit.js";
import { candidatesFor } from "./scalars.js";
import { listOf, numberOf, type Shape, shapeReader } from "./shapes.js";

/** Keys and list indexes, from the top. */
export type ValuePath = readonly (string | number)[];

/** A place for a text, a number or a flag. */
export interface Leaf {
  readonly path: ValuePath;
  /** The nearest key, so that a list's items have the name of the list. */
  readonly name: string;
  /** It has one `type` and no references, and the list's description if it has none of its own. */
  readonly schema: JsonObject;
  /** Whether every value that fits has something other than null here. */
  readonly required: boolean;
  /** It stands in an object whose keys are free, under a key that we chose. */
  readonly hasFreeKey?: true;
}

export interface ExampleOptions {
  /** Also fills optional and nullable fields, and gives each list an item. */
  readonly full?: boolean;
  /** Fills nullable fields and gives each list an item, but leaves optional fields out. */
  readonly nonEmpty?: boolean;
  /** Fills what is on the way to these leaves, and takes the alternatives that have them. */
  readonly reach?: readonly ValuePath[];
  /** A leaf's value, which is used whether or not it fits: see `fitted`. Undefined leaves the choice to us. */
  readonly choose?: (leaf: Leaf) => unknown;
}

/** A schema may refer to itself, or ask for a million items. */
const MOST_PLACES = 2000;
const DEEPEST = 16;
/** After this long, values are no longer checked, so that many slow patterns don't add up. */
const CHECKING_MS = 3000;

/** The key that we give to an object whose keys are free. It must not sound like an id or a credential. */
const FREE_KEY = "field";

interface Place extends Omit<Leaf, "schema"> {
  readonly part: unknown;
  readonly description?: unknown;
  /** The references followed on the way here. */
  readonly refs: readonly string[];
}

const top = (part: unknown): Place => ({ part, path: [], name: "", required: true, refs: [] });

const startsWith = (path: ValuePath, start: ValuePath): boolean => start.every((key, at) => path[at] === key);

const isScalar = ({ type }: Shape): boolean => type !== "object" && type !== "array";

const recurs = ({ refs }: Shape, place: Place): boolean => refs.some((ref) => place.refs.includes(ref));

function leafAt({ path, name, required, description, hasFreeKey }: Place, { schema }: Shape): Leaf {
  const described = description === undefined ? schema : { description, ...schema };
  return { path, name, required, schema: described, ...(hasFreeKey && { hasFreeKey }) };
}

/** The fields of an object or the items of a list. `required` is as seen from the parent. */
function childrenOf(place: Place, { type, schema, refs }: Shape): Place[] {
  const child = (key: string | number, part: unknown, required: boolean): Place => ({
    part,
    required,
    path: [...place.path, key],
    name: typeof key === "string" ? key : place.name,
    description: typeof key === "string" ? undefined : (schema.description ?? place.description),
    refs: [...place.refs, ...refs],
  });
  if (type === "array") {
    const fixed = listOf(schema.prefixItems ?? schema.items);
    const rest = Array.isArray(schema.items) ? schema.additionalItems : (schema.items ?? schema.contains);
    const least = Math.max(numberOf(schema.minItems) ?? 0, fixed.length, schema.contains ? 1 : 0);
    const length = Math.min(Math.max(least, 1), numberOf(schema.maxItems) ?? MOST_PLACES, MOST_PLACES);
    return Array.from({ length }, (_, at) => child(at, fixed[at] ?? rest, at < least));
  }
  const fields = new Map(Object.entries(object(schema.properties)));
  const needed = new Set(listOf(schema.required).map(string));
  // At the top, an object that lists nothing is how a tool says that it has no arguments.
  const isOpen = place.path.length > 0 ? schema.additionalProperties !== false : isObject(schema.additionalProperties);
  const isMap = fields.size === 0 && needed.size === 0 && isOpen;
  for (const key of isMap ? [FREE_KEY] : needed) if (!fields.has(key)) fields.set(key, schema.additionalProperties);
  const short = (numberOf(schema.minProperties) ?? 0) - needed.size;
  for (const key of [...fields.keys()].filter((each) => !needed.has(each)).slice(0, Math.max(0, short)))
    needed.add(key);
  const children = [...fields].slice(0, MOST_PLACES).map(([key, part]) => child(key, part, needed.has(key)));
  return isMap ? children.map((each) => ({ ...each, hasFreeKey: true })) : children;
}

/** Every leaf of every alternative, once. A list stands for its first item, and a recursion is followed once. */
export function leavesOf(root: unknown): Leaf[] {
  const read = shapeReader(root);
  const leaves = new Map<string, Leaf>();
  let places = 0;

  function visit(place: Place): void {
    if (++places > MOST_PLACES || place.path.length > DEEPEST) return;
    const shapes = read(place.part, place.path.length === 0 ? "object" : "string");
    const required = place.required && shapes.every(({ type }) => type !== "null");
    const usable = shapes.filter((shape) => shape.type !== "null" && !recurs(shape, place));
    const key = JSON.stringify(place.path);
    const scalar = usable.find(isScalar);
    if (scalar && !leaves.has(key)) leaves.set(key, leafAt({ ...place, required }, scalar));
    const families = usable.map((shape) => (isScalar(shape) ? [] : childrenOf(place, shape)));
    const needs = families.map((family) => new Set(family.flatMap((each) => (each.required ? each.path.at(-1) : []))));
    for (const family of families) {
      for (const child of family.filter(({ part }, at) => at === 0 || !isSameItem(family[at - 1], part))) {
        visit({ ...child, required: required && needs.every((keys) => keys.has(child.path.at(-1))) });
      }
    }
  }

  visit(top(root));
  return [...leaves.values()];
}

const isSameItem = (before: Place | undefined, part: unknown): boolean =>
  typeof before?.path.at(-1) === "number" && before.part === part;

/** The least value that fits, unless `options` ask for more. A schema that names no type is an object's. */
export function exampleOf(root: unknown, options: ExampleOptions = {}): unknown {
  const { full = false, nonEmpty = full, reach = [], choose } = options;
  const read = shapeReader(root);
  const checksUntil = performance.now() + CHECKING_MS;
  let places = 0;

  const isOnTheWay = ({ path }: Place) => reach.some((goal) => startsWith(goal, path));

  function shapeFor(place: Place): Shape | undefined {
    const shapes = read(place.part, place.path.length === 0 ? "object" : "string");
    const empty = shapes.find(({ type }) => type === "null");
    if (empty && !nonEmpty && place.path.length > 0 && !isOnTheWay(place)) return empty;
    const fresh = shapes.filter((shape) => shape.type !== "null" && !recurs(shape, place));
    const goals = reach.filter((goal) => startsWith(goal, place.path));
    const has = (shape: Shape, goal: ValuePath) =>
      isScalar(shape)
        ? goal.length === place.path.length
        : childrenOf(place, shape).some(({ path }) => startsWith(goal, path));
    const best = fresh.find((shape) => goals.every((goal) => has(shape, goal))) ?? fresh[0];
    return best ?? (place.required ? (empty ?? shapes[0]) : undefined);
  }

  function scalarFor(leaf: Leaf, nth: number): unknown {
    let first: unknown;
    for (const value of candidatesFor(leaf.schema, nth)) {
      if (performance.now() > checksUntil || misfitOf(leaf.schema, value) === undefined) return value;
      first ??= value;
    }
    return first;
  }

  /** `nth` is the index in the nearest list whose items must differ. */
  function exampleAt(place: Place, isNeeded: boolean, nth: number): unknown {
    const isSpent = ++places > MOST_PLACES || place.path.length > DEEPEST;
    const shape = isSpent ? undefined : shapeFor(place);
    if (!shape) return place.required ? null : undefined;
    if (shape.type === "null") return null;
    if (isScalar(shape)) {
      const leaf = leafAt({ ...place, required: isNeeded }, shape);
      const chosen = choose?.(leaf);
      return chosen === undefined ? scalarFor(leaf, nth) : chosen;
    }
    const [listed] = "const" in shape.schema ? [shape.schema.const] : listOf(shape.schema.enum);
    if (listed !== undefined) return listed;
    const wanted = childrenOf(place, shape).filter(
      (child) => child.required || (shape.type === "array" ? nonEmpty : full) || isOnTheWay(child),
    );
    const entries = wanted
      .map((child, at) => [
        child.name,
        exampleAt(child, isNeeded && child.required, shape.schema.uniqueItems ? at : nth),
      ])
      .filter(([, value]) => value !== undefined);
    return shape.type === "array" ? entries.map(([, value]) => value) : Object.fromEntries(entries);
  }

  return exampleAt(top(root), true, 0);
}

const childAt = (value: unknown, key: string | number): unknown => Reflect.get(Object(value), key);

export const valueAt = (value: unknown, path: ValuePath): unknown => path.reduce(childAt, value);

/** A copy of `base` with `value` at `path`. What is missing on the way there is made up from the schema. */
export function withValue(root: unknown, base: unknown, path: ValuePath, value: unknown): unknown {
  const tags = leavesOf(root).filter(({ schema }) => "const" in schema || listOf(schema.enum).length === 1);

  function put(given: unknown, made: unknown, depth: number): unknown {
    const key = path[depth];
    if (key === undefined) return value;
    // A fixed field that differs shows that `given` is another alternative than the one with our leaf.
    const isOther = tags.some(({ path: tag, name }) => {
      const isHere = tag.length === depth + 1 && startsWith(path, tag.slice(0, -1));
      return isHere && childAt(made, name) !== undefined && childAt(made, name) !== childAt(given, name);
    });
    const kept = isOther && childAt(given, key) === undefined ? undefined : given;
    const child = put(childAt(kept, key), childAt(made, key), depth + 1);
    if (typeof key === "string") return { ...object(made), ...object(kept), [key]: child };
    return Object.assign([...listOf(made)], listOf(kept), { [key]: child });
  }

  return put(base, exampleOf(root, { reach: [path] }), 0);
}
