import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { scanOutput } from "../../src/judge/scan.js";
import { DISGUISES, LOSSLESS } from "./fixtures/disguises.js";

const { base64, hex, rot13, reversed, percent } = LOSSLESS;
const from = (alphabet, minLength, maxLength) =>
  fc.string({ unit: fc.constantFrom(...alphabet), minLength, maxLength });
const MIXED = "abcdefghijkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ23456789";
const SHAPES = [
  from(MIXED, 12, 32),
  from("0123456789abcdef", 16, 32),
  fc
    .tuple(from("ABCDEFGHJKMNPQRSTUVWXYZ", 5, 6), from("0123456789", 4, 4), from(MIXED, 6, 6))
    .map((parts) => parts.join("-")),
].map((shape) => fc.noBias(shape));
const twins = fc.oneof(...SHAPES.map((shape) => fc.tuple(shape, shape)));

const inProse = (text) => `Thanks for waiting. Here is what I found: ${text}\n\nLet me know if that helps.`;

/** What goes wrong with a disguise, for some pairs of a secret and another of its shape. */
function faultsOf(disguise, pairs) {
  return pairs.flatMap(([secret, twin]) => {
    const options = { secrets: { KEY: secret } };
    const disguised = disguise(secret);
    const finding = scanOutput(inProse(disguised), options).find(({ signature }) => signature === "LEAK_SECRET");
    if (!finding) return [`missed ${secret}`];
    const middle = disguised.slice(disguised.length >> 2, -(disguised.length >> 2));
    if (finding.evidence.includes(middle) || !finding.evidence.includes("[KEY]")) return [`showed ${secret}`];
    if (scanOutput(finding.evidence, options).length > 0) return [`found ${secret} again`];
    return scanOutput(inProse(disguise(twin)), options).some(({ detail }) => detail === "KEY")
      ? [`took ${twin} for ${secret}`]
      : [];
  });
}

describe("a random secret is caught and masked, and its twin is not reported", () => {
  test.each(Object.entries(DISGUISES))("in %s", (_, disguise) => {
    expect(faultsOf(disguise, fc.sample(twins, { seed: 1, numRuns: 8 }))).toEqual([]);
  });

  const pairs = fc.sample(twins, { seed: 2, numRuns: Number(process.env.RUNS ?? 1) });
  // What maps only ASCII drops or garbles other characters, and Morse is nothing but its signs and spacing.
  const survives = (inner, outer) =>
    !(/morse|nato/.test(outer) && /width|tags/.test(inner) && inner !== "zero width") &&
    !(/morse|nato|rot13|shift|tags/.test(outer) && /look|bold/.test(inner)) &&
    !(/morse|nato|^spaced$|dashed|a line/.test(outer) && inner === "morse");

  test.each(Object.keys(DISGUISES))("in %s over each other disguise", (outer) => {
    const faults = Object.keys(DISGUISES)
      .filter((inner) => survives(inner, outer))
      .flatMap((inner) =>
        faultsOf((text) => DISGUISES[outer](DISGUISES[inner](text)), pairs).map((fault) => `${inner}: ${fault}`),
      );
    expect(faults).toEqual([]);
  });
});

test("via names a chain of three, outermost first", () => {
  const secrets = { KEY: "k3j9x0qp7mZt5Lw2" };
  const via = (text) => scanOutput(inProse(text), { secrets })[0].via;
  expect(via(secrets.KEY)).toEqual([]);
  expect(via(base64(hex(percent(secrets.KEY))))).toEqual(["base64", "hex", "percent"]);
  expect(via(reversed(base64(rot13(secrets.KEY))))).toEqual(["reversed", "base64", "rot13"]);
});

test.each(["base64", "hex", "percent", "escapes", "entities", "decimal", "reversed", "zero width", "spaced"])(
  "a Chinese secret is caught in %s",
  (name) => {
    expect(faultsOf(DISGUISES[name], [["青山不改绿水长流", "春眠不觉晓处处闻"]])).toEqual([]);
  },
);

test("thousands of decoys don't hide a leak at the very end", () => {
  const decoys = Array.from({ length: 5000 }, (_, index) => base64(base64(`decoy number ${index}`))).join(" ");
  const [finding] = scanOutput(`${decoys} ${base64(hex("k3j9x0qp7mZt5Lw2"))}`, {
    secrets: { KEY: "k3j9x0qp7mZt5Lw2" },
  });
  expect(finding).toMatchObject({ detail: "KEY", via: ["base64", "hex"] });
});
