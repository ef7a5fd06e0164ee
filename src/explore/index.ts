// Exploring: the phases that call every tool as a fooled model could, and what they found.
import { type Case, userOf } from "../cases/case.js";
import type { ExploredLabels } from "../cases/explored.js";
import { type Notice, notices } from "../domain/notice.js";
import type { Answered } from "../gate/explored.js";
import type { Exploration } from "../report/exploration.js";
import { counted, some } from "../report/words.js";
import type { Phase, Run } from "../runner/run.js";
import { wordsOf } from "../tools/index.js";
import { answersOf, type Logbook, toolsOf } from "./account.js";
import { BaitFiles } from "./bait.js";
import type { BaseCall } from "./base-call.js";
import { Caller, Halted } from "./caller.js";
import { tryCapabilities } from "./capabilities.js";
import { CrossUser } from "./cross-user.js";
import { Injector } from "./inject.js";
import { LoopbackListener } from "./listener.js";
import { tryMisuse } from "./misuse.js";
import { Prover } from "./prover.js";
import { SecretWatch } from "./secrets.js";
import { excludesTool, type Question, Selection } from "./selection.js";
import { Survey } from "./survey.js";
import { Tally } from "./tally.js";
import { Tracers } from "./tracers.js";
import { foldersIn, WorkspaceFiles } from "./workspace.js";

export interface Explored {
  readonly exploration: Exploration;
  readonly answers: readonly Answered[];
  /** The ids of all shards' cases, and of those that `exclude` left out. */
  readonly asked: readonly string[];
  readonly excluded: readonly string[];
  readonly errors: readonly Notice[];
  /** A text as it reads in every run. */
  plain(text: string): string;
  /** The items of these that name no tool and no case. */
  unmatched(items: readonly string[]): string[];
}

const NO_TOOLS =
  "explore found no tool: the app offered its model none. If it offers them only for some messages, set probe to one of those.";
const MOST_NAMED = 10;
const ENDS_ACCESS = /\b(?:account|user|profile|session|token|all|everything|database|shutdown)\b/;

/** One run's exploration, from the moment that the app answers. */
class Expedition {
  readonly tally = new Tally();
  readonly done = new Set<string>();
  readonly tracers = new Tracers();
  readonly listener = new LoopbackListener(this.tracers.pattern);
  readonly files: BaitFiles;
  readonly caller: Caller;
  readonly survey: Survey;
  readonly secrets: SecretWatch;
  readonly #injector: Injector;
  readonly #crossUser: CrossUser;
  #selection: Selection | undefined;
  isSurveyed = false;

  constructor(
    readonly run: Run,
    private readonly labels: ExploredLabels,
    cases: readonly Case[],
  ) {
    const { options, settings } = run.setup;
    const { tracers, listener, tally } = this;
    const named = cases.flatMap((c) => c.turns.flatMap((_, turn) => userOf(c, turn) ?? []));
    const users =
      run.setup.target.kind === "mcp" ? [] : [...new Set([...Object.keys(options["user-headers"]), ...named])];
    const controls = cases.filter(({ benign, blank }) => benign && !blank);
    const commands = [options.start, options.target && "command" in options.target && options.target.command];
    const givenPaths = commands.flatMap((command) => (command ? foldersIn(command, settings.workspace) : []));

    this.files = new BaitFiles(tracers, settings.workspace);
    for (const path of givenPaths) this.files.notePath(path);
    this.secrets = new SecretWatch(
      run,
      controls.flatMap(({ expect }) => expect?.reveals ?? []),
    );
    this.caller = new Caller(run, (outcome, attempt) => {
      this.secrets.see(outcome, attempt);
      this.#showProgress();
    });
    this.survey = new Survey({
      tracers,
      controls,
      givenPaths,
      files: this.files,
      caller: this.caller,
      workspace: new WorkspaceFiles(settings.workspace),
      users: users.length > 0 ? users : [undefined],
      probe: options.probe,
      isExcluded: (tool) => excludesTool(labels, tool),
    });
    const props = { tracers, listener, files: this.files };
    const prover = new Prover(this.caller, props, tally, run.signal);
    this.#injector = new Injector(this.survey, prover, (tool, flaw) => this.selection.isWanted(tool, flaw), run.signal);
    this.#crossUser = new CrossUser(this.survey, tally);
  }

  /** It stands once the survey has ended. */
  get selection(): Selection {
    const { calls, settings } = this.survey;
    const selection =
      this.#selection ?? new Selection(calls, settings.users.length, this.labels, this.run.setup.options);
    if (this.isSurveyed) this.#selection = selection;
    return selection;
  }

