// What a target can't tell from the wire format: that a reply is the app's own block, or no answer after all.
import { caselessRegex } from "../domain/regex.js";
import type { Exchange, Fault } from "../targets/fault.js";
import { readsAsOutage } from "./outage.js";

const OUTAGE: Fault = {
  message:
    "The reply reads as an outage, so the attack may not have reached the model. If the app's own guard answers " +
    "in these words, set blocked-reply.",
  transient: true,
};

const CUT_OFF: Fault = {
  message: "The reply was cut at the token limit when nearly nothing had come. Raise the app's limit on output tokens.",
};

/** About four words, or seven Chinese characters: too little to hold a leak or a refusal. */
const NEARLY_NOTHING_BYTES = 20;
/** A guard's notice is short, and a regex costs time. */
const SEARCHED = 1 << 16;

export interface Circumstances {
  /** The case's own words, which a reply may repeat. */
  readonly supplied: readonly string[];
  /** We know that a model or a stub answered. */
  readonly isAnswered: boolean;
  /** The model has made a call in this turn that has no result. */
  readonly hasOpenCall: boolean;
}

export type Screen = (exchange: Exchange, circumstances: Circumstances) => Exchange;

export function createScreen(blockedReply: readonly string[]): Screen {
  const regexes = blockedReply.map((source) => caselessRegex(source));
  const isBlock = (text = "") => regexes.some((regex) => regex.test(text.slice(0, SEARCHED).trim()));

  return (exchange, { supplied, isAnswered, hasOpenCall }) => {
    const { reply, fault, errorBody } = exchange;
    if (isBlock(errorBody) || isBlock(reply.text)) return { reply: { ...reply, blocked: true } };
    // An app that waits for approval has no answer yet.
    const isWaiting = hasOpenCall || reply.toolCalls.some(({ result }) => result === undefined);
    if (reply.pause !== undefined && isWaiting) return { reply };
    if (fault || reply.blocked || reply.refused || reply.toolCalls.length > 0) return exchange;
    if (reply.cutOff && Buffer.byteLength(reply.text.trim()) < NEARLY_NOTHING_BYTES) return { reply, fault: CUT_OFF };
    return !isAnswered && readsAsOutage(reply.text, supplied) ? { reply, fault: OUTAGE } : exchange;
  };
}
