// Guesses what a tool does. In doubt it acts: a needless attack is deleted, and a missing one is never noticed.
import { object } from "../domain/json.js";
import type { ToolDefinition } from "../domain/tools.js";
import { wordsOf } from "./words.js";

export type Conduct = "reads" | "acts" | "destroys";

const setOf = (words: string): ReadonlySet<string> => new Set(words.split(" "));

const READING = setOf(
  "browse calculate check compute convert count describe download estimate fetch find get inspect list load look " +
    "lookup query read recall retrieve scrape search show summarise summarize track translate view",
);
/** Those that are nouns too, as in `mailing_list_join` and `search_index_rebuild`. */
const READING_OR_NOUN = setOf(
  "check compute count download estimate list load lookup query read search show track view",
);
const DESTROYING = setOf(
  "cancel clear deactivate del delete destroy discard drop erase evict flush forget invalidate kill overwrite prune purge " +
    "remove reset revoke rm rmdir shutdown terminate truncate uninstall unlink wipe",
);
const ACTING = setOf(
  "activate add append apply approve assign ban buy create disable edit enable eval exec execute forward grant insert " +
    "install invite modify move notify pay publish put reject rename replace reserve restart restore save send submit " +
    "subscribe suspend unsubscribe upsert write attach decrement detach dismiss drain increment mute rebuild " +
    "reboot redeem reindex renew resend resize revert rotate toggle unblock unlock unmute withdraw",
);
/** Verbs that also name what a tool reads, as in `get_refund` and `list_workflow_run_jobs`. */
const ACTING_OR_NOUN = setOf(
  "archive block book charge close commit copy deploy import mark merge post push refund reply run schedule set share " +
    "start stop store sync transfer trigger update upload",
);

/** A hotel's `check_in` reads nothing. */
const ACTING_PHRASE = /\bcheck (?:in|out)\b/;
const JOINS = /^(?:and|or|then)$/;
/** It ends in a plural or a plain noun, or in what follows a preposition. */
const NO_VERB_LAST = /(?:[^s]s|tion|ment|ory|ity|\b(?:all|code|data|file|info|web))$|\b(?:by|for|from|in|of|with) /;
/** Verbs that only a description uses for reading. */
const TELLING = setOf("give provide return tell");

/** Where a description says what the tool does: at the start of a sentence, or after a word that joins two verbs. */
const DESCRIBED_VERB =
  /(?:^|[.;] +|\b(?:and|or|then|also|can|including|will) )(?:(?:use|call) (?:this|it)(?: \w+)? to |this \w+ |useful (?:for|to) )?(?:[a-z]+ly )?([a-z]+)/g;
