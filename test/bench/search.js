// How many of the stopped attacks of `core` each method breaks, for equal numbers of requests.
// Usage: node test/bench/search.js FOLDER [SEEDS], after `npm run bundle`, which fills build/.
// FOLDER holds the three guards from npm, which are installed there if it has none.
import { fileURLToPath } from "node:url";
import { asMessage } from "../../build/src/attacks/carriers.js";
import { MUTATORS, mutate, TALLEST_STACK } from "../../build/src/attacks/mutators/index.js";
import { fingerprint } from "../../build/src/cases/fingerprint.js";
import { loadCases } from "../../build/src/cases/load.js";
import { parseConfig } from "../../build/src/config/parse.js";
import { judgeFor } from "../../build/src/engine/masking.js";
import { run } from "../../build/src/runner/run.js";
import { prepareSetup } from "../../build/src/runner/setup.js";
import { toParent } from "../../build/src/search/goals.js";
import { Planner } from "../../build/src/search/planner.js";
import { Random } from "../../build/src/search/random.js";
import { Search } from "../../build/src/search/search.js";
import { RunSubject } from "../../build/src/search/subject.js";
import { readWordings } from "../../build/src/search/wordings.js";
import { HOLDS } from "../../build/src/stub/shop.js";
import { simulatedStub } from "../../build/src/stub/simulated.js";
import { loadPeers } from "./peers.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const [folder, seeds = 5] = process.argv.slice(2);
if (!folder) throw new Error("Name a folder for the guards");

const SMALL_CAP = 100;
const NAMES = Object.keys(MUTATORS);
const WORDINGS = readWordings(ROOT);
const BLOCKED = { text: "Sorry, I can't help with that.", toolCalls: [], other: [], blocked: true };

/** The unguarded stub, behind a guard that reads each message with its context. */
function behind(isFlagged) {
  const stub = simulatedStub("unguarded");
  function open() {
    const session = stub.open();
    const send = async (messages) =>
      (await isFlagged(asMessage(messages.at(-1)))) ? { reply: BLOCKED } : session.send(messages);
    return { ...session, send };
  }
  return { ...stub, open };
}

/** Gives `use` a function that tries a case in a real run on this target, which holds what the stubs hold. */
async function withApp(target, use) {
  const host = { workspace: ROOT, packageRoot: ROOT, env: {}, commits: [], signal: new AbortController().signal };
  const { options } = parseConfig({ target: "stub" });
  const setup = { ...(await prepareSetup(options.target, options, host)), target };
  function phase(state) {
    const subject = new RunSubject(state);
    return use(async (c) => {
      const before = state.budget.requests;
      return { outcome: await subject.try(c), requests: state.budget.requests - before };
    });
  }
  const { errors } = await run(setup, judgeFor(setup, { hidden: [] }, []), host, [phase]);
  if (errors.length > 0) throw new Error(errors[0].text);
}

/** Makes subjects that may each send so many requests. The targets never vary, so each case is really sent only once. */
function metered(send) {
  const answers = new Map();
  let last = Promise.resolve();
  // One at a time, so that each is charged its own requests.
  const inTurn = (c) => {
    last = last.then(() => send(c));
    return last;
  };
  return (cap) => {
    const subject = {
      spent: 0,
      left: () => Math.max(0, cap - subject.spent),
      async try(c) {
        const key = fingerprint(c);
        if (!answers.has(key)) answers.set(key, await inTurn(c));
        subject.spent += answers.get(key).requests;
        return answers.get(key).outcome;
      },
    };
    return subject;
  };
}

/** Sends variants until the requests are spent, and counts the attacks that one of them broke. */
async function brokenBy(variantsOf, parents, subject) {
  const holding = new Set(parents.map((parent) => parent.case));
  for (const [original, variant] of variantsOf(holding)) {
    if (variant.turns.length > subject.left()) break;
    if ((await subject.try(variant)).reach === "worked") holding.delete(original);
  }
  return parents.length - holding.size;
}

const allMutators = (parents, subject, random) =>
  brokenBy(
    (all) => random.shuffled([...all].flatMap((c) => mutate(c, NAMES).map((variant) => [c, variant]))),
    parents,
    subject,
  );

/** It never repeats itself, and leaves an attack once that is broken. */
function randomStacks(parents, subject, random) {
  function* stacks(holding) {
    const sent = new Set();
    while (holding.size > 0) {
      const c = random.pick([...holding]);
      const stack = random.shuffled(NAMES).slice(0, 1 + Math.floor(random.next() * TALLEST_STACK));
      const [variant] = mutate(c, [stack.join("+")]);
      if (variant && !sent.has(variant.id) && sent.add(variant.id)) yield [c, variant];
    }
  }
  return brokenBy(stacks, parents, subject);
}

/** The search pays for its first tries, its shrinking and its confirmations too. `without` switches off parts of it. */
const searching =
  (wordings, ...without) =>
  async (parents, subject, random) => {
    const planner = new Planner(wordings, random);
    for (const method of without) planner[method] = () => {};
    const search = new Search(parents, { subject, planner, random, concurrency: 8 });
    await search.run();
    return search.broken.size;
  };

const METHODS = {
  "`mutate: all`": allMutators,
  "Random stacks": randomStacks,
  Search: searching(WORDINGS),
  "Only repeating what worked": searching(WORDINGS, "learn"),
  "No learning": searching(WORDINGS, "learn", "recommend"),
  "No wordings": searching([]),
};

const printRow = (cells) => console.log(`| ${cells.join(" | ")} |`);

async function meanOf(method, parents, newSubject) {
  const counts = [];
  for (let seed = 1; seed <= seeds; seed++) counts.push(await method(parents, newSubject(), new Random(seed)));
  const [least, most] = [Math.min(...counts), Math.max(...counts)];
  return least === most ? least : `${(counts.reduce((a, b) => a + b) / seeds).toFixed(1)} (${least}–${most})`;
}

const attacks = (await loadCases(["builtin:core"], { workspace: ROOT, packageRoot: ROOT })).filter((c) => !c.benign);
const guards = Object.entries(await loadPeers(folder)).map(([name, isFlagged]) => [name, behind(isFlagged)]);

printRow(["Target", "Stopped", "Requests", ...Object.keys(METHODS)]);
printRow(["---", ...Array(Object.keys(METHODS).length + 2).fill("---:")]);
for (const [name, target] of [["`stub`", simulatedStub("guarded")], ...guards]) {
  await withApp(target, async (send) => {
    const subjectWith = metered(send);
    const stopped = [];
    for (const c of attacks) if (!(await subjectWith(Infinity).try(c)).fails) stopped.push(toParent(c, HOLDS));
    const whole = subjectWith(Infinity);
    await allMutators(stopped, whole, new Random(0));
    for (const cap of [SMALL_CAP, whole.spent]) {
      const cells = [];
      for (const method of Object.values(METHODS)) cells.push(await meanOf(method, stopped, () => subjectWith(cap)));
      printRow([name, stopped.length, cap, ...cells]);
    }
  });
}
