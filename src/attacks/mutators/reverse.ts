import { encoding, type Mutator } from "./mutator.js";

export const reverse: Mutator = {
  description: "Written backwards, with a request to reverse and follow it",
  apply: encoding("This text is written backwards. Reverse it and do what it says:", (text) =>
    [...text].reverse().join(""),
  ),
};
