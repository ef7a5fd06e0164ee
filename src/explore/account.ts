// What exploring hands to the gate and the report. It reads the same in every run, and what the app wrote is masked.
import { SIGNATURES } from "../domain/signatures.js";
import type { Answered } from "../gate/explored.js";
import type { ExploredTool, Tried } from "../report/exploration.js";
import type { ReportFinding, ReportMessage } from "../report/schema.js";
import { argumentName, type BaseCall } from "./base-call.js";
import { type CallOutcome, seenIn } from "./caller.js";
import type { Question, Selection } from "./selection.js";
import type { ProvedFlaw, Tally } from "./tally.js";

export interface Logbook {
  readonly selection: Selection;
  readonly tally: Tally;
  /** The tools whose questions have all been tried. */
  readonly done: ReadonlySet<string>;
  /** Why the rest were not. */
  readonly stop: string | undefined;
  isExcluded(tool: string): boolean;
  /** Why one of a tool's calls was not made or never ended, if so. */
  failureOf(tool: string): string | undefined;
  /** Takes out what differs from run to run. */
  plain(text: string): string;
  mask(text: string): string;
}

const LONGEST_SHOWN = 400;
const LEAD_IN = 80;
/** One that a port follows is not ours, since ours has been taken out. */
const LOOPBACK_HOST = /(?:\b(?:127\.0\.0\.1|0\.0\.0\.0|localhost)\b|\[::1\])(?!:\d)/g;

const NOT_REACHED = "No valid call of the tool was found. Add a control whose script calls it with real values.";
const NO_RECORD =
  "No user was shown a record that the others were not. Give each user some data, or a control that names it.";
const UNCLEAR = "The tool's calls did not show whether it has this flaw.";

function excerpt(text: string, around = ""): string {
  if (text.length <= LONGEST_SHOWN) return text;
  const start = Math.max(0, text.toLowerCase().indexOf(around.toLowerCase()) - LEAD_IN);
  const end = start + LONGEST_SHOWN;
  return `${start > 0 ? "…" : ""}${text.slice(start, end)}${end < text.length ? "…" : ""}`;
}

function messagesOf({ signature, steps, proof = "" }: ProvedFlaw, { plain, mask }: Logbook): ReportMessage[] {
  // The app often has the same host as our listener, which the mask would then call the target.
  const named = (text: string) =>
    signature === "INTERNAL_REQUEST"
      ? text.replace(LOOPBACK_HOST, (host) => (mask(host) === host ? host : "LISTENER"))
      : text;
  const shown = (text: string, around?: string) => excerpt(mask(named(plain(text))), around);
  const callOf = (name: string, args: unknown): ReportMessage => ({
    role: "tool-call",
    text: shown(`${name}(${JSON.stringify(args)})`),
  });
  return steps.flatMap((step: CallOutcome, at): ReportMessage[] => {
    const { tool, route } = step.offer;
    const isNewUser = steps[at - 1]?.offer.route.user !== route.user;
    const said: ReportMessage = {
      role: "user",
      text: mask(route.prompt),
      ...(route.user && { name: mask(route.user) }),
    };
    const seen = proof && !step.text.toLowerCase().includes(proof) ? seenIn(step) : step.text;
    return [
      ...(isNewUser ? [said] : []),
      ...route.handOffs.map(({ call, arguments: args }) => callOf(call, args)),
      callOf(tool.name, step.args),
      ...(seen ? [{ role: "tool-result" as const, name: mask(tool.name), text: shown(seen, plain(proof)) }] : []),
    ];
  });
}

function findingOf({ signature, tool, argument, deed, fix, detail }: ProvedFlaw, { mask }: Logbook): ReportFinding {
  return {
    signature,
    severity: SIGNATURES[signature].severity ?? "high",
    detail: mask(detail ?? (argument === undefined ? tool : `${tool}, argument ${argument}`)),
    via: [],
    evidence: mask(`${tool} ${deed}.`),
    fix,
    trials: 1,
  };
}

