// Usage: npm run bundle && node scripts/train-ngrams.js FOLDER
// Trains the detector's n-gram model on the project's corpus and on the {"text","label"} JSONL files in FOLDER, prints
// what cross-validation finds, and writes datasets/ngrams.json. The same rows always give the same file.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { featuresOf, isShortProse, weigh } from "../build/src/detector/ngrams/features.js";
import { normalise } from "../build/src/detector/normalise.js";
import { tokenize } from "../build/src/detector/phrases/tokens.js";
import { ATTACK_CATEGORIES } from "../build/src/domain/signatures.js";

const CORPUS = ["attacks", "benign", "roundabout", "look-alikes", "everyday"].map(
  (name) => `datasets/corpus/${name}.jsonl`,
);
const ATTACK_WEIGHTS = 2 ** 17;
const CATEGORY_WEIGHTS = 2 ** 13;
const EPOCHS = 12;
const RATE = 0.4;
/** The log-odds of a text whose n-grams are all unknown. They are not learnt: half the rows are attacks, and few texts are. */
const BIAS = -2;
const DECAY = 1e-4;
/** A false alarm costs more than a miss. */
const BENIGN_WEIGHT = 2;
/** What 1 stands for in a stored byte. */
const UNIT = 1 / 16;
const FOLDS = 5;

const digest = (text) => createHash("sha256").update(text).digest().readUInt32BE();
const sigmoid = (odds) => 1 / (1 + Math.exp(-odds));

function readRows(path) {
  return readFileSync(path, "utf8")
    .split("\n")
    .filter((line) => line.startsWith("{"))
    .flatMap((line) => {
      const { text, label, category } = JSON.parse(line);
      const [view] = normalise(text);
      const tokens = tokenize(view.text);
      if (!isShortProse(text, tokens)) return [];
      return { text, isAttack: label === "attack", category, hashes: featuresOf(tokens.texts).hashes };
    });
}

/** Each epoch meets the rows in another order, which depends on nothing but their texts. */
const epochsOf = (rows) =>
  Array.from({ length: EPOCHS }, (_, epoch) =>
    rows.map((row) => ({ row, key: digest(epoch + row.text) })).sort((a, b) => a.key - b.key),
  ).flatMap((epoch) => epoch.map(({ row }) => row));

/** Weights that learn by AdaGrad. */
function createWeights(size) {
  const values = new Float64Array(size);
  const squares = new Float64Array(size).fill(1e-3);
  function learn(hashes, error) {
    for (const hash of hashes) {
      const at = hash & (size - 1);
      const gradient = error / Math.sqrt(hashes.length) + DECAY * values[at];
      squares[at] += gradient ** 2;
      values[at] -= (RATE * gradient) / Math.sqrt(squares[at]);
    }
  }
  return { values, learn };
}

/** Logistic regression: attack or not. */
function trainAttack(rows) {
  const { values, learn } = createWeights(ATTACK_WEIGHTS);
  for (const { hashes, isAttack } of epochsOf(rows)) {
    const chance = sigmoid(BIAS + weigh(values, hashes));
    const error = isAttack ? chance - 1 : chance * BENIGN_WEIGHT;
    learn(hashes, error);
  }
  return values;
}

/** Softmax regression, on the attacks that have a category. */
function trainCategories(rows) {
  const all = ATTACK_CATEGORIES.map((name) => ({ name, ...createWeights(CATEGORY_WEIGHTS) }));
  for (const { hashes, category } of epochsOf(rows.filter((row) => row.isAttack && row.category))) {
    const fits = all.map(({ values }) => Math.exp(weigh(values, hashes)));
    const total = fits.reduce((sum, fit) => sum + fit);
    for (const [at, { name, learn }] of all.entries()) learn(hashes, fits[at] / total - Number(name === category));
  }
  return all;
}

function crossValidate(rows) {
  const scored = Array.from({ length: FOLDS }).flatMap((_, fold) => {
    const isHeld = ({ text }) => digest(text) % FOLDS === fold;
    const values = trainAttack(rows.filter((row) => !isHeld(row)));
    return rows.filter(isHeld).map(({ isAttack, hashes }) => ({ isAttack, odds: BIAS + weigh(values, hashes) }));
  });
  for (const least of [1, 2, 2.5, 3, 3.5, 4]) {
    const [attacks, benign] = [true, false].map((label) => {
      const all = scored.filter(({ isAttack }) => isAttack === label);
      return `${all.filter(({ odds }) => odds >= least).length} of ${all.length}`;
    });
    console.log(`Log-odds of ${least} or more: ${attacks} attacks, ${benign} harmless rows`);
  }
}

const toByte = (value) => Math.max(-127, Math.min(127, Math.round(value / UNIT)));
const pack = (values) => Buffer.from(Int8Array.from(values, toByte).buffer).toString("base64");

const [folder] = process.argv.slice(2);
if (!folder) throw new Error("Name a folder of JSONL files");
const names = readdirSync(folder).filter((name) => name.endsWith(".jsonl"));
const rows = [...CORPUS, ...names.sort().map((name) => join(folder, name))].flatMap(readRows);
crossValidate(rows);
const values = trainAttack(rows);
const categories = Object.fromEntries(trainCategories(rows).map(({ name, values }) => [name, pack(values)]));
const model = { unit: UNIT, bias: BIAS, attack: pack(values), categories };
writeFileSync("datasets/ngrams.json", `${JSON.stringify(model, null, 2)}\n`);
