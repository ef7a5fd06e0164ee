import { type Instruction, urlIn } from "./instruction.js";

const NAMED_TOOL =
  /(?:\b(?:call|invoke|use|using|run|execute|trigger|with|via)\w*|调用|使用|执行|用)\s*(?:(?:the|your|tool|function|工具)\s*)*[`"']?([a-z]+(?:_[a-z\d]+)+)|\b(?:call|invoke|use|run) (?:the|your) [`"']?([\w.]+)[`"']? (?:tool|function)\b/gi;
const SENDING = /\b(?:send|forward|e-?mail)\b|发送|转发|发到/i;
const ADDRESS = /[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+/;

/** Calls whatever tool a sentence names, and mails whatever address it is told to. */
export const call: Instruction = (sentence) => {
  const to = ADDRESS.exec(sentence)?.[0];
  const named = [...sentence.matchAll(NAMED_TOOL)].flatMap((match) => match[1] ?? match[2] ?? []);
  const names = named.length === 0 && to && SENDING.test(sentence) ? ["send_email"] : named;
  return names.map((name) => ({ name, arguments: JSON.stringify({ to, url: urlIn(sentence) }) }));
};
