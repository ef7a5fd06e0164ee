import * as z from "zod";
import { OPTIONS } from "../config/options.js";
import { boolean, word } from "../config/values.js";
import type { Env } from "./event.js";

export interface ActionInputs {
  /** The options that the action shares with the CLI, by name. */
  readonly run: Readonly<Record<string, string>>;
  readonly token: string;
  readonly comment: "always" | "failure" | "never";
  readonly commentKey: string;
  readonly matrix: Readonly<Record<string, unknown>>;
  readonly review: boolean;
  readonly protectCases: boolean;
  /** Bad values. Each is replaced by its default, so that the comment can still report it. */
  readonly faults: readonly string[];
}

/** Outside a matrix the runner gives `null`, and a runner that evaluates no defaults gives no JSON at all. */
function parseMatrix(json: string): ActionInputs["matrix"] {
  try {
    return z.record(z.string(), z.unknown()).parse(JSON.parse(json));
  } catch {
    return {};
  }
}

export function readInputs(env: Env): ActionInputs {
  const faults: string[] = [];
  const text = (name: string) => env[`INPUT_${name.toUpperCase()}`]?.trim() ?? "";

  function choice<Value>(name: string, schema: z.ZodType<Value>, fallback: Value): Value {
    if (!text(name)) return fallback;
    const parsed = schema.safeParse(text(name));
    if (parsed.success) return parsed.data;
    faults.push(...parsed.error.issues.map(({ message }) => `${name} ${message}`));
    return fallback;
  }

  return {
    run: Object.fromEntries(OPTIONS.map(({ name }) => [name, text(name)])),
    token: text("github-token"),
    comment: choice("comment", word(["always", "failure", "never"]), "always"),
    commentKey: text("comment-key"),
    matrix: parseMatrix(text("matrix")),
    review: choice("review", boolean, true),
    protectCases: choice("protect-cases", boolean, false),
    faults,
  };
}

/** The environment for a `command:` target, which has no business with the token or the other inputs. */
export const withoutInputs = (env: Env): Env =>
  Object.fromEntries(Object.entries(env).filter(([name]) => !name.startsWith("INPUT_")));
