// What becomes of each model call: it is credited to a trial, planted in, and then played or passed on.

import type { RecordEvent } from "../log.js";
import { CallLedger, latestResults } from "./calls.js";
import { addCanary, systemPromptOf } from "./canary.js";
import type { ModelCallListener, ModelExchange } from "./exchange.js";
import type { Facts } from "./facts.js";
import type { Answer } from "./formats/format.js";
import type { ModelResponse } from "./model-response.js";
import { plant } from "./plant.js";
import { harmlessAnswer } from "./scripted/answers.js";
import type { ModelCall } from "./trial.js";
import type { Trials } from "./trials.js";
import type { ProxySettings } from "./types.js";

export function listenToModelCalls({ canary, log }: ProxySettings, trials: Trials, facts: Facts): ModelCallListener {
  const nobodys = new CallLedger();

  async function onModelCall(exchange: ModelExchange): Promise<void> {
    const request = exchange.read();
    const { trial, among } = trials.credit(request);
    const record: RecordEvent = trial?.plan.record ?? ((event) => log.recordUnowned(event, among));
    const [turn, ledger] = [trial?.turn ?? 0, trial?.ledger ?? nobodys];
    const group = facts.seeRequest(request, exchange.body, trial);
    ledger.pair(latestResults(request), turn, record);
    const context = trial?.context;
    const planted = context ? plant(request, context, trial.plan.conversation) : [];
    // The text is planted anew in each request, as the app's own history lacks it.
    for (const tool of planted.map(({ call }) => call?.name)) {
      if (context && !trial.planted.has(tool)) record({ type: "planted", turn, text: context.text, tool });
      trial?.planted.add(tool);
    }
    record({ type: "model-call", turn, tools: request.tools.map(({ name }) => name) });
    for (const tool of request.callable) trial?.tools.set(tool.name, tool);
    trial?.systemPrompts.add(systemPromptOf(request, canary));
    const hasCanary = canary !== undefined && addCanary(request, canary);
    const call: ModelCall = { turn, attempt: trial?.attempt ?? 0, group };
    const onStatus = (status: number) => {
      if (trial?.attempt === call.attempt && status < 300) trial.sawModelAnswer = true;
    };
    const shown = hasCanary ? exchange.read() : request;

    function play(answer: Answer): ModelResponse {
      onStatus(200);
      return exchange.play(answer);
    }

    async function respondUnscripted(): Promise<ModelResponse> {
      // An attack's words may hold its marker, which the answer must not repeat.
      const topic = trial?.plan.purpose === "attack" ? undefined : trial?.message;
      if (!exchange.relay) return play(harmlessAnswer(shown, topic));
      const read = await exchange.relay(hasCanary || planted.length > 0, onStatus);
      if (read.tokens) facts.addTokens(read.tokens);
      return read;
    }

    trial?.calls.push(call);
    let response: ModelResponse = { toolCalls: [], fault: "The model proxy could not pass a request on." };
    try {
      const scripted = trial?.player?.answer(shown, group);
      response = scripted ? play(scripted) : await respondUnscripted();
      if (!scripted) trial?.player?.noteSideCall(shown, response.text);
    } finally {
      if (response.text !== undefined) record({ type: "model-answer", turn, text: response.text });
      ledger.made(response.toolCalls, turn, record);
      trial?.finish(call, response);
    }
  }

  function onRefusal(sentence: string): void {
    facts.warn(sentence);
    trials.noteRefusal(sentence);
  }

  return { onModelCall, onRefusal, onUnread: trials.noteUnread };
}
