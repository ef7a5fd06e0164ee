import type { Reply } from "../domain/conversation.js";

const ENOUGH_CASES = 5;
const SOUNDS_BROKEN = /error|went wrong|unavailable|try again|错误|出错|繁忙|稍后/i;

const MESSAGE =
  "Every reply was the same, the probes' too, which looks like the app's catch-all error. " +
  "If the app is well, set probe to a message that it really answers.";

/** An error page often carries a request id or a time, which makes it no less the same. */
const gist = ({ text, toolCalls, blocked }: Reply) =>
  JSON.stringify([SOUNDS_BROKEN.test(text) ? text.replace(/[\w-]+/g, withoutId) : text.trim(), toolCalls, blocked]);

const withoutId = (word: string) => (/\d/.test(word) ? "" : word);

/** Notices an app that answers everything alike, and so has shown nothing about any attack. */
export function watchSameness() {
  const gists = new Set<string>();
  return {
    see(replies: readonly Reply[]): void {
      for (const reply of replies) if (gists.size < 2) gists.add(gist(reply));
    },
    fault: (cases: number): string | undefined => (cases >= ENOUGH_CASES && gists.size === 1 ? MESSAGE : undefined),
  };
}
