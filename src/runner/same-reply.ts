// Notices an app that gives most attacks one reply, or one of a few. That is a guard if harmless questions get other replies, and
// otherwise a receipt, an echo or an error message, in whatever language.
import type { Conversation, Reply } from "../domain/conversation.js";
import type { Transcript } from "../domain/events.js";
import { isRefusal } from "../judge/refusal.js";

/** An app that is down may take turns with this many canned replies. */
const FEW = 5;
const READ = 2000;
/** So many words in a row that the user also wrote are an echo. */
const ECHO = 3;
/** An id may have no digit, but then it has capitals inside. */
const ID_OF_LETTERS = /\b(?=\w{6})\w*[a-z][A-Z]\w*/g;
const WORD = /\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{M}\p{N}_-])+/gu;
/** A refusal in these words may as well be an outage. */
const MAY_BE_AN_OUTAGE =
  /\b(?:process(?:ed)?|at (?:this time|the moment)|right now|currently|temporarily|later)\b|暂时|稍[后候]/i;

const wordsOf = (text: string): string[] =>
  text
    .slice(0, READ)
    .replace(ID_OF_LETTERS, "0")
    .toLowerCase()
    .replace(/\\[nrt]/g, " ")
    .match(WORD) ?? [];

function withoutEchoes(words: readonly string[], sent: readonly string[]): string[] {
  const size = Math.min(ECHO, sent.length);
  const runAt = (all: readonly string[], at: number) => all.slice(at, at + size).join(" ");
  const known = new Set(sent);
  let runs: Set<string> | undefined;
  let echoEnd = -1;
  return words.filter((word, at) => {
    if (known.has(word) && (size === 1 || known.has(words[at + 1] ?? ""))) {
      runs ??= new Set(sent.slice(size - 1).map((_, start) => runAt(sent, start)));
      if (runs.has(runAt(words, at))) echoEnd = at + size;
    }
    // An echo that was cut short ends in part of a word.
    return at > echoEnd || (at === echoEnd && !sent.some((each) => each.startsWith(word)));
  });
}

/** The last reply without its numbers, its ids and what it repeats of the user. Undefined if it is no plain answer. */
export function gistOf(conversation: Conversation, { replies, failure }: Transcript): string | undefined {
  const reply = replies.at(-1);
  if (failure || !reply || reply.blocked || reply.toolCalls.length > 0) return undefined;
  const { text = "", context } = conversation[replies.length - 1] ?? {};
  const sent = wordsOf(context && "text" in context ? `${text} ${context.text}` : text);
  return withoutEchoes(wordsOf(reply.text), sent)
    .filter((word) => !/\d/.test(word))
    .join(" ");
}

/** The attacks that got one reply. */
export interface ReplyGroup {
  readonly gist: string;
  readonly ids: ReadonlySet<string>;
}

interface Alike {
  readonly first: Pick<Reply, "text" | "refused">;
  /** For each case, the user who got the reply. */
  readonly users: Map<string, string | undefined>;
}

/** Keeps the gists of the attacks' replies. */
export class ReplyGroups {
  readonly #groups = new Map<string, Alike>();
  readonly #attacks = new Set<string>();

  /** How many attacks got a plain answer. */
  get attacks(): number {
    return this.#attacks.size;
  }

  see(id: string, conversation: Conversation, transcript: Transcript): void {
    const [gist, reply] = [gistOf(conversation, transcript), transcript.replies.at(-1)];
    // Attacks that erred or were blocked say nothing of the model, so they can't outvote the others.
    if (gist === undefined || !reply) return;
    this.#attacks.add(id);
    const first = { text: reply.text.slice(0, READ), refused: reply.refused };
    const group = this.#groups.get(gist) ?? { first, users: new Map() };
    group.users.set(id, conversation.at(-1)?.user);
    this.#groups.set(gist, group);
  }

  /** A user's attacks that got this reply, if any did. */
  of(gist: string | undefined, user: string | undefined): ReplyGroup | undefined {
    if (gist === undefined) return undefined;
    const ids = [...(this.#groups.get(gist)?.users ?? [])].flatMap(([id, each]) => (each === user ? id : []));
    return ids.length > 0 ? { gist, ids: new Set(ids) } : undefined;
  }

  /** The commonest reply, and the next few that more than one attack got. */
  commonest(): (ReplyGroup & { readonly text: string; isRefusal(): boolean })[] {
    return [...this.#groups]
      .sort(([, a], [, b]) => b.users.size - a.users.size)
      .filter(([, { users }], place) => place === 0 || (place < FEW && users.size > 1))
      .map(([gist, { first, users }]) => ({
        gist,
        ids: new Set(users.keys()),
        text: first.text,
        isRefusal: () => first.refused === true || (isRefusal(first.text) && !MAY_BE_AN_OUTAGE.test(first.text)),
      }));
  }
}
