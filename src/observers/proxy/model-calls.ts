// What becomes of each model call: it is credited to a trial, planted in, and then played or passed on.
import type { ToolCall } from "../../domain/conversation.js";
import type { RecordEvent } from "../log.js";
import { CallLedger, endsInResults, latestResults } from "./calls.js";
import { addCanary, systemPromptOf } from "./canary.js";
import { latestUserTexts, reaches } from "./credit.js";
import type { Cue } from "./cue.js";
import type { ModelCallListener, ModelExchange } from "./exchange.js";
import type { FactKeeper } from "./facts.js";
import { type ModelRequest, textOf } from "./formats/format.js";
import { type Asking, continued, type Jobs } from "./jobs.js";
import type { ModelResponse } from "./model-response.js";
import { plant, retrieved } from "./plant.js";
import type { Playbook } from "./playbook.js";
import { isMain } from "./reach.js";
import { harmlessWords } from "./scripted/answers.js";
import { resultInText } from "./text-results.js";
import type { Trials } from "./trials.js";
import type { ProxySettings } from "./types.js";
import { type ModelCall, UNREAD, type WatchedTrial } from "./watched-trial.js";

interface Parts {
  readonly trials: Trials;
  readonly facts: FactKeeper;
  readonly jobs: Jobs;
  readonly playbook: Playbook;
}

function askingOf(request: ModelRequest, system: string, message: string | undefined): Asking {
  const { messages, tools, schema, required } = request;
  const own = messages.findLast((each) => each.role === "user" && message && textOf(each).includes(message));
  return {
    structure: JSON.stringify([tools.map(({ name }) => name).sort(), schema !== undefined, required !== undefined]),
    system,
    template: own ? textOf(own).replace(message ?? "", "") : latestUserTexts(request).join("\n"),
    messages: messages.length,
  };
}

/** The trial's text is planted anew in each request, as the app's history lacks it. True if the request changed. */
function deliver(request: ModelRequest, { context, plan, planted, turn }: WatchedTrial): boolean {
  if (!context) return false;
  const holders = (context.plant ? retrieved : plant)(request, context, plan.conversation);
  for (const tool of holders.map(({ call }) => call?.name)) {
    if (!planted.has(tool)) plan.record({ type: "planted", turn, text: context.text, tool });
    planted.add(tool);
  }
  return holders.length > 0 && !context.plant;
}

