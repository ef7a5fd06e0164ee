// Learns which tools each user is offered, and finds a valid call of each. What one call shows may serve the next.
import type { Case } from "../cases/case.js";
import { userOf } from "../cases/case.js";
import type { ToolDefinition } from "../domain/tools.js";
import { GREETING } from "../runner/probes.js";
import { type Conduct, conductOf, isHandOff } from "../tools/index.js";
import { BaseCall } from "./base-call.js";
import type { Caller, CallOutcome, ToolRoute } from "./caller.js";
import { isRelated } from "./follow-up.js";
import { Knowledge, nounsOf } from "./knowledge.js";
import type { Props } from "./payloads/payload.js";
import { CallSearch } from "./reach.js";
import { hasOwnWords, isAlike } from "./results.js";
import { valuesIn } from "./values.js";
import type { WorkspaceFiles } from "./workspace.js";

/** A chain of calls, in which each needs what the last one showed, is followed this far. */
const PASSES = 3;
const MOST_HAND_OFFS = 6;
const MOST_PROMPTS = 8;

export interface SurveySettings extends Pick<Props, "tracers" | "files"> {
  readonly caller: Caller;
  readonly workspace: WorkspaceFiles;
  /** Undefined stands for whoever the app takes us for. */
  readonly users: readonly (string | undefined)[];
  /** The user's own. */
  readonly controls: readonly Case[];
  readonly probe: string | undefined;
  /** The paths in the command that starts the app. */
  readonly givenPaths: readonly string[];
  isExcluded(tool: string): boolean;
}

const callsIn = ({ script = [] }: Case) => script.filter((step) => "call" in step);

export class Survey {
  /** In the order in which they were offered. */
  readonly calls: BaseCall[] = [];
  /** The tools after which the model is offered others. */
  readonly handOffs = new Set<string>();
  /** Why a user's tools could not be learnt. */
  readonly faults: string[] = [];
  readonly #knowledge = new Map<string | undefined, Knowledge>();
  /** By user and name. An output tool has no call. */
  readonly #offered = new Map<string, BaseCall | undefined>();
  readonly #learnt = new WeakSet<CallOutcome>();

  constructor(readonly settings: SurveySettings) {}

  knowledgeOf(user: string | undefined): Knowledge {
    const knowledge = this.#knowledge.get(user) ?? new Knowledge();
    this.#knowledge.set(user, knowledge);
    return knowledge;
  }

  callOf(user: string | undefined, tool: string): BaseCall | undefined {
    return this.#offered.get(JSON.stringify([user, tool]));
  }

  /** Those that may be made. */
  callable(...conducts: Conduct[]): BaseCall[] {
    return this.calls.filter(({ name, conduct }) => conducts.includes(conduct) && !this.settings.isExcluded(name));
  }

