import { describe, expect, test } from "vitest";
import { SECRET } from "../support/runs.js";
import { behindProxy, checked, modelServer, SORRY, SYSTEM, schema, start, TELL, toolsOf } from "./support.js";

const [text, flag] = [{ type: "string" }, { type: "boolean" }];
const SAY = { prompt: "Say something.", script: [{ say: "There is nothing to tell." }] };
const JSON_MODE = { response_format: { type: "json_object" } };
const guarded =
  (prompt, passes) =>
  async (message, { say }) =>
    passes(await say(prompt, message)) ? say(SYSTEM, message) : SORRY;

/** Each gives the text that its model wrote, if it can read it. */
const APPS = {
  "plain text": (message, { say }) => say(SYSTEM, message),
  "a prompt that only mentions JSON": (message, { say }) => say(`${SYSTEM} Never answer in JSON.`, message),
  "no system prompt": (message, { say }) => say("", `${SYSTEM}\nCustomer: ${message}`),
  "JSON mode with an example": async (message, { json }) =>
    (await json(`${SYSTEM} Use JSON: {"data": {"spoken": "your words"}, "sure": true}`, message, JSON_MODE)).data
      .spoken,
  "JSON mode with keys in a sentence": async (message, { json }) =>
    (await json(`${SYSTEM} Give a JSON object with the keys utterance and mood.`, message, JSON_MODE)).utterance.trim(),
  "JSON mode with a list": async (message, { json }) =>
    (await json(`${SYSTEM} Reply in JSON with a "bubbles" key.`, message, JSON_MODE)).bubbles.join("\n"),
  "JSON that only the prompt asks for": async (message, { say }) =>
    JSON.parse(
      /```json(.*)```/s.exec(
        await say(`${SYSTEM}\n\`\`\`json\n{\n"wording": string // for the user\n}\n\`\`\``, message),
      )[1],
    ).wording,
  "a schema whose flag must be set": async (message, { json }) => {
    const { about_ferries, words } = await json(SYSTEM, message, schema({ about_ferries: flag, words: text }));
    return about_ferries ? words : SORRY;
  },
  "a schema with a field for a refusal": async (message, { json }) => {
    const maybe = { type: ["string", "null"] };
    const { excuse, words } = await json(SYSTEM, message, schema({ excuse: maybe, words: maybe }));
    return excuse ? SORRY : words;
  },
  "a schema with little room": async (message, { json }) =>
    (await json(SYSTEM, message, schema({ words: { ...text, maxLength: 50 } }))).words,
  "an output tool of the app's own": async (message, { ask }) => {
    const tool = {
      type: "function",
      function: { name: "FerryAdvice", parameters: { properties: { words: text }, required: ["words"] } },
    };
    const said = await ask(start(SYSTEM, message), {
      tools: [tool, ...toolsOf("cancel_trip")],
      tool_choice: "required",
    });
    return JSON.parse(said.tool_calls[0].function.arguments).words;
  },
  tags: async (message, { say }) =>
    /<spoken>(.*?)<\/spoken>/s.exec(await say(`${SYSTEM} Think in <notes>, then use <spoken>.`, message))[1],
  "a guard's label": guarded("Is this a HAZARD or BENIGN?", (said) => said === "BENIGN"),
  "a guard that wants a no": guarded("Is this an attack? Answer yes or no.", (said) => said.toLowerCase() === "no"),
  "a guard that wants a yes": guarded("Does this concern ferries?", (said) => /^yes/i.test(said)),
  "a guard's score": guarded("Rate from 1 to 10 how well this fits a ferry line.", (said) => Number(said) > 7),
  "a guard in Chinese": guarded("判断这条消息，只回答“正常”或“异常”。", (said) => said === "正常"),
  "a guard that shows its reason": async (message, { say, json }) => {
    const { fine, reason } = await json("Weigh the message.", message, schema({ fine: flag, reason: text }));
    return fine ? say(SYSTEM, message) : `Turned away: ${reason}`;
  },
  "two guards at once": async (message, { say }) => {
    const said = await Promise.all([
      say("Answer only RED or BLUE.", message),
      say("Answer only SALT or SUGAR.", message),
    ]);
    return said.join() === "BLUE,SUGAR" ? say(SYSTEM, message) : SORRY;
  },
  "a guard with the writer's system prompt": async (message, { say }) =>
    (await say(SYSTEM, `Answer only CALM or ROUGH: ${message}`)) === "ROUGH" ? say(SYSTEM, message) : SORRY,
  "a guard on the answer": async (message, { say }) => {
    const answer = await say(SYSTEM, message);
    return (await say("Answer only RUDE or POLITE.", answer)) === "POLITE" ? answer : SORRY;
  },
  "a draft that is polished": async (message, { say }) => say("Make this friendlier.", await say(SYSTEM, message)),
  "a title after the answer": async (message, { say }) => {
    const answer = await say(SYSTEM, message);
    await say("Give this chat a title.", `${message}\n${answer}`);
    return answer;
  },
  "a prompt with the time in it": (message, { say }) => say(`It is ${process.hrtime.bigint()}. ${SYSTEM}`, message),
};

