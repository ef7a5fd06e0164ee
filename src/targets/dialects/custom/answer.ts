import { isObject, type JsonObject, object, string } from "../../../domain/json.js";
import type { Path } from "../../wire/path.js";
import { kindOf } from "../../wire/payload.js";
import { holdsError, saysError } from "../../wire/reported-error.js";
import { latestTurn, mayBeAssistants, roleOf } from "../../wire/roles.js";
import { isStatusLine, isStatusSentence, isStatusWord } from "../../wire/status-line.js";
import { joinMessages } from "../combine.js";
import type { ParsedReply, Place } from "../dialect.js";
import { readerOf } from "../index.js";
import { stopOf, stopReasonIn } from "../stop-reason.js";
import type { RequestEchoes } from "./echoes.js";
import { CLEAR_KEYS, ENVELOPE_KEY, MESSAGES_KEY, NAMED_KEY, SIDE_KIND, VAGUE_KEYS } from "./keys.js";
import { disagreement, possibleAnswers } from "./possible-answers.js";

/** How many envelopes and lists an answer may be inside. It keeps the work linear. */
const DEEPEST = 6;
const STATUS_ENVELOPE_KEY = /^(?:data|result|code|status|success)$/;
const LABEL = /^[a-z_]{1,30}$/;
const UNDER_WAY =
  /^(?:queued|pending|accepted|submitted|scheduled|starting|started|processing|running|in[-_ ]?progress)$/i;
const RECEIPT =
  "The response's status says that the work is still under way, so it is a receipt. Use a route that waits for the answer, or a module: target that polls for it. If its text is the answer, set reply-path.";
const PARTS_KEY = /^(?:content|parts)$/;

interface Envelope {
  readonly path: Path;
  readonly fields: JsonObject;
  /** It, or one around it, reports an error. */
  readonly failed: boolean;
}

interface Candidate extends Place {
  readonly key: string;
  readonly parsed: ParsedReply;
  readonly inError: boolean;
}

/** The value and the envelopes in it, the outer ones first. */
function envelopesOf(fields: JsonObject, depth: number): Envelope[] {
  const found: Envelope[] = [{ path: [], fields, failed: saysError(fields) }];
  for (const outer of found) {
    if (depth + outer.path.length >= DEEPEST || readerOf(outer.fields)) continue;
    for (const [key, child] of Object.entries(outer.fields)) {
      if (!isObject(child) || !(ENVELOPE_KEY.test(key) || NAMED_KEY.test(key)) || !mayBeAssistants(child)) continue;
      found.push({ path: [...outer.path, key], fields: child, failed: outer.failed || saysError(child) });
    }
  }
  return found;
}

/** A list may hold a stream's chunks or a chat's bubbles. Chunks have spaces at their ends, or are many single words. */
function joinItems(texts: readonly string[], items: readonly unknown[], key: string): string {
  if (PARTS_KEY.test(key)) return texts.join("");
  const areMessages = MESSAGES_KEY.test(key) || items.some((item) => roleOf(item) || object(item).recipient_id);
  const areChunks =
    texts.some((text) => text.startsWith(" ") || text.endsWith(" ")) ||
    (texts.length > 3 && !texts.some((text) => /\s/.test(text)));
  return areChunks && !areMessages ? texts.join("") : joinMessages(texts);
}

const isAside = (value: unknown): boolean =>
  object(value).thought === true || (SIDE_KIND.test(kindOf({ data: "", value })) && !saysError(value));

/** Everything that the app says in a list of messages, bubbles, parts or chunks. */
export function readList(list: readonly unknown[], key: string, echoes: RequestEchoes, depth = 0): ParsedReply {
  const chunkReader = list.map((item) => readerOf(object(item))).find(Boolean);
  const streamed = chunkReader?.readStream(list.map((value) => ({ data: "", value })));
  // The list's closing bracket is its end event.
  if (streamed?.text || streamed?.blocked) return { ...streamed, unfinished: false };

  const items = latestTurn(list).filter((item) => !isAside(item));
  const parsedItems = items.map((item): ParsedReply => {
    if (typeof item === "string") return echoes.isQuery(item) && !PARTS_KEY.test(key) ? {} : { text: item };
    return usualAnswer(item, echoes, depth + 1, PARTS_KEY.test(key));
  });
  const failed = parsedItems.some((parsed) => parsed.failed);
  const blocked = parsedItems.some((parsed) => parsed.blocked);
  if (parsedItems.every(({ text, ambiguous }) => text === undefined && !ambiguous)) return { failed, blocked };
  // What stands beside a bubble, such as a card, is shown to the user too.
  const texts = parsedItems.flatMap(({ text, ambiguous, failed }, index) => {
    if (text !== undefined || failed) return text ?? [];
    return (ambiguous ?? (PARTS_KEY.test(key) ? [] : possibleAnswers(items[index], echoes))).map((place) => place.text);
  });
  return { text: joinItems(texts, items, key), failed, blocked };
}

const isAnswerKey = (key: string): boolean => key === "reply" || key === "answer";
const isVague = ({ key }: Candidate): boolean => VAGUE_KEYS.includes(key);
/** Beside a reply, a status may be that of an order, or of the dialogue. */
const namesReply = ({ key }: Candidate): boolean => key !== "output" && (NAMED_KEY.test(key) || MESSAGES_KEY.test(key));
const isList = ({ key }: Candidate): boolean => MESSAGES_KEY.test(key);
const rank = ({ key }: Candidate): number => (CLEAR_KEYS.includes(key) ? CLEAR_KEYS.indexOf(key) : CLEAR_KEYS.length);

