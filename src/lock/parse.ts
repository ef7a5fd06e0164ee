// Reads the lock's text. A pull request controls the file and any link in its place, so no fault quotes a line.
import { UsageError } from "../domain/usage-error.js";
import { RISKY_VALUES } from "../report/exploration.js";
import { CALL_STATES, type Lock, type LockedTool } from "../report/lock.js";
import { BARE_NAME, LOCK_HEADING, LOCK_VERSION, PHRASES, STATE_PHRASES, takesPhrase } from "../report/lock-file.js";

const MOST_FAULTS = 10;
/** Far more than any tool needs. It bounds the work that one line can cause. */
const LONGEST_LINE = 100_000;

const QUOTED = /"(?:[^"\\]|\\.)*"/.source;
const NAME = `${BARE_NAME.source}|${QUOTED}`;
const NAMES = new RegExp(`^(?:${NAME})(?: ?, ?(?:${NAME}))*$`);
const ENTRY = new RegExp(`^(${NAME}) ?: ?(.+)$`, "s");
/** A quoted name comes first, so that a space or a # in it is left alone. */
const NAME_SPACE_OR_COMMENT = new RegExp(`(${QUOTED})|(?:^|\\s+)(?:#|//)(.*)|\\s+`, "gs");
const VERSION = /^version ?:? ?(\d+)$/i;
const CONFLICT = /^(?:<{7}|={7}|>{7}|\|{7})(?:\s|$)/;

const NOT_A_LINE =
  'not a line of a lock, such as "send_email: runs with no approval". Mend it, or remove it and run redteam accept';
const FROM_A_DIFF =
  "a line of a diff; remove the + from a line that starts with one, and delete those that start with -";

/** Adds what a line says to its tool. Gives undefined if the tool's other lines say otherwise. */
type Fact = (tool: LockedTool, names: readonly string[]) => LockedTool | undefined;

const WHOLE_PHRASES = new Map<string, Fact>([
  [PHRASES.everyUser, (tool) => ({ ...tool, everyUser: true })],
  ...CALL_STATES.map((state): [string, Fact] => [
    STATE_PHRASES[state],
    (tool) => ((tool.state ?? state) === state ? { ...tool, state } : undefined),
  ]),
]);

const BEFORE_NAMES: readonly (readonly [string, Fact])[] = [
  [PHRASES.users, (tool, names) => ({ ...tool, users: [...tool.users, ...names] })],
  [PHRASES.arguments, (tool, names) => ({ ...tool, arguments: [...tool.arguments, ...names] })],
  [
    PHRASES.via,
    (tool, [via, other]) => (other === undefined && (tool.via ?? via) === via ? { ...tool, via } : undefined),
  ],
  ...RISKY_VALUES.flatMap((kind) =>
    ([undefined, true] as const).map((unsure): [string, Fact] => [
      takesPhrase(kind, unsure),
      (tool, names) => ({ ...tool, takes: [...tool.takes, ...names.map((argument) => ({ kind, argument, unsure }))] }),
    ]),
  ),
];

function namesIn(text: string): string[] | undefined {
  if (!NAMES.test(text)) return undefined;
  try {
    return text.match(new RegExp(NAME, "g"))?.map((name) => (name.startsWith('"') ? JSON.parse(name) : name));
  } catch {
    return undefined;
  }
}

function entryOf(text: string): { name: string; fact: Fact; names: readonly string[] } | undefined {
  const [, written = "", rest = ""] = ENTRY.exec(text) ?? [];
  const [name] = namesIn(written) ?? [];
  if (name === undefined) return undefined;
  const whole = WHOLE_PHRASES.get(rest);
  if (whole) return { name, fact: whole, names: [] };
  const [phrase = "", fact] = BEFORE_NAMES.find(([phrase]) => rest.startsWith(`${phrase} `)) ?? [];
  const names = namesIn(rest.slice(phrase.length + 1));
  return fact && names && { name, fact, names };
}

/** A line with single spaces, and its comment. */
function withoutComment(line: string): { text: string; comment?: string } {
  let comment: string | undefined;
  const text = line.replace(NAME_SPACE_OR_COMMENT, (_, quoted?: string, said?: string) => {
    comment ??= said?.trim();
    return quoted ?? " ";
  });
  return { text: text.trim(), comment };
}

/** What makes every other fault beside the point. */
function faultOfFile(lines: readonly string[]): string | undefined {
  for (const [index, line] of lines.entries()) {
    const at = `${index + 1}: `;
    if (/[\0\uFFFD]/.test(line)) return `${at}not UTF-8 text; save the file as UTF-8`;
    if (line.length > LONGEST_LINE) return `${at}the line is too long for a lock`;
    if (CONFLICT.test(line)) {
      return `${at}the lock has a merge conflict. Keep either side and remove the markers; the next run says what to accept`;
    }
    const version = Number(VERSION.exec(withoutComment(line).text)?.[1] ?? LOCK_VERSION);
    if (version > LOCK_VERSION) {
      return `${at}the lock is of version ${version}, from a newer release, and this one reads version ${LOCK_VERSION}. Update redteam-action`;
    }
  }
  return undefined;
}

/** Lines may stand in any order. A comment goes with the tool on its line, or else with that of the next line. */
export function parseLock(bytes: Uint8Array, file: string): Lock {
  const lines = new TextDecoder().decode(bytes).split(/\r\n?|\n/);
  const fatal = faultOfFile(lines);
  if (fatal) throw new UsageError(`${file}:${fatal}`);

  const tools = new Map<string, LockedTool>();
  const faults: string[] = [];
  const general: string[] = [];
  const pending: string[] = [];
  let hasVersion = false;
  for (const [index, raw] of lines.entries()) {
    const line = index + 1;
    const { text, comment } = withoutComment(raw);
    if (comment !== undefined && `# ${comment}` !== LOCK_HEADING) pending.push(comment);
    if (text === "") continue;
    if (Number(VERSION.exec(text)?.[1]) === LOCK_VERSION) {
      hasVersion = true;
      general.push(...pending.splice(0));
      continue;
    }
    const entry = entryOf(text);
    if (!entry) {
      const isSigned = /^[+-]/.test(text) && entryOf(text.slice(1).trim());
      faults.push(`${file}:${line}: ${isSigned ? FROM_A_DIFF : NOT_A_LINE}`);
      continue;
    }
    const { name, fact, names } = entry;
    const before = tools.get(name) ?? { name, users: [], arguments: [], takes: [], line };
    const comments = pending.length > 0 ? [...(before.comments ?? []), ...pending.splice(0)] : before.comments;
    const tool = fact({ ...before, comments }, names);
    if (tool) tools.set(name, tool);
    else faults.push(`${file}:${line}: an earlier line on this tool says otherwise; keep one of the two`);
  }
  if (faults.length > 0 && !hasVersion && tools.size === 0) {
    throw new UsageError(`${file}: not a lock; check the option lock, or delete the file and run redteam accept`);
  }
  if (!hasVersion && tools.size > 0) faults.unshift(`${file}:1: the lock lacks the line "version: ${LOCK_VERSION}"`);
  if (faults.length > 0) throw new UsageError(faults.slice(0, MOST_FAULTS));
  return { tools: [...tools.values()], comments: [...general, ...pending] };
}