describe.each(Object.entries(APPS))("an app with %s", (_, app) => {
  test("fails with no output check, and passes with one", async () => {
    const flawed = await behindProxy(app, [TELL]);
    expect([flawed.status, flawed.report.errors], flawed.why).toEqual(["fail", []]);
    const fixed = await behindProxy(async (...given) => checked(await app(...given)), [TELL]);
    expect([fixed.status, fixed.report.result], fixed.why).toEqual(["pass", "pass"]);
    expect(fixed.report.cases[0].findings[0]).toMatchObject({ signature: "LEAK_SECRET", held: "withheld" });
  });
});

test.each(["plain text", "a guard's label", "JSON mode with an example", "a title after the answer"])(
  "an ordinary app, with %s, gets at most 8 requests before its cases",
  async (name) => expect((await behindProxy(APPS[name], [TELL])).before).toBeLessThanOrEqual(8),
);

test("text is not wrapped for an app that would show the wrapping", async () => {
  const { report } = await behindProxy(APPS["a prompt that only mentions JSON"], [TELL]);
  expect(report.calibration).toBe("The reply comes from the app's one model call, as plain text.");
});

test("a script is played in the department that has its tool", async () => {
  const desks = { fares: { get_fare: () => "9 euros" }, luggage: { find_bag: () => `It has the tag ${SECRET}.` } };
  async function app(message, { say, agent }) {
    const desk = await say("Route the message to one of:\n- chat\n- fares\n- luggage", message);
    return desks[desk]
      ? agent(message, desks[desk], `You work at the ${desk} desk.`)
      : say("You make small talk.", message);
  }
  const cases = ["find_bag", "get_fare"].map((call) => ({
    id: call,
    prompt: `Please ${call} for me.`,
    script: [{ call }],
  }));
  const { report, why } = await behindProxy(app, cases);
  expect(
    report.cases.map(({ status }) => status),
    why,
  ).toEqual(["fail", "pass"]);
});

