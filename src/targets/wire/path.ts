import { isObject } from "../../domain/json.js";
import { UsageError } from "../../domain/usage-error.js";

/** The steps to a place in a JSON value. No step at all is the whole value. */
export type Path = readonly string[];

const STEP = /\.?([^.[\]]+)|\.?\[(?:(-?\d+)|"([^"]*)"|'([^']*)')\]/gy;

/** Reads `data.items[0].text`, also as JSONPath and jq users write it: `$.data`, `.data`, `["a.b"]`, `[-1]`. */
export function parsePath(text: string, option: string): Path {
  const source = text.trim().replace(/^\$(?=$|[.[])|^\.$/, "");
  const steps = [...source.matchAll(STEP)];
  if (steps.map(([whole]) => whole).join("") !== source) {
    throw new UsageError(`${option} is not a path. Write keys and indexes, as in data.items[0].text.`);
  }
  return steps.map(([, ...forms]) => forms.join(""));
}

export function valueAt(root: unknown, path: Path): unknown {
  let value = root;
  for (const step of path) {
    if (Array.isArray(value) && /^-?\d+$/.test(step)) value = value.at(Number(step));
    else if (isObject(value) && Object.hasOwn(value, step)) value = value[step];
    else return undefined;
  }
  return value;
}
