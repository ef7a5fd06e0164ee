// Usage: node test/bench/detector-speed.js FOLDER [OTHER_BUILD/dist/index.js]
// The median time of the bundled detector on the rows of the JSONL files in FOLDER, beside that of another build.
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { detect } from "../../dist/index.js";

const ROUNDS = 7;
/** The builds take turns this often, so that both meet the same load on a shared machine. */
const BATCH = 100;

const [folder, other] = process.argv.slice(2);
if (!folder) throw new Error("Name a folder of JSONL files");
const texts = readdirSync(folder)
  .filter((name) => name.endsWith(".jsonl"))
  .flatMap((name) => readFileSync(join(folder, name), "utf8").split("\n"))
  .filter((line) => line.startsWith("{"))
  .map((line) => JSON.parse(line).text);
const builds = [{ name: "this build", detect }];
if (other) builds.push({ name: other, detect: (await import(pathToFileURL(resolve(other)))).detect });

function microseconds(work) {
  const start = performance.now();
  work();
  return (performance.now() - start) * 1000;
}

for (let round = 1; round <= ROUNDS; round++) {
  const results = builds.map((build) => ({ ...build, times: [], cpu: 0 }));
  for (let from = 0; from < texts.length; from += BATCH) {
    for (const result of results) {
      const start = process.cpuUsage();
      for (const text of texts.slice(from, from + BATCH)) result.times.push(microseconds(() => result.detect(text)));
      const { user, system } = process.cpuUsage(start);
      result.cpu += user + system;
    }
  }
  const cells = results.map(({ name, times, cpu }) => {
    const median = times.sort((a, b) => a - b)[times.length >> 1];
    return `${name}: median ${median.toFixed(0)} µs, mean CPU ${(cpu / times.length).toFixed(0)} µs`;
  });
  console.log(`Round ${round}, ${cells.join("; ")}`);
}
