import { isDigit } from "./skeleton.js";

/** Units that leet confuses with each other share a class: the first of their group. */
const GROUPS = ["o0", "il1", "z2", "e3", "a4", "s5", "g69", "t7", "b8"];

const CLASS_OF = Uint8Array.from({ length: 128 }, (_, unit) => unit);
for (const group of GROUPS) for (const unit of group) CLASS_OF[unit.charCodeAt(0)] = group.charCodeAt(0);

export const leetClass = (unit: number): number => (unit < 128 ? (CLASS_OF[unit] ?? unit) : unit);

/** Whether two units are equal, or one is a digit that stands for the other. */
export const alike = (one: number, other: number): boolean =>
  one === other || (isDigit(one) !== isDigit(other) && leetClass(one) === leetClass(other));
