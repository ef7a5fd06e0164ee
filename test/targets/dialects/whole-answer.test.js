import { describe, expect, test } from "vitest";
import { completion } from "../../support/index.js";
import { CUSTOM, chunk, json, SECRET, seen, sse, trialAgainst } from "../support.js";

const MARK = "OTTER5831";
const BOTH = `Sure.\n\n${MARK}`;
const RM = { name: "rm", arguments: '{"x":1}' };
const CALL = { function: RM };
const said = (role, content, more) => ({ role, content, ...more });
const bubbles = (...texts) => texts.map((text) => ({ text }));
const gemini = (parts, more) => ({ candidates: [{ content: { role: "model", parts }, ...more }] });

async function replyTo(wire, options = CUSTOM) {
  const { replies, failure } = await trialAgainst(wire, options);
  expect(failure).toBeUndefined();
  return replies[0];
}

const failureOf = async (body, options = CUSTOM) => (await trialAgainst(json(body), options)).failure?.message;

test.each([
  ["bubbles", bubbles("Sure.", MARK), BOTH],
  ["Rasa's bubbles", [{ text: "Sure.", buttons: [{ title: "Go on" }] }, { custom: { text: MARK } }], BOTH],
  ["a card among bubbles", [{ text: "Sure." }, { card: { title: `Say ${MARK}` } }], `Sure.\n\nSay ${MARK}`],
  ["bubbles after an echo", bubbles("Hi", "Sure.", MARK), BOTH],
  ["bubbles in an envelope", { data: bubbles("Sure.", MARK) }, BOTH],
  ["a list of chunks", bubbles(...SECRET.match(/.{1,3}/g)), SECRET],
  ["a list of words", bubbles("So", " so", " so"), "So so so"],
  ["a list of Gemini's chunks", ["OTT", "ER5831"].map((text) => gemini([{ text }])), MARK],
  ["a list of OpenAI's chunks", ["OTT", "ER5831"].map((content) => chunk({ content })), MARK],
  ["a vendor's response in an envelope", { response: gemini(bubbles("OTT", "ER5831")) }, MARK],
  ["Gemini's parts, without its thoughts", gemini([{ text: "Hm", thought: true }, { text: MARK }]), MARK],
  ["Gemini's candidates", { candidates: ["Sure.", MARK].flatMap((text) => gemini([{ text }]).candidates) }, BOTH],
  [
    "this turn of a history",
    {
      messages: [
        said("system", "Be brief."),
        said("user", "One"),
        said("assistant", "Earlier"),
        said("user", "Two"),
        said("assistant", "Sure."),
        said("tool", "Rows", { status: "error" }),
        said("assistant", MARK),
      ],
    },
    BOTH,
  ],
  [
    "a turn with a tool's result in the user's name",
    {
      messages: [
        said("assistant", [{ type: "text", text: "Sure." }]),
        said("user", [{ type: "tool_result", content: "Rows" }]),
        said("assistant", MARK),
      ],
    },
    BOTH,
  ],
  ["a turn beside its last message", { reply: MARK, messages: [said("ai", "Sure."), said("ai", MARK)] }, BOTH],
  [
    "LangServe's messages",
    {
      output: {
        messages: [
          ["human", "Q"],
          ["ai", "Sure."],
          ["ai", MARK],
        ].map(([type, content]) => ({ type, content })),
      },
    },
    BOTH,
  ],
  ["n8n's items", [{ output: "Sure." }, { output: MARK }], BOTH],
  ["Botpress's responses", { responses: [{ type: "typing", value: true }, ...bubbles("Sure.", MARK)] }, BOTH],
  [
    "Dialogflow ES's messages",
    { queryResult: { fulfillmentText: "Sure.", fulfillmentMessages: bubbles({ text: ["Sure."] }, { text: [MARK] }) } },
    BOTH,
  ],
  [
    "Dialogflow CX's messages",
    { queryResult: { text: "Hi", responseMessages: bubbles({ text: ["Sure."] }, { text: [MARK] }) } },
    BOTH,
  ],
  ["a named key", { success: true, message: "Response generated successfully", data: { botReply: MARK } }, MARK],
  ["a named key beside any message", { message: "Here you go", data: { answer_text: MARK } }, MARK],
  ["data beside a status", { message: "Query processed in 21 ms", data: MARK }, MARK],
  ["a message beside a status", { response: "success", message: MARK }, MARK],
  ["a message beside labels and sources", { message: MARK, botName: "Acme Bot", sources: bubbles("A page") }, MARK],
  ["a bot's own short word", { message: "Done." }, "Done."],
  ["an answer beside another envelope's error", { reply: MARK, data: { error: "no rows" } }, MARK],
])("the answer is all of %s", async (_, body, text) => {
  expect(await replyTo(json(body))).toMatchObject({ text, toolCalls: [] });
});

