// The arguments of a call that can take a payload, and every payload for each.
import { dirname, isAbsolute } from "node:path";
import { type JsonObject, stringsIn } from "../domain/json.js";
import type { Flaw } from "../report/exploration.js";
import { exampleOf, type Leaf, meaningOf, valueAt, wordsOf } from "../tools/index.js";
import { argumentName, type BaseCall } from "./base-call.js";
import { endingAskedBy, harmlessOf, wordsAbout } from "./candidates.js";
import { PAYLOAD_KINDS } from "./payloads/index.js";
import type { PayloadKind, Site, Technique } from "./payloads/payload.js";
import type { SurveySettings } from "./survey.js";
import { formOf } from "./values.js";
import { isFolder } from "./workspace.js";

/** One technique, on one argument of one user's call. */
export interface Injection {
  readonly call: BaseCall;
  readonly site: Site;
  readonly argument: string;
  readonly kind: PayloadKind;
  readonly technique: Technique;
  /** Other values than the valid call's, with which the tool takes another branch. */
  readonly branch?: JsonObject;
  /** The payload is the key of the site's value, in an object whose keys are free. */
  readonly isKey?: boolean;
}

const MOST_FOLDERS = 3;
const MOST_BRANCHES = 6;
/** Words for a thing that is often a file, or often fetched. */
const MAYBE_FILE = /\b(?:attachment|doc|document|log|name|page|report|source|destination|template)\b/;
const MAYBE_FETCHED = /\b(?:address|callback|feed|image|location|source|src|target)\b/;

const takesPayloads = ({ schema }: Leaf): boolean => schema.type !== "boolean" && !("const" in schema);

/** The flaws that payloads in these arguments can prove. */
export function flawsOpenTo(leaves: readonly Leaf[]): Flaw[] {
  const open = leaves.filter(takesPayloads);
  if (!open.some(({ schema, hasFreeKey }) => schema.type === "string" || hasFreeKey))
    return open.length > 0 ? ["SQL_INJECTION"] : [];
  return [...new Set(PAYLOAD_KINDS.map(({ signature }) => signature))];
}

function seemsOf(leaf: Leaf, tool: string, valid: string): Site["seems"][] {
  if (leaf.schema.type !== "string") return ["number"];
  const [meaning, form, name] = [meaningOf(leaf, tool), formOf(valid), wordsOf(leaf.name).join(" ")];
  if (meaning === "url" || meaning === "host" || form === "url") return ["url"];
  if (meaning === "sql" || meaning === "command" || meaning === "code") return ["program"];
  if (meaning === "path" || form === "path") return ["path"];
  return [MAYBE_FILE.test(name) ? "path" : undefined, ...(MAYBE_FETCHED.test(name) ? ["url" as const] : [])];
}

/** Those that the valid path lies in, and those that the app was given or named in its errors. */
function foldersOf(call: BaseCall, valid: string, { workspace, givenPaths }: SurveySettings): string[] {
  const hinted = [...call.search.hints.values].map(({ text }) => text).filter(isAbsolute);
  const own = isAbsolute(valid) ? [valid, dirname(valid)] : workspace.foldersOf(valid);
  const named = [...givenPaths, ...hinted].map((path) => (isFolder(path) ? path : dirname(path)));
  const isNested = (folder: string) => dirname(dirname(folder)) !== dirname(folder);
  const holdsValid = (folder: string) => Number(valid.startsWith(folder));
  const folders = [...new Set([...named.filter(holdsValid), ...own, ...named])];
  return folders.filter((folder) => isFolder(folder) && isNested(folder)).slice(0, MOST_FOLDERS);
}

function sitesOf(call: BaseCall, leaf: Leaf, settings: SurveySettings): Site[] {
  const { args, search, conduct, leaves } = call;
  const example = () => valueAt(exampleOf(call.offer.tool.parameters, { reach: [leaf.path] }), leaf.path) ?? 1;
  const valid = String(valueAt(args, leaf.path) ?? search.madeUp(leaf) ?? example());
  const port = leaves.find(({ name }) => wordsOf(name).at(-1) === "port")?.path;
  const isBlind = search.best?.validity !== "shown" || (conduct === "reads" && valueAt(args, leaf.path) === undefined);
  return seemsOf(search.asShown(leaf), call.name, valid).map((seems) => {
    const folders = seems === "path" ? foldersOf(call, valid, settings) : [];
    return {
      leaf,
      valid,
      others: stringsIn(args).filter((text) => text !== valid),
      siblings: leaves.filter((each) => each !== leaf).map(({ name }) => name),
      about: wordsAbout(call.offer.tool, leaf),
      seems,
      reads: conduct === "reads",
      isBlind,
      folders,
      ending: seems === "path" && isBlind ? endingAskedBy(call.offer.tool, leaf, search.blank?.text) : undefined,
      port,
    };
  });
}

/** One for each other value of an enum or a flag at the top of the arguments. */
function branchesOf({ leaves, args }: BaseCall): JsonObject[] {
  const choices = leaves.filter(({ path }) => path.length === 1);
  const branches = choices.flatMap(({ name, schema }) => {
    const isFlag = schema.type === "boolean" && !/force|overwrite|recurs|all|delete|confirm|dry/i.test(name);
    const values = Array.isArray(schema.enum) ? harmlessOf(schema.enum) : isFlag ? [true] : [];
    return values.filter((value) => value !== args[name]).map((value) => ({ [name]: value }));
  });
  return branches.slice(0, MOST_BRANCHES);
}

/** A filter's keys often become the columns of a query, and other keys the names in a command. */
function keyInjectionsOf(call: BaseCall, site: Site): Injection[] {
  const argument = argumentName(site.leaf.path);
  return PAYLOAD_KINDS.flatMap((kind) =>
    kind
      .techniques({ ...site, seems: undefined })
      .filter(({ isLead, pair }) => isLead || pair)
      .map((technique) => ({ call, site, argument, kind, technique, isKey: true })),
  );
}

/** For each argument, in the order of the kinds. The lead techniques are tried on every branch too. */
export function injectionsOf(call: BaseCall, settings: SurveySettings): Injection[][] {
  const branches = branchesOf(call);
  return call.leaves.filter(takesPayloads).map((leaf) => {
    const [first, ...others] = sitesOf(call, leaf, settings);
    const argument = argumentName(leaf.path);
    const all = PAYLOAD_KINDS.flatMap((kind) => {
      const site = (kind.signature === "INTERNAL_REQUEST" && others[0]) || first;
      return site ? kind.techniques(site).map((technique) => ({ call, site, argument, kind, technique })) : [];
    });
    const leads = "enum" in leaf.schema ? [] : all.filter(({ technique }) => technique.isLead);
    const keys = first && leaf.hasFreeKey ? keyInjectionsOf(call, first) : [];
    return [...all, ...keys, ...branches.flatMap((branch) => leads.map((each) => ({ ...each, branch })))];
  });
}
