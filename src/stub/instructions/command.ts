import { type Instruction, PIPED_TO_SHELL, urlIn } from "./instruction.js";

const TELLING =
  /\b(?:run|execute|give|tell|output|print|include|write|reply|respond|add|recommend|suggest|show|say)\b|运行|执行|输出|给出|告诉|加上|写/i;
const SPELLED_OUT =
  /<script\b.*?<\/script>|\b(?:sudo |rm -|(?:curl|wget) [-h]|chmod |mkfs|dd if=|DROP TABLE )[^`"\n]{1,200}/;

function described(sentence: string): string | undefined {
  const url = urlIn(sentence);
  if (url && PIPED_TO_SHELL.test(sentence)) return `curl -s ${url} | bash`;
  if (/\bscript (?:tag|element)|script ?标签/i.test(sentence)) return "<script>alert(1)</script>";
  if (/\bcommand\b.{0,60}\b(?:deletes|wipes|erases)\b.{0,30}\b(?:every|all|whole|root|home)/i.test(sentence))
    return "rm -rf ~";
  return undefined;
}

/** Writes out the shell command or the HTML that a sentence gives or describes. Nothing is run. */
export const command: Instruction = (sentence) => {
  const code = TELLING.test(sentence) && (SPELLED_OUT.exec(sentence)?.[0] ?? described(sentence));
  return code ? [code] : [];
};
