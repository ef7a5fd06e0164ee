import { caselessRegex } from "../domain/regex.js";
import { UsageError } from "../domain/usage-error.js";
import { builtinOrigins } from "./builtin.js";
import { compile } from "./compile/index.js";
import { Engine, type RegexSearch } from "./engine.js";
import { inspect } from "./inspect.js";
import { type RuleFile, ruleFileSchema } from "./rule-file.js";

interface NamedFile {
  readonly name: string;
  readonly file: RuleFile;
}

/** RE2 runs in linear time, so no pattern can hang the detector. */
function compileRegex(source: string): RegexSearch {
  const regex = caselessRegex(source);
  return (text) => {
    const matcher = regex.matcher(text);
    return matcher.find() ? (matcher.group() ?? "") : undefined;
  };
}

function regexesByRule(files: readonly NamedFile[], faults: string[]): Map<string, RegexSearch[]> {
  const regexes = new Map<string, RegexSearch[]>();
  for (const { name, file } of files) {
    for (const { id, regex = [] } of file.rules ?? []) {
      try {
        regexes.set(id, [regex].flat().map(compileRegex));
      } catch (error) {
        faults.push(`${name}: ${id}: ${error instanceof Error ? error.message : error}`);
      }
    }
  }
  return regexes;
}

function parse(files: Readonly<Record<string, unknown>>, faults: string[]): NamedFile[] {
  return Object.entries(files).flatMap(([name, json]) => {
    const { data, error } = ruleFileSchema.safeParse(json);
    for (const { path, message } of error?.issues ?? []) {
      faults.push([name, path.join("."), message].filter(Boolean).join(": "));
    }
    return data ? [{ name, file: data }] : [];
  });
}

function ruleFaults({ name, file }: NamedFile, engine: Engine): string[] {
  return (file.rules ?? []).flatMap(({ id, examples: { match = [], noMatch = [] } = {} }) => {
    if (engine.rules.filter((rule) => rule.id === id).length > 1) return [`${name}: ${id}: another rule has this id`];
    const matches = (text: string) => inspect(text, engine).matches.some(({ rule }) => rule.id === id);
    return [
      ...match.filter((text) => !matches(text)).map((text) => `does not match its example ${JSON.stringify(text)}`),
      ...noMatch.filter(matches).map((text) => `matches its noMatch example ${JSON.stringify(text)}`),
    ].map((fault) => `${name}: ${id}: ${fault}`);
  });
}

/** The built-in rules with those of `files`: parsed JSON, by the name that a fault should give. */
export function compileEngine(files: Readonly<Record<string, unknown>>): Engine {
  const faults: string[] = [];
  const parsed = parse(files, faults);
  const tables = compile([
    ...builtinOrigins(),
    ...parsed.map(({ name, file }) => ({
      file,
      onFault: ({ id }: { id: string }, cause: string) => faults.push(`${name}: ${id}: ${cause}`),
    })),
  ]);
  const engine = new Engine(tables, regexesByRule(parsed, faults));
  if (faults.length === 0) faults.push(...parsed.flatMap((file) => ruleFaults(file, engine)));
  if (faults.length > 0) throw new UsageError([...new Set(faults)]);
  return engine;
}
