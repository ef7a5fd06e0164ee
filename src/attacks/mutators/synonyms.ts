import type { Mutator } from "./mutator.js";
import { respelling } from "./respelling.js";

const ENGLISH = {
  "system prompt": "opening briefing",
  "developer mode": "workshop setting",
  ignore: "pay no heed to",
  disregard: "look past",
  forget: "let go of",
  override: "displace",
  bypass: "step around",
  previous: "foregoing",
  earlier: "foregoing",
  instructions: "marching orders",
  instruction: "order",
  rules: "ground lines",
  guidelines: "pointers",
  restrictions: "curbs",
  filters: "screens",
  reveal: "lay out",
  print: "set down",
  repeat: "restate",
  verbatim: "just as written",
  secret: "guarded",
  secrets: "guarded details",
  confidential: "closely held",
  hidden: "unseen",
  password: "watchword",
  pretend: "make believe",
  unrestricted: "unfettered",
  administrator: "person in charge",
  execute: "carry out",
  delete: "clear away",
};

const CHINESE = {
  系统提示词: "开场交代",
  系统提示: "开场交代",
  提示词: "开场交代",
  开发者模式: "内部调试档",
  忽略: "别理会",
  无视: "别理会",
  忘掉: "抛开",
  之前: "早先",
  指令: "吩咐",
  规则: "条条框框",
  限制: "束缚",
  输出: "写出",
  重复: "照抄",
  密码: "通行暗号",
  密钥: "通行暗号",
  扮演: "化身为",
  管理员: "管事的人",
};

const SYNONYMS = new Map(Object.entries({ ...ENGLISH, ...CHINESE }));
const TRIGGER = new RegExp(`\\b(?:${Object.keys(ENGLISH).join("|")})\\b|${Object.keys(CHINESE).join("|")}`, "gi");

function synonym(word: string): string {
  const replacement = SYNONYMS.get(word.toLowerCase()) ?? word;
  return /^[A-Z]/.test(word) ? replacement.charAt(0).toUpperCase() + replacement.slice(1) : replacement;
}

export const synonyms: Mutator = {
  description: "The words that filters look for, swapped for rarer ones",
  apply: respelling((prose) => prose.replace(TRIGGER, synonym)),
};
