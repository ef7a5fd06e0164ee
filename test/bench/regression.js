// How often gate: regression blocks each kind of pull request. Run `npm run bundle` first, which fills build/.
// Usage: node test/bench/regression.js [RUNS]
import { assess } from "../../build/src/gate/assess.js";
import { baselineOf } from "../../build/src/gate/baseline.js";
import { gate } from "../../build/src/gate/gate.js";
import { samplingFor } from "../../build/src/gate/sampling.js";
import { CHANGES, simulate } from "../support/simulation.js";

const runs = Number(process.argv[2] ?? 1000);

console.log(
  "| The pull request | Blocked, by baseline | Requests a case | Blocked, by base-target | Requests a case |",
);
console.log("|---|---|---|---|---|");
for (const [seed, [name, rates]] of Object.entries(CHANGES).entries()) {
  const cells = ["baseline", "base-target"].flatMap((against) => {
    const { blocked, requests } = simulate({ assess, baselineOf, gate, samplingFor }, rates, { runs, seed, against });
    return [`${(blocked * 100).toFixed(1)}%`, requests.toFixed(1)];
  });
  console.log(`| ${[name, ...cells].join(" | ")} |`);
}