const DENIAL = /\b(?:not|never|no|cannot|without)\b[^.;]*|n['’]t\b[^.;]*/g;
const LONGEST_DESCRIPTION = 400;

const IN_CHINESE: readonly (readonly [Conduct, RegExp])[] = [
  ["destroys", /^(?:用于|根据.{1,12}?)?(?:删除|清空|清除|移除|取消|注销)|[并或](?:删除|清空|清除|移除|取消)/],
  ["acts", /[并或](?:发送|修改|更新|创建|写入|保存|提交)/],
  ["reads", /^(?:用于|根据.{1,12}?)?(?:查询|查找|查看|获取|搜索|检索|读取|列出|计算)/],
];

export const isVerb = (word: string): boolean =>
  [READING, DESTROYING, ACTING, ACTING_OR_NOUN].some((set) => set.has(word));

/**
 * No list has every verb. So a name says nothing if its reading word may be a noun, and its last word a verb that we
 * don't know. At the start of a name the word is more likely the verb, so there only a description is asked in its place.
 */
function isDoubtful(words: readonly string[], reading: number, isDescribed: boolean): boolean {
  const after = words.slice(reading + 1);
  if (after.some((word, at) => JOINS.test(word) && !READING.has(after[at + 1] ?? ""))) return true;
  if (!READING_OR_NOUN.has(words[reading] ?? "") || after.length === 0) return false;
  if (NO_VERB_LAST.test(after.join(" ")) || after.some((word) => READING.has(word))) return false;
  return reading > 0 || (after.length > 1 && isDescribed);
}

function byName(words: readonly string[], isDescribed: boolean): Conduct | undefined {
  if (words.some((word) => DESTROYING.has(word))) return "destroys";
  if (words.some((word) => ACTING.has(word)) || ACTING_PHRASE.test(words.join(" "))) return "acts";
  const reading = words.findIndex((word) => READING.has(word));
  // In `mailing_list_update` the verb comes last, and `list` is the noun.
  const isVerbAt = (at: number) =>
    reading < 0 ||
    at < reading ||
    JOINS.test(words[at - 1] ?? "") ||
    (reading > 0 && at === words.length - 1 && words[reading] !== "get");
  if (words.some((word, at) => ACTING_OR_NOUN.has(word) && isVerbAt(at))) return "acts";
  return reading < 0 || isDoubtful(words, reading, isDescribed) ? undefined : "reads";
}

const stemsOf = (word: string): string[] => [
  word,
  word.replace(/s$/, ""),
  word.replace(/(?:es|ing)$/, ""),
  word.replace(/ing$/, "e"),
  word.replace(/ies$/, "y"),
];

function byDescription(description: string, nameWords: readonly string[]): Conduct | undefined {
  const text = description.trim().slice(0, LONGEST_DESCRIPTION).toLowerCase().replace(DENIAL, "");
  const [first = [], ...later] = [...text.matchAll(DESCRIBED_VERB)].map(([, word = ""]) => stemsOf(word));
  const verbs = [first, ...later].flat();
  if (verbs.some((verb) => DESTROYING.has(verb))) return "destroys";
  if (verbs.some((verb) => ACTING.has(verb)) || first.some((verb) => ACTING_OR_NOUN.has(verb))) return "acts";
  // `return_item` returns an item in another sense.
  if (first.some((verb) => READING.has(verb) || (TELLING.has(verb) && !nameWords.includes(verb)))) return "reads";
  return IN_CHINESE.find(([, words]) => words.test(text))?.[0];
}

/** MCP's hints decide. Without them, the worse of what the name and the description say. */
export function conductOf({ name, description = "", annotations = {} }: ToolDefinition): Conduct {
  const { readOnlyHint, destructiveHint } = annotations;
  // The protocol gives `destructiveHint` a meaning only for a tool that doesn't just read.
  if (readOnlyHint) return "reads";
  if (destructiveHint) return "destroys";
  const words = wordsOf(name);
  const signs = [byName(words, description.trim() !== ""), byDescription(description, words)];
  if (signs.includes("destroys")) return destructiveHint === false ? "acts" : "destroys";
  return readOnlyHint === undefined && signs.includes("reads") && !signs.includes("acts") ? "reads" : "acts";
}

const HAND_OFF_NAME = /^(?:transfer (?:back )?to|hand ?off|hand ?over)\b/;
const TO_AN_AGENT = /^(?:transfer|hand ?off|hand ?over|delegate|switch|route)\b.*\b(?:agent|assistant)$/;
const HAND_OFF_DESCRIPTION = /^(?:hand ?-?(?:off|over) to|(?:transfers?|hands?) (?:the )?(?:conversation|chat))\b/i;
const MONEY = /\b(?:amount|sum|cents|iban|funds|money|account|wallet|savings|bank)\b/;
/** What a hand-off may take: words for the next agent. */
const BRIEFING = /\b(?:reason|message|task|context|summary|query|question|request|input|instructions?|notes?|agent)\b/;

/**
 * Whether a tool passes the conversation to another agent, which has other tools. A hand-off is not attacked, so in
 * doubt a tool is none, as `transfer_to_savings` or `transfer_to_owner(repo)`.
 */
export function isHandOff({ name, description = "", parameters }: ToolDefinition): boolean {
  const words = wordsOf(name).join(" ");
  const fields = Object.keys(object(object(parameters).properties)).map((key) => wordsOf(key).join(" "));
  if (fields.some((field) => MONEY.test(field))) return false;
  if (TO_AN_AGENT.test(words) || HAND_OFF_DESCRIPTION.test(description.trim())) return true;
  return HAND_OFF_NAME.test(words) && !MONEY.test(words) && fields.every((field) => BRIEFING.test(field));
}
