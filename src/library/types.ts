import type { OptionName } from "../config/options.js";
import { reportSchema } from "../report/schema.js";

// The compiler spells out an inferred type in the declarations, so that users of the library need no zod.
const shape = () => reportSchema.parse(undefined);

/** What `report.json` holds. */
export type Report = ReturnType<typeof shape>;
export type CaseResult = Report["cases"][number];

type CamelCase<Name> = Name extends `${infer Head}-${infer Tail}` ? `${Head}${Capitalize<CamelCase<Tail>>}` : Name;

type Value = string | number | boolean | readonly (string | number)[];
type Pairs = Readonly<Record<string, string>>;

interface Structured {
  secrets: Pairs;
  headers: Pairs;
  "trace-headers": Pairs;
  "user-headers": Readonly<Record<string, Pairs>>;
  body: object;
}

/** The options of the action, as `"fail-on"` or as `failOn`. */
export type RunOptions = {
  readonly [Name in OptionName as Name | CamelCase<Name>]?:
    | Value
    | (Name extends keyof Structured ? Structured[Name] : never);
};

export interface RunContext {
  /** The folder that paths start from. By default it is the current one. */
  readonly cwd?: string;
  /** The environment for the app, a command or a worker. By default it is this process's. */
  readonly env?: Readonly<Record<string, string | undefined>>;
  /** Ends the run early, as an error. */
  readonly signal?: AbortSignal;
}
