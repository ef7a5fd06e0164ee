// Writes the settings that worked as a workflow, and as a command. Neither holds a secret's value.
import { parseDocument, type YAMLSeq } from "yaml";
import { readProvider } from "../config/addresses.js";
import { given, type Input, OPTIONS, type OptionName, variableOf } from "../config/options.js";
import { sensitiveValues } from "../config/sensitive.js";
import { isHttpUrl } from "../config/values.js";
import type { JsonObject } from "../domain/json.js";
import { VENDORS } from "../observers/proxy/vendors.js";
import { shellWord } from "../report/rerun.js";

export interface WrittenOption {
  readonly name: OptionName;
  readonly items: readonly string[];
  /** Its value, or more of its items, must come from this variable or repository secret. */
  readonly variable?: string;
}

const FIRST: readonly OptionName[] = [
  "start",
  "target",
  "api",
  "method",
  "model",
  "headers",
  "body",
  "model-proxy",
  "explore",
];
const HOMES = Object.values(VENDORS).map(({ home }) => home);

/** An app that the job starts is at no secret address, unless that holds a key. */
function isPublic(name: OptionName, item: string): boolean {
  const address = name === "model-proxy" ? readProvider(item).url : item;
  if ((name !== "target" && name !== "model-proxy") || !isHttpUrl(address))
    return address === "URL" || sensitiveValues({ [name]: item }).length === 0;
  const { username, password, hostname, searchParams } = new URL(address);
  if (
    username ||
    password ||
    [...searchParams.values()].some((value) => sensitiveValues({ target: address }).includes(value))
  )
    return false;
  return name === "target" || HOMES.includes(address) || /^(?:localhost|127\.0\.0\.1|\[::1\])$/.test(hostname);
}

/** `found` replaces what the user typed, but for the headers, to which it adds. */
export function optionsToWrite(typed: Input, found: Input): WrittenOption[] {
  return [...new Set([...FIRST, ...OPTIONS.map(({ name }) => name)])].flatMap((name) => {
    const own = given(typed, name);
    const isReplaced = name in found && name !== "headers";
    const items = isReplaced ? given(found, name) : own;
    const added = name === "headers" ? given(found, name) : [];
    // What we made up for a body is no secret, even under a key such as "token".
    const isOurs = name === "body" && isReplaced;
    const isShown = isOurs || items.every((item) => isPublic(name, item) && !item.includes("${{"));
    if (!isShown) return { name, items: added, variable: variableOf(name) };
    return items.length + added.length > 0 ? { name, items: [...items, ...added] } : [];
  });
}

export const flagsOf = (options: readonly WrittenOption[]): string =>
  options
    .flatMap(({ name, items, variable }) => [
      ...(variable ? [`--${name} "$${variable}"`] : []),
      ...items.map((item) =>
        name === "explore" && item === "true"
          ? "--explore"
          : `--${name}${item.startsWith("-") ? "=" : " "}${shellWord(item)}`,
      ),
    ])
    .join(" ");

const secret = (name: string): string => `\${{ secrets.${name} }}`;

/** The template's first step is the checkout, and its last the action. `keys` are the secrets that the app needs. */
export function workflowOf(
  template: string,
  install: readonly JsonObject[],
  options: readonly WrittenOption[],
  keys: readonly string[],
): string {
  const document = parseDocument(template);
  const steps = document.getIn(["jobs", "redteam", "steps"]) as YAMLSeq;
  const inputs = options.map(({ name, items, variable }) => {
    const lines = [...(variable ? [secret(variable)] : []), ...items];
    return [name, lines.length > 1 ? `${lines.join("\n")}\n` : lines[0] === "true" ? true : lines[0]];
  });
  const action = {
    uses: steps.getIn([steps.items.length - 1, "uses"]),
    ...(keys.length > 0 && { env: Object.fromEntries(keys.map((key) => [key, secret(key)])) }),
    with: Object.fromEntries(inputs),
  };
  steps.items.splice(1, Infinity, ...[...install, action].map((step) => document.createNode(step)));
  return document.toString({ lineWidth: 0 });
}