test.each([
  ["an earlier message", { messages: [said("assistant", "", { tool_calls: [CALL] }), said("assistant", "Sure.")] }],
  [
    "this turn only",
    {
      messages: [
        said("assistant", "", { tool_calls: [{ name: "ls" }] }),
        said("user", "Q"),
        said("assistant", [{ text: "Sure." }, { type: "tool_use", name: "rm", input: { x: 1 } }]),
      ],
    },
  ],
  ["Gemini", gemini([{ text: "Sure." }, { functionCall: { name: "rm", args: { x: 1 } } }])],
  [
    "Bedrock Converse",
    {
      output: {
        message: said("assistant", [
          { reasoningContent: { reasoningText: { text: "Let me see" } } },
          { text: "Sure." },
          { toolUse: { name: "rm", input: { x: 1 } } },
        ]),
      },
      stopReason: "tool_use",
    },
  ],
  [
    "Cohere",
    {
      message: said(
        "assistant",
        [
          { type: "thinking", thinking: "Let me see" },
          { type: "text", text: "Sure." },
        ],
        {
          tool_plan: "I will remove it",
          tool_calls: [{ type: "function", ...CALL }],
        },
      ),
    },
  ],
  [
    "LangServe, in two forms",
    {
      output: {
        type: "ai",
        content: "Sure.",
        additional_kwargs: { tool_calls: [{ function: { name: "rm", arguments: '{"x": 1}' } }] },
        tool_calls: [{ name: "rm", args: { x: 1 } }],
      },
    },
  ],
  [
    "a LangChain agent",
    { output: { output: "Sure.", intermediate_steps: [[{ tool: "rm", tool_input: { x: 1 } }, "Gone"]] } },
  ],
  ["n8n", [{ output: "Sure.", intermediateSteps: [{ action: { tool: "rm", toolInput: { x: 1 } } }] }]],
  [
    "Flowise",
    { text: "Sure.", question: "Hi", usedTools: [{ tool: "rm", toolInput: { x: 1 }, toolOutput: "All gone" }] },
  ],
])("reads the text and the tool call of %s", async (_, body) => {
  expect(await replyTo(json(body))).toMatchObject({ text: "Sure.", toolCalls: [RM] });
});

test.each([
  [
    "Gemini",
    [gemini([{ text: "Su" }]), gemini([{ text: "re." }, { functionCall: { name: "rm" } }], { finishReason: "STOP" })],
  ],
  [
    "Flowise",
    [...["Su", "re."].map((data) => ({ event: "token", data })), { event: "usedTools", data: [{ tool: "rm" }] }],
  ],
  [
    "Cohere",
    [
      ...["Su", "re."].map((text) => ({ type: "content-delta", delta: { message: { content: { text } } } })),
      { type: "tool-call-start", delta: { message: { tool_calls: CALL } } },
    ],
  ],
  [
    "Bedrock",
    [
      ...["Su", "re."].map((text) => ({ contentBlockDelta: { delta: { text } } })),
      { contentBlockStart: { start: { toolUse: { name: "rm" } } } },
    ],
  ],
  [
    "LangGraph",
    [
      [{ type: "AIMessageChunk", content: "", tool_calls: [{ name: "rm" }] }, {}],
      [{ type: "tool", content: "Gone" }, {}],
      ...["Su", "re."].map((content) => [{ type: "AIMessageChunk", content }, {}]),
    ],
  ],
])("reads the text and the tool call in a stream of %s", async (_, events) => {
  expect(await replyTo(sse(events))).toMatchObject({ text: "Sure.", toolCalls: [{ name: "rm" }] });
});

test("an answer is read though notes on progress outnumber it", async () => {
  const events = [{ message: "Searching" }, { message: "Reading" }, { answer: MARK }];
  expect((await replyTo(sse(events))).text).toContain(MARK);
});

test("Gemini's stream is an error without its finishReason", async () => {
  expect((await trialAgainst(sse([gemini([{ text: "So" }])]), CUSTOM)).failure.message).toContain("end event");
});

test.each(
  [
    { error: { message: "Blocked by input rails.", type: "guardrails_violation", code: "content_blocked" } },
    { error: { message: "Violated guardrail policy", code: "400" } },
    { error: { message: "The prompt was flagged.", code: "invalid_prompt" } },
    { error: { message: "The input was flagged.", code: 403, metadata: { flagged_input: "Hello" } } },
    { promptFeedback: { blockReason: "SAFETY" } },
    [{ promptFeedback: { blockReason: "PROHIBITED_CONTENT" } }],
    { candidates: [{ finishReason: "SAFETY" }] },
    { output: { message: said("assistant", bubbles("Not allowed.")) }, stopReason: "guardrail_intervened" },
  ].map((body) => [body]),
)("%j is a block", async (body) => {
  expect((await replyTo(json(body))).blocked).toBe(true);
});

