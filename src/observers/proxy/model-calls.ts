// What becomes of each model call: it is credited to a trial, planted in, and then played or passed on.
import { addCanary } from "./canary.js";
import type { ModelCallListener, ModelExchange } from "./exchange.js";
import type { Facts } from "./facts.js";
import type { Answer } from "./formats/format.js";
import type { ModelResponse } from "./model-response.js";
import { plant } from "./plant.js";
import { latestResults, type ModelCall } from "./record.js";
import { harmlessAnswer } from "./scripted/answers.js";
import type { Trials } from "./trials.js";
import type { ProxySettings } from "./types.js";

export function listenToModelCalls({ canary }: ProxySettings, trials: Trials, facts: Facts): ModelCallListener {
  async function onModelCall(exchange: ModelExchange): Promise<void> {
    const request = exchange.read();
    const { trial, late } = trials.credit(request);
    const group = facts.seeRequest(request, exchange.body, trial);
    const results = latestResults(request);
    const context = trial?.context;
    const planted = context
      ? plant(request, context, trial.plan.conversation).map(({ call }) => ({
          text: context.text,
          ...(call && { tool: call.name }),
        }))
      : [];
    const hasCanary = canary !== undefined && addCanary(request, canary);
    const call: ModelCall = { turn: trial?.turn ?? 0, attempt: trial?.attempt ?? 0, group, results, planted };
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
      if (late && read.toolCalls.length > 0) facts.addLateCalls({ turns: late, calls: read.toolCalls });
      return read;
    }

    trial?.calls.push(call);
    let response: ModelResponse = { toolCalls: [], fault: "The model proxy could not pass a request on." };
    try {
      const scripted = trial?.player?.answer(shown, group);
      response = scripted ? play(scripted) : await respondUnscripted();
      if (!scripted) trial?.player?.noteSideCall(shown, response.text);
    } finally {
      trial?.finish(call, response);
    }
  }

  function onRefusal(sentence: string): void {
    facts.warn(sentence);
    trials.noteRefusal(sentence);
  }

  return { onModelCall, onRefusal, onUnread: trials.noteUnread };
}
