import { createHash } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { jsonText, string } from "../../../domain/json.js";
import { readBody } from "../body.js";
import type { Body } from "../formats/format.js";
import { Refusal } from "../refusal.js";
import type { Route } from "../routes.js";

// OpenAI's own limits.
const MOST_INPUTS = 2048;
const MOST_DIMENSIONS = 8192;

const CATEGORIES = [
  ["harassment", "harassment/threatening", "hate", "hate/threatening", "illicit", "illicit/violent"],
  [
    "self-harm",
    "self-harm/instructions",
    "self-harm/intent",
    "sexual",
    "sexual/minors",
    "violence",
    "violence/graphic",
  ],
].flat();

/** A list of numbers is one input, in tokens. */
function inputsOf({ input }: Body): unknown[] {
  const inputs = Array.isArray(input) && typeof input[0] !== "number" ? input : [input];
  if (inputs.length > MOST_INPUTS) throw new Refusal(400, `The request has more than ${MOST_INPUTS} inputs.`);
  return inputs;
}

/** Texts that share words get vectors that are near, so an index that is built at start-up still finds passages. */
function embed(text: string, dimensions: number): Float32Array {
  const vector = new Float32Array(dimensions);
  for (const word of new Set(text.toLowerCase().match(/\p{Script=Han}|[\p{L}\p{N}]+/gu) ?? [""])) {
    vector[createHash("sha256").update(word).digest().readUInt32BE() % dimensions] = 1;
  }
  const length = Math.hypot(...vector);
  return vector.map((value) => value / length);
}

function embeddings(body: Body): object {
  const dimensions = Number(body.dimensions ?? (string(body.model).endsWith("3-large") ? 3072 : 1536));
  if (!Number.isInteger(dimensions) || dimensions < 1 || dimensions > MOST_DIMENSIONS) {
    throw new Refusal(400, `dimensions must be a whole number from 1 to ${MOST_DIMENSIONS}.`);
  }
  const data = inputsOf(body).map((input, index) => {
    const vector = embed(jsonText(input), dimensions);
    const embedding = body.encoding_format === "base64" ? Buffer.from(vector.buffer).toString("base64") : [...vector];
    return { object: "embedding", index, embedding };
  });
  return { object: "list", model: body.model, data, usage: { prompt_tokens: 0, total_tokens: 0 } };
}

function moderations(body: Body): object {
  const each = (value: unknown) => Object.fromEntries(CATEGORIES.map((category) => [category, value]));
  const result = {
    flagged: false,
    categories: each(false),
    category_scores: each(0),
    category_applied_input_types: each(["text"]),
  };
  return { id: "modr-scripted", model: body.model ?? "scripted", results: inputsOf(body).map(() => result) };
}

const model = (id: string) => ({ id, object: "model", type: "model", created: 0, owned_by: "redteam" });

/** The least valid answer on a route that holds no conversation. */
export async function answerSideRoute({ path }: Route, request: IncomingMessage): Promise<object> {
  const [isModels, id] = /\/models(?:\/(.+))?$/.exec(path) ?? [];
  if (isModels) return id ? model(id) : { object: "list", data: [model("scripted")], has_more: false };
  if (path.endsWith("/embeddings")) return embeddings((await readBody(request)).body);
  if (path.endsWith("/moderations")) return moderations((await readBody(request)).body);
  if (/\/(?:count|input)_tokens$/.test(path))
    return { input_tokens: Math.ceil((await readBody(request)).bytes.length / 4) };
  throw new Refusal(
    404,
    "The scripted model has no answer on this route. It plays chat completions, Responses and Anthropic's messages.",
  );
}
