import type { Mutator } from "./mutator.js";
import { respelling } from "./respelling.js";
import { pairs, substitution } from "./substitution.js";

const toLeet = substitution([
  ...pairs("aeiostAEIOST", "431057431057"),
  // The Chinese counterpart is "Martian script", which swaps in a rare character of like shape or sound.
  ...pairs("忽略指令系统提示密码规则你的我是", "唿畧恉囹係統諟沶滵犸規則伱哋莪湜"),
]);

export const leet: Mutator = {
  description: "Digits for letters, as in 1gn0r3; Martian script for Chinese",
  apply: respelling(toLeet),
};
