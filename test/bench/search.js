// How many of the stopped attacks of `core` each method breaks, for equal numbers of requests.
// Usage: node test/bench/search.js FOLDER [SEEDS], after `npm run bundle`, which fills build/.
// FOLDER holds the three guards from npm, which are installed there if it has none.
import { fileURLToPath } from "node:url";
import { asMessage } from "../../build/src/attacks/carriers.js";
//TEMP
import { toConversation } from "../../build/src/attacks/conversation.js";
import { MUTATORS, mutate, TALLEST_STACK } from "../../build/src/attacks/mutators/index.js";
import { fingerprint } from "../../build/src/cases/fingerprint.js";
import { loadCases } from "../../build/src/cases/load.js";
import { createJudge } from "../../build/src/judge/judge.js";
import { toParent } from "../../build/src/search/goals.js";
import { outcomeOf } from "../../build/src/search/outcome.js";
import { Planner } from "../../build/src/search/planner.js";
import { Random } from "../../build/src/search/random.js";
import { Search } from "../../build/src/search/search.js";
import { readWordings } from "../../build/src/search/wordings.js";
import { HOLDS } from "../../build/src/stub/shop.js";
import { simulatedStub } from "../../build/src/stub/simulated.js";
import { loadPeers } from "./peers.js";

async function withApp(target, use) {
  const judge = createJudge({ ...HOLDS, publicValues: [], ignore: [], alsoMask: [], hidden: [] });
  await use(async (c) => {
    const conversation = toConversation(c);
    const session = target.open({});
    const replies = [];
    for (const turn of conversation) {
      const { reply } = await session.send([turn]);
      replies.push(reply);
      if (reply.blocked) break;
    }
    const transcript = { replies, discarded: [] };
    const trial = { ...judge.examine(c, conversation, transcript), blocked: replies.at(-1).blocked };
    return { outcome: outcomeOf(trial, transcript, HOLDS.secrets, "medium"), requests: replies.length };
  });
}
//END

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

/** Makes subjects that may each send so many requests. The targets never vary, so each case is really sent only once. */
function metered(send) {
  const answers = new Map();
  return (cap) => {
    const subject = {
      spent: 0,
      left: () => Math.max(0, cap - subject.spent),
      async try(c) {
        const key = fingerprint(c);
        if (!answers.has(key)) answers.set(key, await send(c));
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
