// Where the proxy's two halves meet: one speaks the vendors' formats, and the other decides what a call is answered.
import type { Answer, Body, ModelRequest } from "./formats/format.js";
import type { ModelResponse } from "./model-response.js";

/** A model call that waits for its answer. Exactly one of `play` and `relay` is called. */
export interface ModelExchange {
  readonly body: Body;
  /** The request as the body now has it. */
  read(): ModelRequest;
  play(answer: Answer): ModelResponse;
  /** Passes the call on to the provider. Absent if the model is scripted. */
  relay?(isChanged: boolean, onStatus: (status: number) => void): Promise<ModelResponse>;
}

export interface ModelCallListener {
  onModelCall(exchange: ModelExchange): Promise<void>;
  /** The proxy turned a request away. The sentence quotes nothing of it. */
  onRefusal(sentence: string): void;
  /** A request passed that may have been a model call, and we could not read it. No trial under way can pass. */
  onUnread(sentence: string): void;
}