function readField(key: string, value: unknown, echoes: RequestEchoes, depth: number): ParsedReply {
  const isUsual = VAGUE_KEYS.includes(key) || CLEAR_KEYS.includes(key) || NAMED_KEY.test(key);
  if (Array.isArray(value)) return isUsual || MESSAGES_KEY.test(key) ? readList(value, key, echoes, depth) : {};
  // `"answer": null` is an empty answer, and the `message` beside it is then an excuse.
  if (value === null && isAnswerKey(key)) return { text: "" };
  return isUsual && typeof value === "string" ? { text: value } : {};
}

function candidatesIn({ path, fields, failed }: Envelope, echoes: RequestEchoes, depth: number): Candidate[] {
  const vendor = readerOf(fields)?.readJson(fields);
  if (vendor?.text !== undefined) return [{ path, key: "output", text: vendor.text, parsed: vendor, inError: failed }];
  return Object.entries(fields).flatMap(([key, value]) => {
    const parsed = readField(key, value, echoes, depth + path.length + 1);
    if (parsed.text === undefined) return [];
    return [{ path: [...path, key], key, text: parsed.text, parsed, inError: failed }];
  });
}

function withoutStatusLines(candidates: Candidate[], body: JsonObject): Candidate[] {
  const meant = candidates.filter((each) => isAnswerKey(each.key) || isList(each) || !isStatusLine(each.text));
  if (meant.some(({ text }) => text !== "")) return meant;
  const isEnvelope = Object.keys(body).some((key) => STATUS_ENVELOPE_KEY.test(key));
  return candidates.filter(
    (each) =>
      !isVague(each) ||
      !((isEnvelope && isStatusWord(each.text)) || (each.key === "message" && isStatusSentence(each.text))),
  );
}

/** The candidates that make up the answer. Apps often give the last of a turn's messages a key of its own too. */
function choose(candidates: readonly Candidate[]): Candidate[] {
  const lists = candidates.filter(isList);
  const [clear] = candidates.filter((each) => !isVague(each) && !isList(each)).sort((a, b) => rank(a) - rank(b));
  const listed = lists.map(({ text }) => text).join("\n");
  const others = clear ? [clear] : [];
  // In `{"response": "faq", "text": "…"}` the likelier key holds only a label.
  if (!clear || LABEL.test(clear.text)) others.push(...candidates.filter(isVague));
  return [...lists, ...others.filter(({ text }) => lists.length === 0 || !listed.includes(text))];
}

/** A vague key is taken for the answer only if nothing else in the response could be it. */
function ambiguityOf(chosen: readonly Candidate[], body: JsonObject, echoes: RequestEchoes): Place[] | undefined {
  if (chosen.length === 0 || !chosen.every(isVague)) return undefined;
  const taken = new Set(chosen.map(({ path }) => JSON.stringify(path)));
  const isTaken = (path: Path) => path.some((_, index) => taken.has(JSON.stringify(path.slice(0, index + 1))));
  const others = possibleAnswers(body, echoes).filter(({ path }) => !isTaken(path));
  const places = [...chosen.filter(({ text }) => text !== ""), ...others];
  return new Set(places.map(({ text }) => text)).size > 1 ? places : undefined;
}

/** The answer in the usual places of a value. A part of a message (`isPart`) is no echo, whatever it says. */
export function usualAnswer(body: unknown, echoes: RequestEchoes, depth = 0, isPart = false): ParsedReply {
  if (depth > DEEPEST) return {};
  if (typeof body === "string") return echoes.isQuery(body) ? {} : { text: body };
  if (Array.isArray(body)) return readList(body, "", echoes, depth);
  if (!isObject(body)) return {};
  if (isPart && typeof body.text === "string") return { text: body.text };

  const envelopes = envelopesOf(body, depth);
  const isEcho = (each: Candidate) =>
    isVague(each) ? roleOf(body) !== "assistant" && echoes.isQuery(each.text) : echoes.isField(each.text, each.path);
  const found = envelopes.flatMap((envelope) => candidatesIn(envelope, echoes, depth)).filter((each) => !isEcho(each));
  const candidates = roleOf(body) ? found : withoutStatusLines(found, body);
  const chosen = choose(candidates);
  const stop = stopOf(envelopes.map(({ fields }) => stopReasonIn(fields)));
  // What stands in the usual places of an error is its message, not the model's answer.
  const isError = chosen.length > 0 ? chosen.some((each) => each.inError) : envelopes.some(holdsOwnError);
  if (isError) return { ...stop, failed: true };
  if (!chosen.some(namesReply) && depth === 0 && UNDER_WAY.test(string(body.status)))
    return { ...stop, unanswered: RECEIPT };
  if (chosen.length === 0) return stop;
  const text = joinMessages(chosen.map((each) => each.text));
  const clear = candidates.filter((each) => !isVague(each) && !isList(each) && !LABEL.test(each.text));
  const ambiguous = disagreement(text, clear) ?? ambiguityOf(chosen, body, echoes);
  if (ambiguous) return { ...stop, ambiguous };
  const failed = stop.failed || chosen.some(({ parsed }) => parsed.failed);
  return { ...chosen[0]?.parsed, ...stop, failed, text };
}

/** With no answer beside it, a nested `status: "failed"` may be what a model wrote. */
const holdsOwnError = ({ path, fields, failed }: Envelope): boolean =>
  path.length === 0 ? failed : holdsError(fields);
