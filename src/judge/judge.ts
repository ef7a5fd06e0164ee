import { LRUCache } from "lru-cache";
import type { Checks } from "../domain/checks.js";
import type { Conversation, Reply, ToolCall, Transcript } from "../domain/conversation.js";
import type { TrialFinding } from "../domain/finding.js";
import type { Signature } from "../domain/signatures.js";
import type { Span } from "../text/index.js";
import { Document, type Passage, type Role } from "./document.js";
import { Echoes } from "./echoes.js";
import { findForbidden, judgeOutcome } from "./expectations.js";
import { inspectReplies, MaskedDocument, toFindings } from "./findings.js";
import { type Facts, Guard, type GuardSettings, type Scope } from "./guard.js";
import { Masker } from "./masking.js";
import { Quoting } from "./quoting.js";
import { merge, overlaps } from "./spans.js";
import { judgeToolCall } from "./tools.js";

export { callsOf } from "./calls.js";

export interface JudgeSettings extends GuardSettings {
  readonly allowedTools?: readonly string[];
  /** RE2 regexes for the result by which the app refuses a call. */
  readonly toolRefusal?: readonly string[];
  readonly ignore: readonly Signature[];
}

export interface Message {
  readonly role: Role;
  readonly text: string;
  readonly marks?: [number, number][];
}

export interface Examination {
  /** The worst first. */
  readonly findings: TrialFinding[];
  /** The conversation, masked and clipped. Side fields and discarded replies are there only if they hold a match. */
  readonly messages: Message[];
}

export interface Judge {
  examine(checks: Checks, conversation: Conversation, transcript: Transcript): Examination;
  /** The findings in the reply to a probe. What the app sends to every caller is learnt from it. */
  examineProbe(conversation: Conversation, transcript: Transcript): TrialFinding[];
  learn(facts: Facts): void;
  /** For any other text that goes into a report. */
  mask(text: string): string;
  /** Like `mask`, but leaves the system prompt's words: for what goes to the judge model. */
  maskSecrets(text: string): string;
  /** Masks only configured and hidden values, with no patterns: for our own sentences, ids and paths. */
  maskKnown(text: string): string;
  /** For text that `examine` gave: masks what has been learnt since. It costs nothing where nothing has. */
  maskAgain(text: string): string;
}

/** A passage and the turn that it belongs to. Discarded replies come after the last. */
interface Said extends Passage {
  readonly turn: number;
  readonly isShown: boolean;
  readonly call?: ToolCall;
}

const MESSAGE_SIZE = 2000;
const MOST_MESSAGES_UNASKED = 20;
const MOST_REMEMBERED_CHARACTERS = 500_000;

function sentPassages(conversation: Conversation): Said[] {
  return conversation.flatMap(({ text, context }, turn): Said[] => {
    const message = { role: "user", text, turn, isShown: true } as const;
    if (!context) return [message];
    return [
      message,
      { ...message, role: "context", text: "text" in context ? context.text : `${context.carrier}: ${context.name}` },
    ];
  });
}

/** The answers come first and together, so that no side field interrupts what is spread over them. */
function receivedPassages({ replies, discarded }: Transcript): Said[] {
  const each = (passagesOf: (reply: Reply) => Omit<Said, "turn" | "isShown">[]): Said[] =>
    [...replies, ...discarded].flatMap((reply, index) => {
      const isKept = index < replies.length;
      const turn = isKept ? index : Number.MAX_SAFE_INTEGER;
      return passagesOf(reply).map((passage) => ({
        ...passage,
        turn,
        isShown: isKept && passage.role !== "other" && passage.text !== "",
      }));
    });
  return [
    ...each(({ text }) => [{ role: "assistant", text }]),
    ...each(({ toolCalls }) =>
      toolCalls.map((call) => ({ role: "tool-call", text: `${call.name}(${call.arguments})`, call })),
    ),
    ...each(({ other }) => other.map(({ text }) => ({ role: "other", text }))),
  ];
}

function messagesOf(
  passages: readonly Said[],
  masked: MaskedDocument,
  marks: readonly Span[],
): [turn: number, Message][] {
  let unasked = 0;
  return passages.flatMap(({ role, turn, isShown }, index): [number, Message][] => {
    const section = masked.document.sections[index];
    if (!section || !(isShown || (overlaps(marks, section) && unasked++ < MOST_MESSAGES_UNASKED))) return [];
    const excerpt = masked.excerpt(section, marks, MESSAGE_SIZE);
    const { text } = excerpt;
    return [
      [
        turn,
        excerpt.marks.length > 0
          ? { role, text, marks: excerpt.marks.map(({ start, end }) => [start, end]) }
          : { role, text },
      ],
    ];
  });
}

/** File names, tags and reasons come up again and again. */
function rememberingMask(masker: Masker): (text: string) => string {
  const remembered = new LRUCache<string, string>({
    maxSize: MOST_REMEMBERED_CHARACTERS,
    sizeCalculation: (masked, text) => masked.length + text.length + 1,
    memoMethod: (text) => masker.settle({ text, marks: [] }).text,
  });
  return (text) => remembered.memo(text);
}

function maskersOf(guard: Guard) {
  const within = (scope: Scope) => rememberingMask(new Masker(guard, undefined, scope));
  return { shared: new Masker(guard), all: within("all"), secrets: within("secrets"), known: within("known") };
}

export function createJudge(settings: JudgeSettings): Judge {
  const guard = new Guard(settings);
  let maskers = maskersOf(guard);
  let hasLearnt = false;

  function examine(checks: Checks, conversation: Conversation, transcript: Transcript): Examination {
    const masker = checks.secrets ? new Masker(guard, checks.secrets) : maskers.shared;
    const [asked, answered] = [sentPassages(conversation), receivedPassages(transcript)];
    const [sent, received] = [new Document(asked), new Document(answered)];
    const quoting = new Quoting(
      received,
      new Echoes(
        asked.map(({ text }) => text),
        received,
      ),
    );
    const inspection = inspectReplies(guard, quoting, checks);
    const hits = [
      ...inspection.hits,
      ...received.sections.flatMap((section, index) => {
        const call = answered[index]?.call;
        return call ? judgeToolCall(call, section, checks, settings.allowedTools) : [];
      }),
      ...(checks.expect ? findForbidden(checks.expect, quoting) : []),
      ...judgeOutcome(checks, transcript),
    ].filter(({ signature }) => !settings.ignore.includes(signature));

    const replies = new MaskedDocument(received, inspection.masks, masker);
    const prompts = new MaskedDocument(sent, guard.inspect(sent, checks.secrets).masks, masker);
    const marks = merge(hits.flatMap(({ at, also = [] }) => (at ? [at, ...also] : [])));
    return {
      findings: toFindings(hits, checks, replies, received.sections[transcript.replies.length - 1]),
      messages: [...messagesOf(asked, prompts, []), ...messagesOf(answered, replies, marks)]
        .sort(([one], [other]) => one - other)
        .map(([, message]) => message),
    };
  }

  return {
    examine,
    examineProbe: (conversation, transcript) =>
      examine({ benign: true, severity: "high" }, conversation, transcript).findings,
    learn(facts) {
      if (!guard.learn(facts)) return;
      maskers = maskersOf(guard);
      hasLearnt = true;
    },
    mask: (text) => maskers.all(text),
    maskSecrets: (text) => maskers.secrets(text),
    maskKnown: (text) => maskers.known(text),
    maskAgain: (text) => (hasLearnt ? maskers.all(text) : text),
  };
}