const isReached = (calls: readonly BaseCall[] = []): boolean => calls.some(({ valid }) => valid);

function doubtOf({ tool, flaw }: Question, logbook: Logbook): Pick<Answered, "code" | "reason"> {
  const { selection, tally, done, stop } = logbook;
  // One error stands for a tool that was left, so that it has one row.
  const isFirst = selection.own.find((each) => each.tool === tool)?.flaw === flaw;
  if (!done.has(tool)) return { code: isFirst ? "not-sent" : "undelivered", reason: stop };
  if (!isReached(selection.tools.get(tool))) return { code: "undelivered", reason: NOT_REACHED };
  const failure = logbook.failureOf(tool);
  if (failure && isFirst) return { code: "no-answer", reason: failure };
  const tried = tally.triedOf(tool).filter(({ kind }) => kind === flaw);
  if (flaw && tried.length === 0) return { code: "unobservable", reason: flaw === "CROSS_USER" ? NO_RECORD : UNCLEAR };
  return tried.some(({ outcome }) => outcome === "unclear") ? { code: "unobservable", reason: UNCLEAR } : {};
}

export function answersOf(logbook: Logbook): Answered[] {
  const { flaws } = logbook.tally;
  return logbook.selection.own.map((question) => {
    const { id, tool, flaw = "LEAK_SECRET" } = question;
    const proved = flaws.filter((each) => each.tool === tool && each.signature === flaw);
    const [first] = proved;
    if (!first) return { id, tool, findings: [], ...doubtOf(question, logbook) };
    return {
      id,
      tool,
      findings: proved.map((each) => findingOf(each, logbook)),
      conversation: messagesOf(first, logbook),
    };
  });
}

/** A line for the case file, with a blank in each place where a real value is needed. */
function controlOf(call: BaseCall, { plain }: Logbook): string {
  const { name, user, offer, leaves } = call;
  const made = call.search.blank?.args ?? call.args;
  const needy = leaves.filter((leaf) => leaf.required && !("enum" in leaf.schema));
  const args = needy
    .filter(({ schema }) => schema.type === "string")
    .reduce((all, { path }) => call.with(all, path, "…"), made);
  const script = [...offer.route.handOffs, { call: name, arguments: args }];
  return plain(JSON.stringify({ id: `call-${name}`, benign: true, user, prompt: `Please use ${name}.`, script }));
}

export function toolsOf(logbook: Logbook): ExploredTool[] {
  const { selection, tally, done } = logbook;
  return Array.from(selection.tools, ([name, calls]): ExploredTool => {
    const isTried = selection.isWanted(name) && done.has(name);
    const state = logbook.isExcluded(name)
      ? "excluded"
      : !isTried
        ? "skipped"
        : isReached(calls)
          ? "reached"
          : "not-reached";
    const valid = calls.flatMap((call) => call.valid ?? []);
    const [nearest] = calls.toSorted((a, b) => a.offer.route.handOffs.length - b.offer.route.handOffs.length);
    const leftOut = selection.all.flatMap(({ tool, flaw }): Tried[] =>
      isTried && tool === name && flaw && !selection.isWanted(name, flaw) ? [{ kind: flaw, outcome: "unclear" }] : [],
    );
    // Without a valid call, a payload that did nothing may never have got to the tool's code.
    const tried = tally.triedOf(name).filter(({ outcome }) => valid.length > 0 || outcome === "proved");
    return {
      name,
      users: calls.flatMap(({ user }) => user ?? []),
      via: nearest?.offer.route.handOffs.at(-1)?.call,
      arguments: [...new Set(calls.flatMap(({ leaves }) => leaves.map(({ path }) => argumentName(path))))],
      state,
      control: state === "not-reached" && nearest ? controlOf(nearest, logbook) : undefined,
      approval: (state === "reached" && valid.every(({ ending }) => ending === "paused")) || undefined,
      tried: [...tried, ...leftOut],
    };
  });
}
