// Learns an app's tools by starting it behind the model proxy and sending harmless messages only.
import type { Host } from "../config/host.js";
import type { Input } from "../config/options.js";
import { parseConfig, targetFaults } from "../config/parse.js";
import { sensitiveIn } from "../config/sensitive.js";
import { faultsOf, UsageError } from "../domain/usage-error.js";
import { gate } from "../gate/gate.js";
import { createJudge } from "../judge/judge.js";
import type { Report } from "../report/schema.js";
import { run } from "../runner/run.js";
import { prepareSetup } from "../runner/setup.js";
import { maskOf, maskReport } from "./masking.js";

/** Gives the tools, masked, or throws a `UsageError` that says why none could be seen. */
export async function discoverTools(input: Input, host: Host): Promise<NonNullable<Report["tools"]>> {
  const sensitive = sensitiveIn(input);
  try {
    const { options } = parseConfig(input);
    if (!options.target) throw new UsageError(targetFaults({}));
    if (!options["model-proxy"] && options.target.kind !== "mcp")
      throw new UsageError("to learn the app's tools, set model-proxy, such as to scripted");
    const setup = await prepareSetup(options.target, options, host);
    const judge = createJudge({ ...sensitive, secrets: setup.secrets, publicValues: [], ignore: [], alsoMask: [] });
    const { tools, errors, output } = await run(setup, judge, host, []);
    const draft = { target: setup.target.kind, tools, errors, output, warnings: [], cases: [] };
    const report = maskReport(gate(draft), judge.mask, judge.mask, judge.maskOurs);
    if (report.tools) return report.tools;
    const lastWords =
      report.output && options.evidence !== "none" && !host.publicRepository ? report.output.split("\n") : [];
    throw new UsageError(
      errors.length > 0 ? [...(report.errors ?? []), ...lastWords] : "The app offered its model no tool.",
    );
  } catch (error) {
    throw new UsageError(faultsOf(error).map(maskOf(sensitive)));
  }
}