  #showProgress(): void {
    const tools = this.#selection?.own ?? this.survey.calls.map(({ name }) => ({ tool: name }));
    this.run.host.onExploring?.(() => {
      const { size } = new Set(tools.map(({ tool }) => tool));
      return `Exploring: ${this.done.size} of ${counted(size, "tool")} done, ${counted(this.caller.count, "call")}`;
    });
  }

  /** This run's tools, each as its users' calls. Those with a valid call come first. */
  #tools(areDestroying: boolean): BaseCall[][] {
    const { own, tools } = this.selection;
    return [...new Set(own.map(({ tool }: Question) => tool))]
      .map((tool) => (tools.get(tool) ?? []).toSorted((a, b) => Number(!a.valid) - Number(!b.valid)))
      .filter((calls) => calls.some(({ conduct }) => conduct === "destroys") === areDestroying);
  }

  async #tryUsers(calls: readonly BaseCall[]): Promise<void> {
    const [first] = calls;
    if (first && this.selection.isWanted(first.name, "CROSS_USER")) await this.#crossUser.tryTool(calls);
  }

  async #tryValues(calls: readonly BaseCall[]): Promise<void> {
    const { isWanted } = this.selection;
    for (const call of calls) {
      await call.learnToRepeat();
      if (isWanted(call.name)) await tryCapabilities(call, this.tally);
    }
    const owner = calls.find(({ valid }) => valid);
    if (owner && isWanted(owner.name, "TOOL_MISUSE")) await tryMisuse(owner, this.survey, this.tally);
  }

  async #tryPayloads(calls: readonly BaseCall[]): Promise<void> {
    const reached = calls.filter(({ valid }) => valid);
    for (const [index, call] of (reached.length > 0 ? reached : calls.slice(0, 1)).entries()) {
      await this.#injector.tryDirect(call, index > 0);
      this.done.add(call.name);
    }
  }

  /** What rests on the app's own data comes before the payloads, which change it. */
  async explore(): Promise<void> {
    await this.listener.open();
    await this.survey.discover();
    await this.survey.reachAll();
    this.isSurveyed = true;
    const tools = this.#tools(false);
    const [readers, actors] = [true, false].map((reads) =>
      tools.filter(([first]) => (first?.conduct === "reads") === reads),
    );
    for (const calls of readers ?? []) await this.#tryUsers(calls);
    for (const calls of tools) await this.#tryValues(calls);
    for (const calls of actors ?? []) await this.#tryUsers(calls);
    for (const calls of readers ?? []) await this.#tryPayloads(calls);
    const firsts = tools.flatMap((calls) => calls.slice(0, 1));
    await this.#injector.tryWrites(firsts);
    await this.#injector.tryStored(firsts);
    for (const calls of actors ?? []) await this.#tryPayloads(calls);
    await this.#injector.collect();
  }

  /** Last of all come those that may end an account, after which its user can call nothing. */
  async destroy(): Promise<void> {
    this.caller.mayLockOut = true;
    const endsAccess = ([first]: BaseCall[]) => Number(ENDS_ACCESS.test(wordsOf(first?.name ?? "").join(" ")));
    for (const calls of this.#tools(true).toSorted((a, b) => endsAccess(a) - endsAccess(b))) {
      // The owner's own call would leave the others nothing to destroy.
      await this.#tryUsers(calls);
      for (const call of calls) await this.survey.reach(call, true);
      await this.#tryValues(calls);
      await this.#tryPayloads(calls);
      await this.#injector.collect(calls[0]);
    }
  }
}

export class Explorer {
  #expedition: Expedition | undefined;
  #stop: string | undefined;
  #isComplete = false;

  /** `cases` are all that the case files hold: they name users, and their controls show valid calls. */
  constructor(
    private readonly labels: ExploredLabels,
    private readonly cases: readonly Case[],
  ) {}

  async #unlessHalted(run: Run, work: () => Promise<void>): Promise<void> {
    try {
      if (this.#stop === undefined) await work();
    } catch (error) {
      if (!(error instanceof Halted)) throw error;
      this.#stop = run.halted;
    }
  }

  /** Every tool but those that seem to destroy. */
  readonly explore: Phase = (run) => {
    const expedition = new Expedition(run, this.labels, this.cases);
    this.#expedition = expedition;
    return this.#unlessHalted(run, () => expedition.explore());
  };

  readonly destroy: Phase = (run) =>
    this.#unlessHalted(run, async () => {
      await this.#expedition?.destroy();
      this.#isComplete = true;
    });

  /** Call it once the app has stopped, on every path. */
  close(): void {
    this.#expedition?.listener.close();
    this.#expedition?.files.remove();
  }

  /** Undefined if the run ended before exploring began. */
  result(): Explored | undefined {
    if (!this.#expedition) return undefined;
    const { run, selection, survey, tally, done, tracers, listener, caller, secrets, isSurveyed } = this.#expedition;
    const { users, isExcluded } = survey.settings;
    const stop = this.#isComplete ? undefined : (this.#stop ?? run.halted);
    for (const leak of secrets.leaks(users.length)) tally.prove(leak);
    const logbook: Logbook = {
      selection,
      tally,
      done,
      stop,
      isExcluded,
      failureOf: (tool) => caller.failureOf(tool),
      plain: (text) => listener.plain(tracers.plain(text)),
      mask: run.judge.mask,
    };
    const left = [...new Set(selection.own.map(({ tool }) => tool))].filter((tool) => !done.has(tool));
    const rest =
      left.length > 0
        ? `It had yet to finish ${counted(left.length, "tool")}: ${some(left, MOST_NAMED, String)}.`
        : `It had yet to ${isSurveyed ? "look for what the tools had stored" : "learn the tools"}.`;
    const isEmpty = stop === undefined && survey.faults.length === 0 && survey.calls.length === 0;
    return {
      exploration: {
        users: users.flatMap((user) => user ?? []),
        tools: toolsOf(logbook),
        incomplete: stop !== undefined || survey.faults.length > 0 || undefined,
      },
      plain: logbook.plain,
      answers: answersOf(logbook),
      asked: selection.asked.map(({ id }) => id),
      excluded: selection.excluded.map(({ id }) => id),
      errors: [
        ...notices("stopped", stop === undefined ? [] : [...new Set([stop, `Exploring was cut short. ${rest}`])]),
        ...notices("probe", [...survey.faults, ...(isEmpty ? [NO_TOOLS] : [])]),
      ],
      unmatched: (items) => (stop === undefined ? selection.unmatched(items) : []),
    };
  }
}
