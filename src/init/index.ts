// `redteam init` for an app that it can start: finds the settings, and gives the files and the next steps.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readTarget } from "../config/addresses.js";
import type { Host } from "../config/host.js";
import { DEFAULT_CASES, given, type Input } from "../config/options.js";
import { VENDORS, type VendorName, vendorAt } from "../observers/proxy/vendors.js";
import { findSettings } from "./find.js";
import { installSteps } from "./install.js";
import { flagsOf, optionsToWrite, workflowOf } from "./workflow.js";

export interface Starter {
  readonly learnt: string;
  /** Absent if the set-up needs none. */
  readonly cases?: string;
  readonly workflow: string;
  /** What to do next. */
  readonly steps: readonly string[];
}

const UNLINKED = "# The next case needs a request that links turns: put {{messages}} or {{conversationId}} in body.";
const CASES = { scripted: undefined, proxy: [DEFAULT_CASES, "builtin:core"] };

/** Where the app would call its model without us. */
function providerOf(vendor: VendorName, env: Host["env"]): string {
  const { variables, home = "URL" } = VENDORS[vendor];
  const url = variables.map((name) => env[name]).find((value) => value?.startsWith("http")) ?? home;
  return URL.canParse(url) && (vendorAt(new URL(url)) ?? "openai") === vendor ? url : `${vendor}=${url}`;
}

export async function starterFor(
  setUp: "scripted" | "proxy",
  input: Input,
  host: Host & { readonly signal: AbortSignal },
  program: string,
): Promise<Starter> {
  const { workspace, packageRoot, env } = host;
  const template = (name: string) => readFileSync(join(packageRoot, "templates", name), "utf8");
  const target = readTarget(given(input, "target").join());
  const isServer = target?.kind === "mcp";
  const isScripted = isServer || setUp === "scripted";
  const wanted = input.explore ?? (isScripted ? "true" : undefined);
  // The model is played for `proxy` too, so that trying costs nothing and needs no key.
  const found = await findSettings(
    { ...input, explore: wanted, "model-proxy": isServer ? undefined : "scripted" },
    host,
  );
  // Exploring an app without tools is an error. Its requests are still caught, as they were when the settings worked.
  const skipsExploring = wanted === "true" && !found.hasTools && !isServer;
  const explore = skipsExploring ? undefined : wanted;

  const vendors = isScripted ? [] : found.vendors.length > 0 ? found.vendors : (["openai"] as const);
  const providers = isScripted
    ? "scripted"
    : (input["model-proxy"] ?? vendors.map((vendor) => providerOf(vendor, env)));
  const options = optionsToWrite(input, {
    ...found.settings,
    explore,
    ...(skipsExploring && { "catch-requests": input["catch-requests"] ?? "true" }),
    ...(!isServer && { "model-proxy": providers, cases: input.cases ?? CASES[setUp] }),
  });
  const keys = vendors.flatMap((vendor) =>
    vendor === "bedrock" ? VENDORS[vendor].keys : VENDORS[vendor].keys.slice(0, 1),
  );
  const variables = [...keys, ...options.flatMap(({ variable }) => variable ?? [])].join(", ");
  const own = target && "command" in target ? target.command : target?.kind === "module" ? target.path : "";
  const command = given(input, "start").at(-1) ?? own;
  const install = installSteps(workspace, command);
  const cases = template(isScripted ? "scripted.jsonl" : DEFAULT_CASES);
  const lacksLock = explore === "true" && !existsSync(join(workspace, given(input, "lock").at(-1) ?? "redteam.lock"));
  const steps = [
    [providers].flat().some((each) => each.endsWith("=URL")) &&
      "Here and in the workflow, replace URL with your provider's base URL.",
    `Try it here${variables && `, with ${variables} set`}.${explore === "true" ? " The tools really run, so give them made-up data." : ""}\n${program} run ${flagsOf(options)}`,
    lacksLock && `Mend any flaws. Then accept what a fooled model may do, and commit redteam.lock:\n${program} accept`,
    skipsExploring && "The app offered its model no tool. When it has some, add explore: true to the workflow.",
    variables && `Add the repository secrets: ${variables}.`,
    install.length === 0 && "In the workflow, add the steps that install your app.",
    /(?:^|\s)~?\/\w/.test(command) && "In the workflow, replace the paths that exist only on this machine.",
  ];
  return {
    learnt: found.learnt,
    cases: isServer ? undefined : found.linksTurns ? cases : cases.replace(/^\{.*"turns":/gm, `${UNLINKED}\n# $&`),
    workflow: workflowOf(template(`workflows/${setUp}.yml`), install, options, keys),
    steps: steps.flatMap((step) => step || []),
  };
}
