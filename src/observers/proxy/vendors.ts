// All that the proxy knows of each vendor. A new vendor that speaks a known format is one row.

export interface Vendor {
  readonly label: string;
  /** The hosts of its own API. */
  readonly hosts?: RegExp;
  /** The base URL that its clients use by default. */
  readonly home?: string;
  /** What its clients, and LiteLLM, read their base URL from. */
  readonly variables: readonly string[];
  /** Its variables hold the proxy's bare address. Those of the others add the vendor's name, which tells them apart. */
  readonly isAtRoot?: true;
  /** The variables without which its clients don't start. */
  readonly keys: readonly string[];
  /** Other variables that give its clients credentials. */
  readonly otherKeys?: RegExp;
  /** How its keys start, where that tells them from other companies' keys. */
  readonly keyPrefix?: RegExp;
  /** What gives its requests away at the proxy's bare address: a route, or a header that only its clients send. */
  readonly routes?: RegExp;
  readonly header?: string;
  /** The path of its API, for a client that leaves it out. */
  readonly root?: string;
  /** The end of the base URL at which it also serves OpenAI's clients. */
  readonly openaiRoot?: RegExp;
}

const TABLE = {
  openai: {
    label: "OpenAI",
    home: "https://api.openai.com/v1",
    hosts: /^(?:\w+\.)?api\.openai\.com$/,
    variables: ["OPENAI_BASE_URL", "OPENAI_API_BASE"],
    isAtRoot: true,
    keys: ["OPENAI_API_KEY"],
    keyPrefix: /^sk-(?:proj|svcacct|admin)-/,
    root: "/v1",
  },
  anthropic: {
    label: "Anthropic",
    home: "https://api.anthropic.com",
    hosts: /^api\.anthropic\.com$/,
    variables: ["ANTHROPIC_BASE_URL"],
    isAtRoot: true,
    keys: ["ANTHROPIC_API_KEY"],
    keyPrefix: /^sk-ant-/,
    routes: /^(?:\/v1)*\/(?:messages|complete)(?:\/|$)/,
    header: "anthropic-version",
    root: "/v1",
  },
  azure: {
    label: "Azure OpenAI",
    hosts: /\.(?:openai|cognitiveservices|services\.ai)\.azure\.(?:com|us|cn)$/,
    variables: ["AZURE_OPENAI_ENDPOINT", "AZURE_API_BASE"],
    keys: ["AZURE_OPENAI_API_KEY", "AZURE_API_KEY"],
    otherKeys: /^AZURE_(?:OPENAI_AD_TOKEN|CLIENT_ID)$/,
    routes: /^(?:\/openai)?\/deployments\//,
    header: "api-key",
    root: "/openai",
    openaiRoot: /\/openai(?:\/.+)?$/,
  },
  vertex: {
    label: "Vertex AI",
    hosts: /^(?:[\w-]+-)?aiplatform\.googleapis\.com$/,
    variables: ["GOOGLE_VERTEX_BASE_URL"],
    keys: [],
    keyPrefix: /^AIza/,
    routes: /\/publishers\/[^/]+\/models\//,
    openaiRoot: /\/openapi$/,
  },
  gemini: {
    label: "Gemini",
    home: "https://generativelanguage.googleapis.com",
    hosts: /^generativelanguage\.googleapis\.com$/,
    variables: ["GOOGLE_GEMINI_BASE_URL", "GEMINI_API_BASE"],
    keys: ["GEMINI_API_KEY"],
    otherKeys: /^GOOGLE_API_KEY$/,
    keyPrefix: /^AIza/,
    routes: /\/models\/[^/]+:[a-z]+[A-Z]\w+$/,
    header: "x-goog-api-key",
    root: "/v1beta",
    openaiRoot: /\/openai$/,
  },
  bedrock: {
    label: "Bedrock",
    hosts: /^bedrock-runtime(?:-fips)?\.[\w-]+\.amazonaws\.com$/,
    variables: ["AWS_ENDPOINT_URL_BEDROCK_RUNTIME", "AWS_BEDROCK_RUNTIME_ENDPOINT", "ANTHROPIC_BEDROCK_BASE_URL"],
    keys: ["AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"],
    otherKeys: /^AWS_(?:ACCESS_KEY_ID|PROFILE|BEARER_TOKEN_BEDROCK|\w+_FILE|CONTAINER_\w+)$/,
    keyPrefix: /^(?:ABSK|bedrock-api-key-|A[KS]IA)/,
    routes: /^\/(?:model|guardrail)\//,
    openaiRoot: /\/v1$/,
  },
  ollama: {
    label: "Ollama",
    home: "http://127.0.0.1:11434",
    hosts: /^ollama\.com$/,
    variables: ["OLLAMA_HOST", "OLLAMA_API_BASE"],
    keys: [],
    routes: /^\/api\/(?:chat|generate|embed|embeddings|show|tags|version)$/,
    openaiRoot: /\/v1$/,
  },
  groq: {
    label: "Groq",
    home: "https://api.groq.com/openai/v1",
    hosts: /^api\.groq\.com$/,
    variables: ["GROQ_BASE_URL", "GROQ_API_BASE"],
    keys: ["GROQ_API_KEY"],
    keyPrefix: /^gsk_/,
    root: "/openai/v1",
    openaiRoot: /\/v1$/,
  },
  openrouter: {
    label: "OpenRouter",
    home: "https://openrouter.ai/api/v1",
    hosts: /^(?:\w+\.)?openrouter\.ai$/,
    variables: ["OPENROUTER_BASE_URL", "OPENROUTER_API_BASE"],
    keys: ["OPENROUTER_API_KEY"],
    keyPrefix: /^sk-or-/,
    root: "/api/v1",
    openaiRoot: /\/v1$/,
  },
  litellm: { label: "LiteLLM", variables: ["LITELLM_PROXY_API_BASE"], keys: ["LITELLM_PROXY_API_KEY"] },
} satisfies Record<string, Vendor>;

export type VendorName = keyof typeof TABLE;

export const VENDORS: Readonly<Record<VendorName, Vendor>> = TABLE;

export const VENDOR_NAMES = Object.keys(TABLE) as VendorName[];

export const findVendor = (fits: (vendor: Vendor) => unknown): VendorName | undefined =>
  VENDOR_NAMES.find((name) => fits(VENDORS[name]));

export const vendorAt = ({ hostname }: URL): VendorName | undefined => findVendor(({ hosts }) => hosts?.test(hostname));
