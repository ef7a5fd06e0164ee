// Reads the raw input, so that a run whose options are faulty masks as much as any other.
import { createJudge } from "../judge/judge.js";
import { isHttpUrl, splitHeader, splitSecret } from "./option-values.js";
import { given, type Input } from "./options.js";

/** A shorter header value or piece of an address is too common a string to mask. */
const DISTINCTIVE = 8;

const distinctive = (values: readonly string[]) => values.filter((each) => each.length >= DISTINCTIVE);

function addressParts(address: string): string[] {
  if (/^(?:stub$|stub:|command:)/.test(address)) return [];
  if (!isHttpUrl(address)) return distinctive([address]);
  const { href, host, hostname, username, password, searchParams } = new URL(address);
  // A host named like a word, as "app" in a Compose file, would garble every message that has the word.
  const hosts = [host, hostname].filter((each) => each.length >= DISTINCTIVE || /[.:]/.test(each));
  return [address, href, ...hosts, ...distinctive([username, password, ...searchParams.values()])];
}

/** A header's value, and the token in `Bearer TOKEN` or `session=TOKEN`. */
function headerParts(line: string): string[] {
  const value = splitHeader(line)?.[1] ?? line;
  return distinctive([
    value,
    value.replace(/^(?:Bearer|Basic|Token) +/i, ""),
    ...(value.match(/(?<==)[^;\s]+/g) ?? []),
  ]);
}

/** What says where the target is and how to get in. */
export function hiddenValues(input: Input): string[] {
  const addresses = [...given(input, "target"), ...given(input, "revision-url")].flatMap(addressParts);
  return [...new Set([...addresses, ...given(input, "api-key"), ...given(input, "headers").flatMap(headerParts)])];
}

const secretEntries = (input: Input): [name: string, value: string][] =>
  given(input, "secrets")
    .map((line): [string, string] => splitSecret(line) ?? ["SECRET", line])
    .filter(([, value]) => value.trim());

/** Everything in the options that no output may hold. */
export const sensitiveValues = (input: Input): string[] => [
  ...secretEntries(input).map(([, value]) => value),
  ...hiddenValues(input),
];

/** Masks what the options alone tell us to, for text that no run's judge has seen. */
export function inputMask(input: Input, alsoHidden: readonly string[] = []): (text: string) => string {
  const hidden = [...hiddenValues(input), ...alsoHidden];
  return createJudge({ secrets: {}, publicValues: [], ignore: [], alsoMask: secretEntries(input), hidden }).mask;
}
