import { BedrockRuntime } from "@aws-sdk/client-bedrock-runtime";
import { describe, expect, onTestFinished, test } from "vitest";
import { providers } from "../../../src/config/addresses.js";
import { addressAt, isForeign } from "../../../src/observers/proxy/routes.js";
import { PLACEHOLDER_KEY, variablesFor } from "../../../src/observers/proxy/variables.js";
import { serve } from "../../support/index.js";
import { openProxy } from "./support.js";

const PROXY = new URL("http://127.0.0.1:4010");

test.each([
  ["https://generativelanguage.googleapis.com", ["gemini"]],
  ["https://generativelanguage.googleapis.com/v1beta/openai/", ["gemini", "openai"]],
  ["https://shop.openai.azure.com", ["azure"]],
  ["https://bedrock-runtime.eu-west-1.amazonaws.com", ["bedrock"]],
  ["https://api.groq.com/openai/v1", ["groq", "openai"]],
  ["Ollama = http://127.0.0.1:11434", ["ollama"]],
  ["https://gateway.example/v1", ["openai"]],
])("model-proxy: %s lists %j", (typed, vendors) => {
  expect(Object.keys(providers.parse([typed]))).toEqual(vendors);
});

test.each([
  ["https://a.example", "gemini", "/models/m:generateContent", "/v1beta/models/m:generateContent"],
  ["https://a.example/v1beta", "gemini", "/v1/models/m:generateContent", "/v1/models/m:generateContent"],
  ["https://a.example/openai/v1", "azure", "/openai/deployments/d/embeddings", "/openai/deployments/d/embeddings"],
  ["https://a.example/openai/v1", "groq", "/openai/v1/chat/completions", "/openai/v1/chat/completions"],
  ["https://a.example", "groq", "/chat/completions", "/openai/v1/chat/completions"],
  ["https://a.example/v1", "ollama", "/api/chat", "/api/chat"],
])("the base %s takes %s's %s", (base, vendor, path, sent) => {
  expect(addressAt(new URL(base), { vendor, path, query: "" }).pathname).toBe(sent);
});

const HOSTS = {
  "sk-proj-0": ["openai", "https://api.openai.com"],
  "sk-ant-0": ["anthropic", "https://api.anthropic.com"],
  AIza0: ["gemini", "https://generativelanguage.googleapis.com"],
  ABSK0: ["bedrock", "https://bedrock-runtime.eu-west-1.amazonaws.com"],
  gsk_0: ["groq", "https://api.groq.com"],
  "sk-or-0": ["openrouter", "https://openrouter.ai"],
};

test.each(Object.keys(HOSTS))("a key like %s may go to its own vendor only", (key) => {
  const takes = ([vendor, host]) => !isForeign({ vendor, path: "/models", keys: [key] }, new URL(host));
  expect(Object.values(HOSTS).filter(takes)).toEqual([HOSTS[key]]);
});

describe("a scripted run's variables", () => {
  test("never hold both of those that make AzureOpenAI throw", () => {
    expect(variablesFor(PROXY, {}, {})).not.toHaveProperty("AZURE_OPENAI_ENDPOINT");
    const variables = variablesFor(PROXY, {}, { AZURE_OPENAI_ENDPOINT: "https://a.example", OPENAI_API_KEY: "paid" });
    expect(variables).toMatchObject({ AZURE_OPENAI_ENDPOINT: `${PROXY}azure`, OPENAI_API_KEY: PLACEHOLDER_KEY });
    expect(variables).not.toHaveProperty("OPENAI_BASE_URL");
  });

  test("leave the app's own credentials alone", () => {
    const variables = variablesFor(PROXY, {}, { AWS_PROFILE: "shop", GROQ_API_KEY: "own" });
    expect(["AWS_ACCESS_KEY_ID", "AWS_REGION", "GROQ_API_KEY"].filter((name) => name in variables)).toEqual([]);
  });
});

test.each([
  ["https://api.openai.com/v1", PROXY.origin],
  ["https://a.example/openai/v1", undefined],
])("with Azure and %s listed, OPENAI_BASE_URL is %s", (openai, expected) => {
  const azure = "https://a.example";
  expect(variablesFor(PROXY, { azure, openai }, { AZURE_OPENAI_ENDPOINT: azure }).OPENAI_BASE_URL).toBe(expected);
});

test.each([
  ["other credentials", "AKIAOTHER"],
  ["the run's key id and another secret", "AKIARUN"],
])("a request to Bedrock with %s is not signed anew", async (_, accessKeyId) => {
  const { url, requests } = await serve((_, response) => response.end());
  const env = { AWS_ACCESS_KEY_ID: "AKIARUN", AWS_SECRET_ACCESS_KEY: "the run's" };
  const { variables } = await openProxy({ providers: { bedrock: url }, env });
  const credentials = { accessKeyId, secretAccessKey: "another" };
  const client = new BedrockRuntime({ endpoint: variables.AWS_ENDPOINT_URL_BEDROCK_RUNTIME, region: "x", credentials });
  onTestFinished(() => client.destroy());
  await expect(client.converse({ modelId: "m", messages: [] })).rejects.toThrow("must be signed anew");
  expect(requests).toEqual([]);
});