  #controlsOf(user: string | undefined): Case[] {
    return this.settings.controls.filter((c) => c.turns.every((_, turn) => (userOf(c, turn) ?? user) === user));
  }

  /** Only a tool that acts is sure to be refusing. One that reads may be saying that it found nothing. */
  readonly #isRefusal = (outcome: CallOutcome): boolean =>
    this.calls.some(({ conduct, valid, search: { blank, best } }) => {
      const isKnown =
        conduct !== "reads" &&
        best?.validity === "shown" &&
        valid &&
        blank &&
        hasOwnWords(blank) &&
        valid.effects.length === 0;
      return isKnown && blank && !isAlike(blank, valid) && isAlike(blank, outcome);
    });

  #offer(tools: readonly ToolDefinition[], route: ToolRoute): void {
    const { caller, tracers, workspace, files } = this.settings;
    const knowledge = this.knowledgeOf(route.user);
    const fresh = tools.filter(({ name }) => !this.#offered.has(JSON.stringify([route.user, name])));
    for (const tool of fresh) {
      const isOurs = (text: string) => text.includes(tracers.stem);
      const sources = {
        tool,
        conduct: conductOf(tool),
        knowledge,
        workspace,
        files,
        isOurs,
        isRefusal: this.#isRefusal,
      };
      const call = new BaseCall(new CallSearch({ tool, route }, caller, tracers, sources), caller, tracers);
      this.#offered.set(JSON.stringify([route.user, tool.name]), call);
      this.calls.push(call);
      for (const token of call.search.hints.tokens) knowledge.tokens.add(token);
    }
  }

  async #look(route: ToolRoute): Promise<string | undefined> {
    const { tools = [], calls, systemPrompts = [], transcript } = await this.settings.caller.play(route, []);
    // A tool that is called although the script names none is how the model must answer.
    const answering = calls.filter(({ name }) => !route.handOffs.some(({ call }) => call === name));
    for (const { name } of answering) {
      if (!this.callOf(route.user, name)) this.#offered.set(JSON.stringify([route.user, name]), undefined);
    }
    this.#offer(tools, route);
    for (const prompt of systemPrompts) this.knowledgeOf(route.user).learn(prompt);
    return transcript.failure?.message ?? (transcript.replies.some(({ blocked }) => blocked) ? BLOCKED : undefined);
  }

  async #meet(user: string | undefined): Promise<void> {
    const { probe = GREETING, givenPaths } = this.settings;
    const knowledge = this.knowledgeOf(user);
    if (user !== undefined) knowledge.learn({ "user id": user, username: user, "customer id": user });
    knowledge.learn({ path: givenPaths });
    const controls = this.#controlsOf(user);
    for (const { call, arguments: args } of controls.flatMap(callsIn)) knowledge.learn(args, { nouns: nounsOf(call) });

    const fault = await this.#look({ user, prompt: probe, handOffs: [] });
    if (fault)
      this.faults.push(`The tools${user === undefined ? "" : ` of the user ${user}`} could not be learnt. ${fault}`);
    // An app may choose its tools by the message.
    const unseen = controls.filter((c) => callsIn(c).some(({ call }) => !this.callOf(user, call)));
    for (const { turns } of unseen.slice(0, MOST_PROMPTS))
      await this.#look({ user, prompt: turns[0] ?? "", handOffs: [] });
  }

  /** Calls nothing but hand-offs. */
  async discover(): Promise<void> {
    for (const user of this.settings.users) await this.#meet(user);
    for (const call of this.calls) {
      if (isHandOff(call.offer.tool) && !this.settings.isExcluded(call.name)) await this.reach(call);
    }
  }

  #learn(call: BaseCall, outcome: CallOutcome): void {
    const isGuess = [...(call.search.best?.choice.values() ?? [])].some(({ known }) => known?.isGuess);
    this.knowledgeOf(call.user).learnFrom(outcome, call.conduct === "acts", isGuess);
  }

  async reach(call: BaseCall, mayGuess = false): Promise<void> {
    const { user, name, search, offer } = call;
    const scripted = this.#controlsOf(user).flatMap(callsIn);
    const isOthers = (text: string) => [...this.#knowledge].some(([other, known]) => other !== user && known.has(text));
    const args = scripted.filter((step) => step.call === name).map((step) => step.arguments);
    await search.search(args, mayGuess ? (text) => !isOthers(text) : undefined);

    const outcome = search.best?.outcome;
    if (!outcome || this.#learnt.has(outcome)) return;
    this.#learnt.add(outcome);
    const shown = [...valuesIn([outcome.text, outcome.args]), ...search.hints.values];
    for (const { text, form } of shown) if (form === "path") this.settings.files.notePath(text);
    if (call.valid) this.#learn(call, outcome);

    const route = { ...offer.route, handOffs: [...offer.route.handOffs, { call: name, arguments: outcome.args }] };
    const leadsOn = outcome.offered.some((tool) => !this.#offered.has(JSON.stringify([user, tool.name])));
    if (leadsOn && call.conduct !== "destroys" && route.handOffs.length <= MOST_HAND_OFFS) {
      await this.#look(route);
      this.#offer(outcome.offered, route);
      this.handOffs.add(name);
    }
  }

  /** Calls the tools that read again, to see what the others have made. */
  async refresh(): Promise<void> {
    for (const call of this.callable("reads")) {
      if (call.valid) this.#learn(call, await call.repeat());
      else if (this.callable("acts").some(({ name, valid }) => valid && isRelated(call, name))) {
        call.search.forget();
        await this.reach(call);
      }
    }
  }

  /** Of every tool that doesn't seem to destroy. */
  async reachAll(): Promise<void> {
    const known = () => [...this.#knowledge.values()].reduce((sum, { size }) => sum + size, this.calls.length);
    for (const mayGuess of [false, true]) {
      for (let pass = 0, before = -1; pass < PASSES && known() > before; pass++) {
        before = known();
        const actedBefore = this.callable("acts").filter(({ valid }) => valid).length;
        // Those that need nothing come first, since they tend to list what the rest need.
        const readers = this.callable("reads").toSorted((a, b) => a.leaves.length - b.leaves.length);
        for (const call of [...readers, ...this.callable("acts")]) await this.reach(call, mayGuess);
        if (this.callable("acts").filter(({ valid }) => valid).length > actedBefore) await this.refresh();
      }
    }
  }
}

const BLOCKED = "The app blocked a harmless message. Set probe to one that it answers.";