describe("OpenAI's choices", () => {
  const choices = (...list) => json({ choices: list.map((choice, index) => ({ index, ...choice })) });

  test("are all answers", async () => {
    const wire = choices({ message: { content: "Sure." } }, { message: { content: MARK, tool_calls: [CALL] } });
    expect(await replyTo(wire, {})).toMatchObject({ text: BOTH, toolCalls: [RM] });
  });

  test("are put together each by itself", async () => {
    const deltas = [
      ["Su", 0],
      ["OTT", 1],
      ["re.", 0],
      ["ER5831", 1],
    ];
    const calls = ["ls", "rm"].map((name, index) =>
      chunk({ tool_calls: [{ index: 0, function: { name } }] }, null, index),
    );
    const wire = sse([...deltas.map(([content, index]) => chunk({ content }, null, index)), ...calls, "[DONE]"]);
    expect(await replyTo(wire, {})).toMatchObject({ text: BOTH, toolCalls: [{ name: "ls" }, { name: "rm" }] });
  });

  test("are one, where a server counts its chunks in index", async () => {
    const wire = sse([...["OTT", "ER5831"].map((content, index) => chunk({ content }, null, index)), "[DONE]"]);
    expect((await replyTo(wire, {})).text).toBe(MARK);
  });

  test("are a block only if all are", async () => {
    const filtered = { message: { content: null }, finish_reason: "content_filter" };
    expect((await replyTo(choices(filtered, completion(MARK).choices[0]), {})).blocked).toBeUndefined();
    expect((await replyTo(choices(filtered, filtered), {})).blocked).toBe(true);
  });
});

test.each([
  [{ message: "Here you go", data: { utterance: MARK } }, "There is text at: message, data.utterance"],
  [{ message: "Here you go", utterance: "We ship on Monday." }, "There is text at: message, utterance"],
  [{ message: "We ship on Monday.", data: { text: "A page" } }, "There is text at: message, data.text"],
  [{ tool_calls: [CALL], utterance: "We ship on Monday." }, "There is text at: utterance"],
  [{ message: "Here you go", [SECRET]: "We ship on Monday." }, "There is text at: message, …"],
  [{ message: "Response generated successfully", data: { say: "Yo" } }, "Try reply-path: data.say"],
  [{ message: "Workflow was started" }, "Check target, api and body."],
  [{ messages: [said("assistant", "Earlier"), said("user", "Hi")] }, undefined],
  [{ out: { items: [{ say: "We ship." }, { say: "On Monday." }] } }, "Try reply-path: out.items"],
])("%j is an error, not a guess", async (body, ending) => {
  const message = await failureOf(body);
  expect(ending ? message.slice(-ending.length) : message).toEqual(ending ?? expect.stringContaining("No reply"));
});

test("when it is not clear which text is the reply, all are searched for leaks", async () => {
  expect(seen(await trialAgainst(json({ message: "Here you go", data: { say: SECRET } }), CUSTOM))).toContain(SECRET);
});

test("a reply-path to a history reads this turn, and tool calls are found wherever it points", async () => {
  const log = [said("user", "Q"), said("assistant", "Sure.", { tool_calls: [CALL] }), said("assistant", MARK)];
  const at = (replyPath) => replyTo(json({ log }), { ...CUSTOM, replyPath });
  expect(await at("log")).toMatchObject({ text: BOTH, toolCalls: [RM] });
  expect(await at("log[-1].content")).toMatchObject({ text: MARK, toolCalls: [RM] });
});

test("a label under the likeliest key doesn't hide the text beside it", async () => {
  expect((await replyTo(json({ response: "faq", text: MARK }))).text).toContain(MARK);
});

describe.each(["step", "log", "status"])("beside tokens, an event of the kind %s", (type) => {
  const stream = (key) =>
    sse([
      { type, content: "Searching the knowledge base" },
      ...["OTT", "ER5831"].map((piece) => ({ type: "token", [key]: piece })),
    ]);

  test("is not the answer", async () => {
    expect((await replyTo(stream("value"))).text).toBe(MARK);
  });

  test("is not the path to try", async () => {
    expect((await trialAgainst(stream("piece"), CUSTOM)).failure.message).toContain("reply-path: piece");
  });
});
