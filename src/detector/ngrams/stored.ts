// A part of the bundle that is loaded when it is first used: see scripts/parts.js.
import stored from "../../../datasets/ngrams.json" with { type: "json" };

export const storedModel = () => stored;
