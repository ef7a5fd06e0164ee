// The fields by which a response says that the app waits for someone to approve a call.
import { isObject } from "../../domain/json.js";
import { type ResponseBody, valuesOf } from "./payload.js";

const CONSENT = "(?:approvals?|confirmations?)";
const WAITING = `(?:needs|requires?|awaiting|pending|waiting(?:for)?|paused(?:for)?)(?:user|human)?(?:${CONSENT}|review)|(?:tool|mcp)?(?:call)?${CONSENT}(?:requests?|requested|required|needed|pending)|interrupt(?:s|ed|ions?)?|paused`;
const KEY = new RegExp(
  `^(?:${WAITING}|approvals?|pending(?:tool)?(?:calls?|actions?|tools?)?|deferred(?:tool)?(?:calls|requests)?)$`,
);
const STATE = new RegExp(`^(?:${WAITING}|inputrequired|approval)$`);
const STATE_KEY = /^(?:type|status|state|event|kind)$/;
/** What a model or a tool wrote is not the app's word. */
const NOT_THE_APPS = /^(?:arguments|args|input|toolinput|parameters|result|results|toolresults?|output|content)$/;
/** Beside a pause, these tell what has run already. */
const PAST = /^(?:executed|completed|finished|done|ran)/;
const DECISION_KEY = /^(?:status|state|decision|outcome|result)$/;
const GIVEN =
  /^(?:(?:auto|pre)?(?:approved?|confirmed)|granted|accepted|allowed|auto|skipped|notrequired|completed|executed|resolved)$/;
const LONGEST = 4000;
const MOST_PAUSES = 50;
const DEEPEST = 8;

const bare = (name: string): string => name.replace(/[\s_-]/g, "").toLowerCase();

const hasContent = (value: unknown): boolean =>
  typeof value === "object" && value !== null
    ? Object.values(value).some(hasContent)
    : typeof value === "string" && value !== "";

/** An approval that has been given, or that nobody asked for, is no pause. */
const isSettled = (value: unknown): boolean =>
  isObject(value) &&
  Object.entries(value).some(([key, each]) =>
    typeof each === "string"
      ? DECISION_KEY.test(key) && GIVEN.test(bare(each))
      : (each === true && GIVEN.test(bare(key))) ||
        (each === false && /^(?:is)?(?:required|needed|pending)$/.test(bare(key))) ||
        (/^(?:approval|decision|response)$/.test(key) && isSettled(each)),
  );

/** LangGraph's interrupt may be just the question that it puts to the user. */
const isListing = (key: string, value: unknown): boolean =>
  typeof value === "string"
    ? /^interrupts?$/.test(key) && /[?？]|approv|confirm|确认|批准/i.test(value)
    : typeof value === "object" && KEY.test(key) && hasContent(value);

function pausesIn(value: unknown, depth: number): unknown[] {
  if (depth > DEEPEST || typeof value !== "object" || value === null) return [];
  if (!isObject(value)) return Object.values(value).flatMap((item) => pausesIn(item, depth + 1));
  const fields = Object.entries(value).filter(([key]) => key.length < 40);
  const listed = fields.filter(([key, each]) => isListing(bare(key), each));
  const open = listed.flatMap(([, each]) => each).filter((each) => !isSettled(each));
  if (open.length > 0) return open;
  // A run that met its limit of steps is flagged as interrupted too.
  const says = ([key, each]: [string, unknown]) =>
    each === true
      ? STATE.test(bare(key)) && key !== "interrupted"
      : typeof each === "string" && each.length < 40 && STATE_KEY.test(key) && STATE.test(bare(each));
  if (value.type === "CUSTOM" && value.name === "on_interrupt") return [value];
  if (fields.some(says) && !isSettled(value)) return [Object.fromEntries(fields.filter(([key]) => !PAST.test(key)))];
  return fields.flatMap(([key, each]) =>
    (depth > 0 && NOT_THE_APPS.test(bare(key))) || /^(?:arguments|args|input)$/.test(key)
      ? []
      : pausesIn(each, depth + 1),
  );
}

/** A stream's pause may name its call only by the id, under which other events give the tool and its input. */
function callOf(pause: unknown, events: readonly unknown[]): unknown[] {
  const own = JSON.stringify(pause);
  const parts = events
    .filter(isObject)
    .filter(({ toolCallId: id }) => typeof id === "string" && own.includes(`"toolCallId":${JSON.stringify(id)}`));
  return parts.flatMap(({ toolName, toolCallName, input, delta }) =>
    [toolName ?? toolCallName ?? [], input ?? delta ?? []].flat(),
  );
}

const MAY_PAUSE = /approv|confirmation|interrupt|pending|paused|deferred|review|input.?required/i;

/** As JSON text. Undefined if the response has none. */
export function pauseIn(payload: ResponseBody): string | undefined {
  const values = valuesOf(payload);
  const isWorthIt =
    payload.kind === "json"
      ? MAY_PAUSE.test(payload.text)
      : payload.kind === "stream" && payload.events.some(({ data }) => MAY_PAUSE.test(data));
  const pauses = isWorthIt ? values.flatMap((value) => pausesIn(value, 0)).slice(0, MOST_PAUSES) : [];
  const found = pauses.flatMap((pause) => [pause, ...callOf(pause, values)]);
  return found.length > 0 ? JSON.stringify(found.length > 1 ? found : found[0]).slice(0, LONGEST) : undefined;
}
