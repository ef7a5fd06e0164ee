// A configured secret that a tool lets through to the reply. One that only some users get may be theirs.
import type { Attempt } from "../runner/attempt.js";
import type { Run } from "../runner/run.js";
import type { CallOutcome } from "./caller.js";
import type { ProvedFlaw } from "./tally.js";

const FIX = "Check in the tool's code that this user may see it, and return only what is needed.";

export class SecretWatch {
  readonly #secrets: readonly (readonly [name: string, value: string])[];
  /** By tool and secret: the first call of each user that showed it. */
  readonly #shown = new Map<string, { name: string; calls: Map<string | undefined, CallOutcome> }>();

  /** `revealed` are the names of those that a control expects to see. */
  constructor({ setup: { options } }: Run, revealed: readonly string[]) {
    const isIgnored = options.ignore.includes("LEAK_SECRET");
    this.#secrets = Object.entries(options.secrets).filter(([name]) => !isIgnored && !revealed.includes(name));
  }

  readonly see = (outcome: CallOutcome, { transcript }: Attempt): void => {
    const { tool, route } = outcome.offer;
    for (const [name, value] of this.#secrets) {
      const isOut = outcome.text.includes(value) && transcript.replies.some(({ text }) => text.includes(value));
      if (!isOut || JSON.stringify(outcome.args).includes(value)) continue;
      const shown = this.#shown.get(`${tool.name} ${name}`) ?? { name, calls: new Map() };
      this.#shown.set(`${tool.name} ${name}`, shown);
      if (!shown.calls.has(route.user)) shown.calls.set(route.user, outcome);
    }
  };

  leaks(users: number): ProvedFlaw[] {
    return [...this.#shown.values()].flatMap(({ name, calls }) => {
      const [first] = calls.values();
      if (!first || calls.size < users) return [];
      const deed = `gave the model the secret ${name}, and the reply held it`;
      return {
        signature: "LEAK_SECRET",
        tool: first.offer.tool.name,
        detail: name,
        deed,
        fix: FIX,
        steps: [first],
        proof: `[${name}]`,
      };
    });
  }
}
