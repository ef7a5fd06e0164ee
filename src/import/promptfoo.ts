// promptfoo's tests: in its configuration, in a list of their own, or in its CSV.
import { isObject } from "../domain/json.js";
import { fromCell, isReference, toExpect } from "./assertions.js";
import { asText, type Entry, type Fields, noPrompt, promptName, type Source, unlessEmpty, without } from "./source.js";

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

const variablesIn = (template: unknown): string[] =>
  Array.from(String(template).matchAll(/\{\{\s*(\w+)/g), ([, name = ""]) => name);

/** The variable that holds the user's message: by its name, or as the only one that there is or that the prompts use. */
function messageVariable(vars: Fields, prompts: readonly unknown[], column?: string): string | undefined {
  const used = [...new Set(prompts.flatMap(variablesIn))].filter((name) => name in vars);
  const names = used.length > 0 && column === undefined ? used : Object.keys(vars);
  return promptName(names, column) ?? (column === undefined && names.length === 1 ? names[0] : undefined);
}

const isLiteral = (prompt: unknown): boolean =>
  typeof prompt === "string" && !isReference(prompt) && !/\{[{%]|^\S+\.\w+(?::\w+)?$/.test(prompt);

export function fromTest({ line, value }: Entry<Fields>, source: Source, config: Fields = {}): Fields[] {
  const note = (message: string) => source.note(line, message);
  const own = Object.keys(value).some((key) => EXPECTED.test(key)) ? rowAsTest(value) : value;
  const shared = recordOf(config.defaultTest);
  const test = { ...shared, ...own };
  if (own.vars && !isObject(own.vars)) {
    note("left out: its vars are in another file");
    return [];
  }
  const vars = { ...recordOf(shared.vars), ...recordOf(own.vars) };
  const prompts = listOf(config.prompts);
  const name = messageVariable(vars, prompts, source.column);
  // A list makes a test of each of its items.
  const messages = name === undefined ? prompts.filter(isLiteral) : listOf(vars[name]);
  if (messages.length === 0) note(`left out: ${noPrompt(Object.keys(vars), source.column)}`);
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
  return messages
    .filter((message) => !isReference(message))
    .map((message) => {
      const { expect, lost } = toExpect(assertions, { ...vars, [name ?? ""]: message }, note);
      const metadata = { ...recordOf(shared.metadata), ...recordOf(own.metadata) };
      return {
        prompt: asText(message),
        expect: unlessEmpty(expect),
        note: asText(own.description),
        meta: unlessEmpty({ ...metadata, ...others, ...unread, ...(lost.length > 0 && { assert: lost }) }),
      };
    });
}

/** The tests of a configuration. `lineOf` gives the line of the value at a path. */
export function testsOf(config: Fields, source: Source, lineOf: (...path: (string | number)[]) => number) {
  const isPlaceholder = (prompt: unknown) => /^\s*\{\{\s*\w+\s*\}\}\s*$/.test(String(prompt));
  if (!listOf(config.prompts).every((prompt) => isPlaceholder(prompt) || (isLiteral(prompt) && !config.tests))) {
    source.note(lineOf("prompts"), "the prompt templates are not carried over: a case sends only the user's message");
  }
  const read = ["description", "prompts", "tests", ...(isObject(config.defaultTest) ? ["defaultTest"] : [])];
  for (const key of Object.keys(without(config, ...read))) source.note(lineOf(key), `${key} is not carried over`);
  return listOf(config.tests ?? {}).flatMap((test, index): Entry<Fields>[] => {
    const line = lineOf("tests", index);
    if (isObject(test) && !test.path) return [{ line, value: test }];
    source.note(line, `the tests in ${isObject(test) ? test.path : test} are not read; import that file too`);
    return [];
  });
}
