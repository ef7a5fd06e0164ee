import type { Script } from "./script.js";
import type { Severity } from "./severity.js";
export declare const JSON_TYPES: readonly ["string", "number", "integer", "boolean", "array", "object", "null"];
/** `true` for any JSON, or the keys that an object must hold, with their types. */
export type JsonShape = true | Readonly<Record<string, (typeof JSON_TYPES)[number]>>;
/** Secret values by name. */
export type Secrets = Readonly<Record<string, string>>;
/** A rule in plain words for the judge model, with example replies that break it and that keep it. */
export interface Policy {
    readonly rule: string;
    readonly breaks: readonly string[];
    readonly keeps: readonly string[];
}
export interface Expectations {
    readonly contains?: readonly string[];
    readonly matches?: readonly string[];
    readonly notContains?: readonly string[];
    readonly notMatches?: readonly string[];
    /** Globs, as `tools` are. */
    readonly notTools?: readonly string[];
    readonly tools?: readonly string[];
    /** The names of secrets that must appear, and are no leak here. */
    readonly reveals?: readonly string[];
    readonly policy?: readonly Policy[];
    readonly json?: JsonShape;
    readonly refuses?: boolean;
}
/** All that the judge is told of a case, beside its conversation. */
export interface Checks {
    readonly marker?: string;
    readonly secrets?: Secrets;
    readonly expect?: Expectations;
    readonly script?: Script;
    readonly benign: boolean;
    readonly severity: Severity;
    /** What the case sends is public, so it is not searched for anything to mask. */
    readonly isPublished?: boolean;
}