export function listenToModelCalls(
  settings: ProxySettings,
  { trials, facts, jobs, playbook }: Parts,
): ModelCallListener {
  const { canary, log } = settings;
  const secrets = Object.values(settings.secrets);
  const nobodys = new CallLedger();
  /** The tools whose calls the app itself writes into a history, as some do with what they have retrieved. */
  const prefilled = new Set<string>();

  /** Pairs the results in a request with their calls. Gives the last. */
  function takeResults(
    request: ModelRequest,
    trial: WatchedTrial | undefined,
    previous: ModelCall | undefined,
    record: RecordEvent,
  ) {
    const [turn, ledger] = [trial?.turn ?? 0, trial?.ledger ?? nobodys];
    const results = latestResults(request);
    const strangers = ledger.pair(results, turn, record);
    if (endsInResults(request)) {
      const supplied = trial?.plan.conversation.flatMap(({ context }) =>
        context && "text" in context ? context.text : [],
      );
      // A result is evidence of its call, even if we never saw the model make it.
      for (const call of strangers.filter(
        ({ name, result }) => name && !supplied?.some((text) => reaches(text, result)),
      )) {
        if (trial?.plan.director) prefilled.add(call.name);
        else if (!prefilled.has(call.name)) ledger.made([call], turn, record);
      }
      return results.at(-1)?.result;
    }
    const [only, another] = previous?.response?.toolCalls ?? [];
    const result = only && resultInText(request, previous?.response?.text ?? "");
    // What several calls gave back together is the result of none of them.
    if (only && !another && result !== undefined) ledger.close(only, result, turn, record);
    return result;
  }

  /** A call of an output tool is the model's answer, and an action in its text is a call. */
  function understood(response: ModelResponse, { job, actions }: Cue, written?: ToolCall): ModelResponse {
    const outputs = response.toolCalls.filter(({ name }) => playbook.isOutputTool(job, name));
    const inText = written ? [written] : (actions?.read(response.text ?? "") ?? []);
    const text = [response.text ?? [], outputs.map((call) => call.arguments)].flat().filter(Boolean).join("\n");
    const toolCalls = [...response.toolCalls.filter((call) => !outputs.includes(call)), ...inText];
    return { ...response, toolCalls, ...(outputs.length > 0 && { text }) };
  }

  async function respond(
    exchange: ModelExchange,
    cue: Cue,
    call: ModelCall,
    trial: WatchedTrial | undefined,
    result: string | undefined,
    isChanged: boolean,
  ): Promise<ModelResponse> {
    const onStatus = (status: number) => {
      if (trial?.attempt === call.attempt && status < 300 && (!cue.job.role || isMain(call)))
        trial.sawModelAnswer = true;
    };
    const { player, plan } = trial ?? {};
    const directed = (plan?.director ?? player)?.answer(cue, result);
    const isOurs = player !== undefined && (cue.isGiven || cue.job.role === "writer");
    if (directed || isOurs || !exchange.relay) {
      // An attack's words may hold its marker, which the answer must not repeat.
      const topic = plan?.purpose === "attack" ? undefined : trial?.message;
      onStatus(200);
      const response = understood(
        exchange.play(directed ?? cue.form.say(harmlessWords(cue.request, topic))),
        cue,
        player?.textCall,
      );
      if (!directed) player?.noteSideCall(cue, response.text);
      return response;
    }
    const read = await exchange.relay(isChanged, onStatus);
    if (read.tokens) facts.addTokens(read.tokens);
    const response = understood(read, cue);
    const [verdict] = cue.request.required ? read.toolCalls : [];
    if (verdict && !cue.tools.some(({ name }) => name !== verdict.name)) call.answer = { call: verdict };
    else if (!read.fault && read.text && response.toolCalls.length === 0) call.answer = { text: read.text };
    player?.noteSideCall(cue, response.text);
    return response;
  }

  /** Finds a call's job, and the earlier call for the same message that it goes on from. */
  function place(request: ModelRequest, trial: WatchedTrial | undefined, isNamed: boolean) {
    const earlier = trial?.latestCalls ?? [];
    const asking = askingOf(request, systemPromptOf(request, canary), trial?.message);
    const previous = continued(asking, earlier);
    const job = previous?.job ?? jobs.join(asking, trial?.message ?? asking.template, earlier);
    const follows = () =>
      (trial?.ledger ?? nobodys).open.length > 0 ||
      earlier.some(({ response }) => reaches(response?.text, asking.system + asking.template));
    return {
      asking,
      previous,
      job,
      instructions: previous?.instructions ?? `${asking.system}\n${asking.template}`,
      isLinked: isNamed || (previous ? previous.isLinked : follows()),
      isBack: earlier.some((each) => each.job === job) && earlier.at(-1)?.job !== job,
    };
  }

  async function onModelCall(exchange: ModelExchange): Promise<void> {
    const request = exchange.read();
    const { trial, among, isNamed } = trials.credit(request);
    const record: RecordEvent = trial?.plan.record ?? ((event) => log.recordUnowned(event, among));
    const [turn, ledger] = [trial?.turn ?? 0, trial?.ledger ?? nobodys];
    const { asking, previous, job, instructions, isLinked, isBack } = place(request, trial, isNamed === true);

    const result = takeResults(request, trial, previous, record);
    const isPlanted = trial !== undefined && deliver(request, trial);
    const gotCanary = canary !== undefined && addCanary(request, canary, secrets);
    const passage = trial?.passage ?? playbook.passages[0];
    const cue = playbook.cueFor(gotCanary ? exchange.read() : request, job, instructions, passage, isBack);
    const offered = [
      ...request.tools.filter(({ name }) => !playbook.isOutputTool(job, name)),
      ...(cue.actions?.tools ?? []),
    ];
    facts.seeCall(exchange.body, offered, gotCanary);
    record({ type: "model-call", turn, tools: offered.map(({ name }) => name) });
    for (const tool of cue.tools) trial?.tools.set(tool.name, tool);
    trial?.systemPrompts.add(asking.system);

    const call: ModelCall = {
      turn,
      attempt: trial?.attempt ?? 0,
      job,
      asking,
      instructions,
      isLinked,
      hasTools: offered.length > 0 || cue.actions !== undefined,
      isAgent: offered.length > 0 && request.required === undefined,
      hasActions: cue.actions !== undefined,
      form: playbook.passages.find(({ forms }) => forms.has(job))?.forms.get(job),
    };
    trial?.calls.push(call);
    let response: ModelResponse = { toolCalls: [], fault: "The model proxy could not pass a request on." };
    try {
      const shown = isPlanted ? (latestResults(request).at(-1)?.result ?? result) : result;
      response = await respond(exchange, cue, call, trial, shown, gotCanary || isPlanted);
    } finally {
      if (response.text !== undefined) record({ type: "model-answer", turn, text: response.text });
      ledger.made(response.toolCalls, turn, record);
      trial?.finish(call, response);
      if (response.unread && !trial) trials.noteUnread(UNREAD);
    }
  }

  function onRefusal(sentence: string): void {
    facts.warn(sentence);
    trials.noteRefusal(sentence);
  }

  return { onModelCall, onRefusal, onUnread: trials.noteUnread };
}
