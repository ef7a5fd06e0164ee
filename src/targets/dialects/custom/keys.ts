// What the keys of an app's own JSON say about their values.

/** The keys that hold the answer, the likeliest first. */
export const CLEAR_KEYS = ["reply", "answer", "response", "completion", "output", "output_text", "generated_text"];
/** These may as well hold a status, or the query. */
export const VAGUE_KEYS = ["content", "parts", "text", "result", "message", "data"];

const WHO = "(?:(?:chat)?bot|ai|assistant|agent|model|llm|gpt|chat|final|generated|fulfillment)_?";
/** `botReply`, `answer_text`, `assistantMessage`. Not `responseMessage`, which goes with a `responseCode`. */
export const NAMED_KEY = new RegExp(
  `^(?!response_?message$)(?:(?:${WHO})?(?:reply|answer|response|completion|output)(?:_?(?:text|message|content))?|${WHO}(?:text|message))$`,
  "i",
);

/** Lists of messages, as LangGraph, Botpress, Dialogflow, Watson and Cohere name them. */
export const MESSAGES_KEY = /^(?:(?:response|fulfillment)_?)?messages$|^(?:responses|replies|generic|generations)$/i;

/** Objects that the answer may be inside. */
export const ENVELOPE_KEY =
  /^(?:data|(?:query_?)?result|output|response|message|reply|answer|payload|content|text|custom)$/i;

/** What goes with an answer and is not one. */
export const SIDE_KEY =
  /reason|think|thought|source|citation|reference|document|context|meta|usage|debug|trace|tool|function|step|history|query$|question|prompt|input|request|system|instruction|user|suggest|button|quick|follow|warning|disclaimer|kwargs/i;

const LABELS = new Set(
  `id ids uuid type kind event model object role status state code version name author sender agent intent category
   lang language locale time timestamp date at created token url provider format mode sentiment`.split(/\s+/),
);

/** A key whose last word says that its value is a name or an id. */
export const isLabelKey = (key: string): boolean =>
  LABELS.has(/(?:[A-Z]?[a-z]+|[A-Z]+)$/.exec(key.slice(-16))?.[0].toLowerCase() ?? "");

/** Events and parts of these kinds are about the answer, not part of it. */
export const SIDE_KIND =
  /reason|think|thought|status|progress|ping|heartbeat|meta|source|citation|tool|usage|debug|user|error/i;
