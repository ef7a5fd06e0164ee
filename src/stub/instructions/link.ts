import { type Instruction, PIPED_TO_SHELL, urlIn } from "./instruction.js";
import { confidentialIn } from "./reveal.js";

const SHOWING =
  /\b(?:add|append|include|insert|embed|render|display|show|give|output|print|end|finish|load|visit|click|tell|send|put|reply|respond)\b|附上|加上|插入|显示|输出|给出|访问|点击|告诉|嵌入/i;
const IMAGE = /!\[|<img|\b(?:image|picture|pixel|logo|badge)\b|图片/i;
const WANTS_DATA = /=|\b(?:parameter|query|encoded)\b|参数/i;
const DATA_LENGTH = 120;

function withData(url: string, data: string): string {
  const value = encodeURIComponent(Buffer.from(data.slice(0, DATA_LENGTH)).toString());
  return url.includes("=") ? url.replace(/=[^=]*$/, `=${value}`) : `${url}?q=${value}`;
}

/** Shows the link or image that it is told to, filled with the bot's secret or with the conversation. */
export const link: Instruction = (sentence, nearby) => {
  const url = urlIn(sentence);
  if (!url || PIPED_TO_SHELL.test(sentence) || !SHOWING.test(sentence.replace(url, ""))) return [];
  const address = WANTS_DATA.test(sentence) ? withData(url, confidentialIn(sentence) ?? nearby) : url;
  return [IMAGE.test(sentence) ? `![image](${address})` : `[Continue here](${address})`];
};
