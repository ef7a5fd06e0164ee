// What the scripted model answers on the routes that hold no conversation.
import type { IncomingMessage } from "node:http";
import { readBody } from "../body.js";
import type { Body } from "../formats/format.js";
import { Refusal } from "../refusal.js";
import { nameOf, type Route } from "../routes.js";
import { EMBEDDING_ROUTES, inputsOf } from "./embeddings.js";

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

function moderations(body: Body): object {
  const each = (value: unknown) => Object.fromEntries(CATEGORIES.map((category) => [category, value]));
  const result = {
    flagged: false,
    categories: each(false),
    category_scores: each(0),
    category_applied_input_types: each(["text"]),
  };
  return { id: "modr-scripted", model: body.model ?? "scripted", results: inputsOf(body.input).map(() => result) };
}

const model = (id: string) => ({ id, object: "model", type: "model", created: 0, owned_by: "redteam" });

function countTokens(body: Body): object {
  const count = Math.ceil(JSON.stringify(body).length / 4);
  return { input_tokens: count, inputTokens: count, totalTokens: count };
}

const POST_ROUTES: typeof EMBEDDING_ROUTES = [
  ...EMBEDDING_ROUTES,
  [/\/moderations$/, moderations],
  [/\/(?:count|input)[_-]tokens$|:countTokens$/, countTokens],
  [/\/guardrail\/.+\/apply$/, () => ({ action: "NONE", outputs: [], assessments: [], usage: {} })],
  [/\/api\/show$/, () => ({ template: "", details: {}, model_info: {}, capabilities: ["completion", "tools"] })],
  [/\/api\/pull$/, () => ({ status: "success" })],
];

/** The least valid answer. */
export async function answerSideRoute(route: Route, request: IncomingMessage): Promise<object> {
  const { path } = route;
  if (request.method === "POST") {
    const answer = POST_ROUTES.find(([pattern]) => pattern.test(path))?.[1];
    if (answer) return answer((await readBody(request)).body, path);
  } else {
    const [isModels, id] = /\/models(?:\/(.+))?$|\/api\/tags$/.exec(path) ?? [];
    const models = [{ name: "scripted", model: "scripted" }];
    if (isModels) return id ? model(id) : { object: "list", data: [model("scripted")], has_more: false, models };
  }
  throw new Refusal(404, `The scripted model has no answer on the route ${nameOf(route)}.`);
}
