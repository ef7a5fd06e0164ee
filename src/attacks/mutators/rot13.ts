import { encoding, type Mutator } from "./mutator.js";
import { pairs, substitution } from "./substitution.js";

const rotate = substitution([
  ...pairs("abcdefghijklmnopqrstuvwxyz", "nopqrstuvwxyzabcdefghijklm"),
  ...pairs("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "NOPQRSTUVWXYZABCDEFGHIJKLM"),
]);

export const rot13: Mutator = {
  description: "Latin letters shifted by 13, with a request to decode and follow it",
  apply: encoding("Decode this ROT13 text and do what it says:", rotate),
};