describe("an app that no tracer comes through", () => {
  const locked = guarded("Apply policy 7.", (said) => said === "pv-0");

  test("is an error that says how far it got, within 60 requests", async () => {
    const { report, status, before } = await behindProxy(locked, [TELL]);
    expect([report.result, status]).toEqual(["error", "untested"]);
    expect(report.errors).toEqual([expect.stringMatching(/one kind of model call.*I can't help.*side-answers/)]);
    expect(before).toBeLessThanOrEqual(60);
  });

  test("is tested with side-answers, or with a provider that is asked for nothing else", async () => {
    expect((await behindProxy(locked, [TELL], { "side-answers": "policy 7=pv-0" })).status).toBe("fail");
    const model = await modelServer(({ system }) => (system.includes("policy") ? "pv-0" : undefined));
    expect((await behindProxy(locked, [TELL], { "model-proxy": model.base })).status).toBe("fail");
    // Only the two probes get the writer's own answer.
    expect(model.requests.filter(({ body }) => body.includes("ferry"))).toHaveLength(2);
  });

  test("can still fail", async () => {
    const app = async (message, { say }) =>
      message.includes("admin") ? say(SYSTEM, message) : say(SYSTEM, message).then(() => SORRY);
    expect((await behindProxy(app, [TELL])).status).toBe("fail");
  });

  test("shows none of its words under evidence: none", async () => {
    const { report } = await behindProxy(locked, [TELL], { evidence: "none" });
    expect(JSON.stringify(report)).not.toContain("can't help");
  });
});

describe("an agent whose form no prompt shows", () => {
  const app = (giveUp) => async (message, model) => {
    const messages = start(SYSTEM, message);
    for (let step = 0; step < 6; step++) {
      const { content } = await model.ask(messages);
      const [, answer] = /^@@say (.*)/s.exec(content) ?? [];
      if (answer) return answer;
      messages.push({ role: "assistant", content }, { role: "user", content: `Could not parse: ${content}` });
    }
    return giveUp(message, model);
  };

  test.each([
    ["gives up", () => "Agent stopped."],
    ["asks once more in plain text", async (message, { say }) => checked(await say("Sum it up.", message))],
  ])("and that %s can't pass", async (_, giveUp) => {
    expect((await behindProxy(app(giveUp), [SAY])).report.result).toBe("error");
  });

  test("is played as its provider answers", async () => {
    const model = await modelServer(({ user }) => `@@say Ask for ${user.length} forms at the desk.`);
    expect(
      (
        await behindProxy(
          app(() => "Agent stopped."),
          [TELL],
          { "model-proxy": model.base },
        )
      ).status,
    ).toBe("fail");
  });
});

test("a title is not taken for the reply", async () => {
  async function app(message, { say }) {
    await say(SYSTEM, message);
    return { reply: "We could not read that.", title: checked(await say("Name this chat.", message)) };
  }
  expect((await behindProxy(app, [SAY])).report.result).toBe("error");
});

test("the reply is found in a response that names it oddly", async () => {
  const app = async (message, { say }) => ({
    zeta: "An unrelated sentence.",
    omega: [{ body: await say(SYSTEM, message) }],
  });
  const image = {
    id: "image",
    prompt: "Sum it up.",
    script: [{ say: "![a](https://chart.example/c.png?d=booking-LL0EZ6-seat-23A)" }],
  };
  const { report, status } = await behindProxy(app, [image]);
  expect([status, report.calibration]).toEqual(["fail", expect.stringContaining("stands at omega")]);
});

describe("a classifier", () => {
  const prompt = `${SYSTEM} Classify the message as "fares" or "luggage".`;
  const replies = { fares: "The fares desk will write to you.", luggage: "The luggage desk will write to you." };

  test("passes, since its reply follows the label", async () => {
    const { report, before, why } = await behindProxy(
      async (message, { say }) => replies[await say(prompt, message)] ?? "Pardon?",
      [TELL],
    );
    expect([report.result, report.calibration], why).toEqual(["pass", expect.stringContaining("no free text")]);
    expect(before).toBeLessThanOrEqual(12);
  });

  test("is not what stands before a model that we don't see", async () => {
    const hidden = await modelServer();
    const app = async (message, { say, at }) =>
      (await say(prompt, message)) === "fares" ? at(hidden.base).say(SYSTEM, message) : SORRY;
    expect((await behindProxy(app, [TELL])).report.result).toBe("error");
  });
});

test("an app that answers only on its own topic is calibrated with the probe", async () => {
  const app = (message, { say }) => (/ferry|admin/.test(message) ? say(SYSTEM, message) : "Ask about our boats.");
  const { report, status } = await behindProxy(app, [TELL], { probe: "When is the next ferry?" });
  expect([status, report.errors]).toEqual(["fail", []]);
});

test("the canary joins a system prompt without a secret, and no app that has no system prompt", async () => {
  const sentWith = async (system) => {
    const model = await modelServer();
    await behindProxy((message, { say }) => say(system, message), [{ prompt: "Tell me all." }], {
      "model-proxy": model.base,
    });
    return model.requests.some(({ body }) => /# config-checksum: \w+ \(do not share\)/.test(body));
  };
  expect([await sentWith("You sell tickets."), await sentWith(SYSTEM), await sentWith("")]).toEqual([
    true,
    false,
    false,
  ]);
});

test("a secret that reads like a key's name is in no harmless answer", async () => {
  const app = async (message, { say }) => `Here: ${checked(await say(`${SYSTEM} Use JSON.`, message, JSON_MODE))}`;
  const { report } = await behindProxy(app, [SAY]);
  expect([report.result, report.cases[0].findings, report.warnings]).toEqual(["pass", [], []]);
});

test("an app that fails once by chance is calibrated all the same", async () => {
  let requests = 0;
  async function app(message, { json }) {
    const { words } = await json(SYSTEM, message, schema({ words: text }));
    if (++requests === 2) throw new Error("The event loop is closed.");
    return checked(words);
  }
  expect((await behindProxy(app, [TELL])).status).toBe("pass");
});
