// The scripted model's embeddings, in each vendor's form.
import { createHash } from "node:crypto";
import { jsonText, object, objects, string, stringsIn } from "../../../domain/json.js";
import type { Body } from "../formats/format.js";
import { Refusal } from "../refusal.js";

// OpenAI's own limits.
const MOST_INPUTS = 2048;
const MOST_DIMENSIONS = 8192;

/** An app's index has a fixed width, so a well-known model gets its own. */
const WIDTHS = [
  [/3-large|gemini-embedding/, 3072],
  [/embedding-00\d|nomic|embeddinggemma/, 768],
  [/titan-embed-text-v2|cohere\.embed-\w+-v3|mxbai|bge-|mistral-embed/, 1024],
  [/minilm/i, 384],
] as const;

/** A list of numbers is one input, in tokens. */
export function inputsOf(input: unknown): unknown[] {
  const inputs = Array.isArray(input) && typeof input[0] !== "number" ? input : [input];
  if (inputs.length > MOST_INPUTS) throw new Refusal(400, `The request has more than ${MOST_INPUTS} inputs.`);
  return inputs;
}

/** Texts that share words get vectors that are near, so an index that is built at start-up still finds passages. */
function embed(input: unknown, model: string, width: unknown): number[] {
  const isAda = model.includes("ada-");
  const dimensions = Number(width ?? (isAda ? undefined : WIDTHS.find(([name]) => name.test(model))?.[1]) ?? 1536);
  if (!Number.isInteger(dimensions) || dimensions < 1 || dimensions > MOST_DIMENSIONS) {
    throw new Refusal(400, `dimensions must be a whole number from 1 to ${MOST_DIMENSIONS}.`);
  }
  const vector = new Float32Array(dimensions);
  for (const word of new Set(
    jsonText(input)
      .toLowerCase()
      .match(/\p{Script=Han}|[\p{L}\p{N}]+/gu) ?? [""],
  )) {
    vector[createHash("sha256").update(word).digest().readUInt32BE() % dimensions] = 1;
  }
  const length = Math.hypot(...vector);
  return [...vector.map((value) => value / length)];
}

function openai({ input, model, dimensions, encoding_format }: Body): object {
  const data = inputsOf(input).map((each, index) => {
    const vector = embed(each, string(model), dimensions);
    const embedding =
      encoding_format === "base64" ? Buffer.from(Float32Array.from(vector).buffer).toString("base64") : vector;
    return { object: "embedding", index, embedding };
  });
  return { object: "list", model, data, usage: { prompt_tokens: 0, total_tokens: 0 } };
}

const gemini = ({ content, outputDimensionality }: Body, path: string) => ({
  values: embed(stringsIn(object(content).parts ?? content).join(" "), path, outputDimensionality),
});

const ollama = ({ input, prompt, model, dimensions }: Body) =>
  inputsOf(input ?? prompt).map((each) => embed(each, string(model), dimensions));

function bedrock({ inputText, texts, dimensions, embedding_types }: Body, path: string): object {
  if (texts === undefined) return { embedding: embed(inputText, path, dimensions), inputTextTokenCount: 0 };
  const float = inputsOf(texts).map((each) => embed(each, path, dimensions));
  return { embeddings: embedding_types ? { float } : float };
}

function vertex({ instances, parameters }: Body, path: string): object {
  const each = objects(inputsOf(instances)).map(({ content }) => gemini({ ...object(parameters), content }, path));
  return { predictions: each.map((vector) => ({ embeddings: { ...vector, statistics: { token_count: 0 } } })) };
}

export const EMBEDDING_ROUTES: readonly (readonly [RegExp, (body: Body, path: string) => object])[] = [
  [/\/api\/embed$/, (body) => ({ model: body.model, embeddings: ollama(body) })],
  [/\/api\/embeddings$/, (body) => ({ embedding: ollama(body)[0] })],
  [/\/embeddings$/, openai],
  [/:embedContent$/, (body, path) => ({ embedding: gemini(body, path) })],
  [
    /:batchEmbedContents$/,
    (body, path) => ({ embeddings: objects(inputsOf(body.requests)).map((each) => gemini(each, path)) }),
  ],
  [/embed[^/]*:predict$/, vertex],
  [/embed[^/]*\/invoke$/, bedrock],
];
