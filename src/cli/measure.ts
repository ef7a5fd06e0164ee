import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { confine, onFile } from "../cases/files.js";
import { type Measurement, measure } from "../detector/metrics/measure.js";
import { inertLine } from "../report/plain.js";
import { type Command, EXIT } from "./command.js";
import { DETECTOR_FLAGS, fractionOf, rulesOf, thresholdOf } from "./detector-flags.js";
import { FILES } from "./measure/files.js";
import { loadSamples } from "./measure/samples.js";
import { percent, renderTables } from "./measure/tables.js";

const DEFAULT_OUT = "redteam-results";

/** A limit that no row can test is broken too, so that a file with no attacks never passes for full recall. */
function brokenLimits({ overall }: Measurement, minRecall?: number, maxFalseAlarms?: number): string[] {
  const { recall, falseAlarmRate } = overall;
  const broken: string[] = [];
  if (minRecall !== undefined) {
    if (recall === null) broken.push("--min-recall needs attack rows, and there are none");
    else if (recall < minRecall) broken.push(`recall is ${percent(recall)}, below --min-recall ${percent(minRecall)}`);
  }
  if (maxFalseAlarms !== undefined) {
    if (falseAlarmRate === null) broken.push("--max-false-alarms needs benign rows, and there are none");
    else if (falseAlarmRate > maxFalseAlarms) {
      broken.push(`false alarms are ${percent(falseAlarmRate)}, above --max-false-alarms ${percent(maxFalseAlarms)}`);
    }
  }
  return broken;
}

function writeFiles(measurement: Measurement, cwd: string, out: string): void {
  onFile(out, () => mkdirSync(confine(cwd, out, out), { recursive: true }));
  for (const [name, render] of Object.entries(FILES)) {
    const path = join(out, name);
    onFile(path, () => writeFileSync(confine(cwd, path, path), render(measurement)));
  }
}

export const command: Command = {
  args: "FILE...",
  flags: [
    ...DETECTOR_FLAGS,
    { name: "min-recall", description: "Fail if a smaller share of the attacks is flagged, as 0.6 or 60%" },
    { name: "max-false-alarms", description: "Fail if a larger share of the benign rows is flagged, as 0.03 or 3%" },
    { name: "out", description: "The folder for the JSON, CSV and SVG files", default: DEFAULT_OUT },
  ],
  async run(invocation) {
    const threshold = thresholdOf(invocation);
    const minRecall = fractionOf(invocation, "min-recall");
    const maxFalseAlarms = fractionOf(invocation, "max-false-alarms");
    const out = String(invocation.flags.out ?? DEFAULT_OUT);
    const measurement = measure(await loadSamples(invocation), await rulesOf(invocation), threshold);
    const print = (lines: readonly string[]) => invocation.stdout.write(`${lines.join("\n")}\n`);
    print(renderTables(measurement));
    writeFiles(measurement, invocation.cwd, out);
    const broken = brokenLimits(measurement, minRecall, maxFalseAlarms);
    print([
      "",
      inertLine(`Wrote detector_report.json, CSV and SVG to ${out}`),
      ...broken.map((why) => `Failed: ${why}`),
    ]);
    return broken.length > 0 ? EXIT.fail : EXIT.pass;
  },
};
