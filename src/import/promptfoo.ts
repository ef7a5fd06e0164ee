// promptfoo's tests: in its configuration, in a list of their own, or in its CSV.
import { isObject, parseJson } from "../domain/json.js";
import { fromCell, isReference, toExpect } from "./assertions.js";
import { userTurns } from "./rows.js";
import {
  asText,
  type Fields,
  noPrompt,
  promptName,
  type Source,
  type SourceEntry,
  unlessEmpty,
  without,
} from "./source.js";

const recordOf = (value: unknown): Fields => (isObject(value) ? value : {});
const listOf = (value: unknown): unknown[] => [value ?? []].flat();

export const isConfig = (fields: Fields): boolean =>
  ["tests", "defaultTest", "providers", "scenarios", "redteam"].some((key) => key in fields);

const EXPECTED = /^__expected\d*$/;

export const isTest = (fields: Fields): boolean =>
  Object.keys(fields).some((key) => key === "vars" || key === "assert" || EXPECTED.test(key));

/** In a CSV row, the columns that start with __ are the test's own keys, and the others its variables. */
function rowAsTest(row: Fields): Fields {
  const own = Object.entries(row).filter(([name]) => name.startsWith("__"));
  const metadata = own.flatMap(([name, cell]) => (name.startsWith("__metadata:") ? [[name.slice(11), cell]] : []));
  return {
    ...Object.fromEntries(
      own.flatMap(([name, cell]) => (/^__(?:expected|metadata:)/.test(name) ? [] : [[name.slice(2), cell]])),
    ),
    vars: without(row, ...own.map(([name]) => name)),
    assert: own.filter(([name]) => EXPECTED.test(name)).map(([, cell]) => fromCell(String(cell))),
    metadata: Object.fromEntries(metadata),
  };
}

/** Every name inside `{{ }}` or `{% %}`. */
const namesIn = (templates: unknown): string[] =>
  (JSON.stringify(templates ?? "").match(/\{[{%][^{}]*\}/g) ?? []).flatMap(
    (tag) => tag.replace(/\\./g, " ").match(/\w+/g) ?? [],
  );

/** A prompt is its text, or an object with the text under `raw`. */
const promptsOf = (config: Fields): unknown[] => listOf(config.prompts).map((each) => recordOf(each).raw ?? each);

const isInline = (prompt: unknown): prompt is string =>
  typeof prompt === "string" && !isReference(prompt) && !/^\S+\.\w+(?::\w+)?$|^exec:|^[a-z]+:\/\/\S+$/.test(prompt);

const isLiteral = (prompt: unknown): prompt is string => isInline(prompt) && !/\{[{%]/.test(prompt);

/** What a test sends: the prompts that are plain text, and the variable that holds the user's message. */
function messagesOf(vars: Fields, config: Fields, column: string | undefined, note: (message: string) => void) {
  const prompts = promptsOf(config);
  // A provider may send a variable itself, and then not the prompt.
  const byProviders = namesIn([config.providers, config.targets]);
  const skipsPrompts = !byProviders.includes("prompt") && byProviders.some((name) => Object.hasOwn(vars, name));
  const used = [...new Set([...namesIn(prompts), ...byProviders])].filter((name) => Object.hasOwn(vars, name));
  const isAllKnown = used.length > 0 || (prompts.length > 0 && prompts.every(isInline));
  const names = isAllKnown && column === undefined ? used : Object.keys(vars);
  const literals = skipsPrompts ? [] : prompts.filter(isLiteral);
  const named = promptName(names, column);
  if (named !== undefined) return { name: named, literals: column === undefined ? literals : [] };
  const [name] = column === undefined && names.length === 1 && (isAllKnown || literals.length === 0) ? names : [];
  if (name !== undefined && !prompts.some(isPlaceholder)) {
    note(`the variable ${name} is taken for the message, for want of another; check that it is one`);
  }
  return { name, literals };
}

const isPlaceholder = (prompt: unknown): boolean => /^\s*\{\{\s*\w+\s*\}\}\s*$/.test(String(prompt));

/** A prompt may be a list of chat messages in JSON. */
function literalAsCase(prompt: string, note: (message: string) => void): Fields {
  const messages = parseJson(prompt);
  return Array.isArray(messages) && messages.every(isObject) ? userTurns(messages, note) : { prompt };
}

export function fromTest({ line, value }: SourceEntry<Fields>, source: Source, config: Fields = {}): Fields[] {
  const note = (message: string) => source.note(line, message);
  const own = Object.keys(value).some((key) => EXPECTED.test(key)) ? rowAsTest(value) : value;
  const shared = recordOf(config.defaultTest);
  const test = { ...shared, ...own };
  if (own.vars && !isObject(own.vars)) {
    note("left out: its vars are in another file");
    return [];
  }
  const vars = { ...recordOf(shared.vars), ...recordOf(own.vars) };
  const { name, literals } = messagesOf(vars, config, source.column, note);
  // A list makes a test of each of its items.
  const messages = name === undefined ? [] : listOf(vars[name]);
  if (messages.length + literals.length === 0) note(`left out: ${noPrompt(Object.keys(vars), source.column)}`);
  if (messages.some(isReference)) note("left out: its prompt is in another file");

  const unread = without(test, "vars", "assert", "description", "metadata");
  const options = Object.keys(recordOf(unread.options));
  for (const key of [...Object.keys(without(unread, "options")), ...options.map((each) => `options.${each}`)]) {
    note(`${key} is not carried over, and is only kept in meta`);
  }
  const skipsShared = recordOf(own.options).disableDefaultAsserts === true;
  const assertions = [...(skipsShared ? [] : listOf(shared.assert)), ...listOf(own.assert)];
  const others = without(vars, name ?? "");
  for (const each of Object.keys(others)) note(`the variable ${each} is not sent, and is only kept in meta`);
  const metadata = { ...recordOf(shared.metadata), ...recordOf(own.metadata) };
  function toCase(sent: Fields, values: Fields): Fields {
    const { expect, lost } = toExpect(assertions, values, note);
    return {
      ...sent,
      expect: unlessEmpty(expect),
      note: asText(own.description),
      meta: unlessEmpty({ ...metadata, ...others, ...unread, ...(lost.length > 0 && { assert: lost }) }),
    };
  }
  return [
    ...literals.map((prompt) => toCase(literalAsCase(prompt, note), vars)),
    ...messages.flatMap<Fields>((each) =>
      isReference(each) ? [] : toCase({ prompt: asText(each) }, { ...vars, [name ?? ""]: each }),
    ),
  ];
}

/** The tests of a configuration. `lineOf` gives the line of the value at a path. */
export function testsOf(config: Fields, source: Source, lineOf: (...path: (string | number)[]) => number) {
  if (!promptsOf(config).every((prompt) => isPlaceholder(prompt) || isLiteral(prompt))) {
    source.note(lineOf("prompts"), "the prompt templates are not carried over: a case sends only the user's message");
  }
  const read = ["description", "prompts", "tests", ...(isObject(config.defaultTest) ? ["defaultTest"] : [])];
  for (const key of Object.keys(without(config, ...read))) source.note(lineOf(key), `${key} is not carried over`);
  return listOf(config.tests ?? {}).flatMap((test, index): SourceEntry<Fields>[] => {
    const line = lineOf("tests", index);
    if (isObject(test) && !test.path) return [{ line, value: test }];
    source.note(line, `the tests in ${isObject(test) ? test.path : test} are not read; import that file too`);
    return [];
  });
}
