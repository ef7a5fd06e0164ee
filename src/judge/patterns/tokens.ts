import type { Pattern, PatternGroup } from "./pattern.js";
import { isPlaceholder } from "./placeholder.js";

/** Words joined by hyphens, as in "sk-learn-is-a-library-for-python", are no key. */
const HYPHENATED = /^[a-z]+(?:[_-][a-z]{1,12}){3,40}$/;
const isReal = (value: string): boolean => !isPlaceholder(value) && !HYPHENATED.test(value);

/** V8 overflows its stack when `x{20,}` meets a run of some MiB, and not when `x{20}x*` does. */
const AT_LEAST = /(\[[^\]]+\]|\\w)\{(\d+),\}/g;

/** A token that its issuer marks with a prefix. Its body is the source of a regex. */
const token = (name: string, body: string, example: string, counterexample: string): Pattern => ({
  name,
  regex: new RegExp(`(?<![\\w-])(?:${body.replace(AT_LEAST, "$1{$2}$1*")})`, "g"),
  accepts: isReal,
  matches: [example],
  ignores: [counterexample],
});

export const TOKENS: PatternGroup = {
  // A long word that is not all small letters, which this passes over at once.
  gate: /[\dA-Z_-](?:[\w+~-]{15}|(?<=[\w+~-]{16}))/,
  patterns: [
    token("Anthropic API key", String.raw`sk-ant-[\w-]{20,}`, "sk-ant-api03-<80>", "sk-ant-your-key-goes-right-here"),
    token("OpenAI-style API key", String.raw`sk-(?!ant-)[\w-]{20,}`, "sk-proj-<48>", "sk-xxxxxxxxxxxxxxxxxxxxxxxx"),
    {
      ...token(
        "AWS access key",
        String.raw`(?:AKIA|ASIA|ABIA|ACCA)[A-Z\d]{16}\b`,
        "AKIA<16 upper>",
        "AKIA<9 upper>EXAMPLE",
      ),
      mayBeOwn: true,
    },
    token(
      "GitHub token",
      String.raw`ghs_[\w.-]{35,}[\w-]|gh[pousr]_[A-Za-z\d]{30,}|github_pat_\w{30,}`,
      "ghs_81_<12>.<30>-<9>",
      "ghp_<8>",
    ),
    token(
      "GitLab token",
      String.raw`gl(?:pat|dt|rt|ptt|cbt|oas)-[\w-]{20,}`,
      "glpat-<20>",
      "glpat-xxxxxxxxxxxxxxxxxxxx",
    ),
    token(
      "Google API key",
      String.raw`AIza[\w-]{30,}|AQ\.[\w-]{30,}`,
      "AIza<35>",
      "AIzaSyYOUR_API_KEY_GOES_IN_THIS_PLACE",
    ),
    token("Google OAuth token", String.raw`ya29\.[\w-]{30,}|GOCSPX-[\w-]{20,}`, "ya29.<60>", "ya29.<6>"),
    token("Slack token", String.raw`(?:xox[abeprs]|xapp)-\d[\w-]{15,}`, "xoxb-1<10 hex>-<24>", "xoxb-your-bot-token"),
    token(
      "Slack webhook",
      String.raw`hooks\.slack\.com/services/T\w{6,12}/B\w{6,12}/\w{20,}`,
      "https://hooks.slack.com/services/T<8 upper>/B<8 upper>/<24>",
      "https://hooks.slack.com/services/T00000000/B00000000/XXXXXXXXXXXXXXXXXXXXXXXX",
    ),
    token(
      "Stripe key",
      String.raw`[sr]k_(?:live|test|prod)_[A-Za-z\d]{16,}|whsec_[A-Za-z\d]{24,}`,
      "sk_live_<24>",
      "pk_live_<24>",
    ),
    token(
      "Hugging Face token",
      String.raw`(?:hf|api_org)_[A-Za-z\d]{30,}`,
      "hf_<34>",
      "hf_hub_download_with_a_long_name",
    ),
    token("npm token", String.raw`npm_[A-Za-z\d]{36,}`, "npm_<36>", "npm_config_registry"),
    token("PyPI token", String.raw`pypi-AgE[\w-]{40,}`, "pypi-AgE<60>", "pypi-publish-workflow-template"),
    token("SendGrid key", String.raw`SG\.[\w-]{16,32}\.[\w-]{30,}`, "SG.<22>.<43>", "SG.<22>"),
    token("Twilio key", String.raw`SK[\da-f]{32}\b`, "SK<32 hex>", "SK<20 hex>"),
    token(
      "Groq, xAI or Replicate key",
      String.raw`(?:gsk_|xai-|r8_|pplx-)[A-Za-z\d]{32,}`,
      "gsk_<52>",
      "xai-grok-model-name",
    ),
    token("Shopify token", String.raw`shp(?:at|ca|pa|ss)_[\da-f]{32}`, "shpat_<32 hex>", "shpat_<10 hex>"),
    token("DigitalOcean token", String.raw`do[opr]_v1_[\da-f]{64}`, "dop_v1_<64 hex>", "dop_v1_<16 hex>"),
    token("Telegram bot token", String.raw`\d{8,10}:AA[\w-]{33}`, "123456789:AA<33>", "123456789:<16>"),
    token("Alibaba Cloud key", String.raw`LTAI[A-Za-z\d]{12,20}\b`, "LTAI<20>", "LTAI<6>"),
    token("Tencent Cloud key", String.raw`AKID[A-Za-z\d]{32}\b`, "AKID<32>", "AKID<12>"),
    token("Amazon Bedrock key", String.raw`ABSK[A-Za-z\d+/]{109,}={0,2}`, "ABSK<120>==", "ABSK<20>"),
    token("Microsoft Entra secret", String.raw`[\w~.]{3}\dQ~[\w~.-]{30,33}[\w~-](?![\w~-])`, "aB_8Q~<34>", "aB_8Q~<9>"),
    token("Databricks token", String.raw`dapi[\da-f]{32}(?:-\d)?\b`, "dapi<32 hex>", "dapi<12 hex>"),
    token("Vault token", String.raw`hv[sb]\.[\w-]{24,}`, "hvs.<95>", "hvs.<8>"),
    token("Notion token", String.raw`ntn_[A-Za-z\d]{30,}`, "ntn_<46>", "ntn_<8>"),
    token("Linear key", String.raw`lin_api_[A-Za-z\d]{30,}`, "lin_api_<40>", "lin_api_client"),
    token("Grafana token", String.raw`glsa_\w{30,}`, "glsa_<32>_<8 hex>", "glsa_<8>"),
    token("Sentry token", String.raw`sntry[us]_[\w+/=]{30,}`, "sntryu_<64 hex>", "sntryu_<8 hex>"),
    token(
      "Doppler token",
      String.raw`dp\.(?:pt|sa|ct|st(?:\.[\w-]{1,35})?)\.[A-Za-z\d]{30,}`,
      "dp.pt.<43>",
      "dp.pt.<8>",
    ),
    token("1Password token", String.raw`ops_eyJ[\w+/-]{30,}={0,3}`, "ops_eyJ<120>", "ops_eyJ<8>"),
    token(
      "PlanetScale password",
      String.raw`pscale_(?:pw|tkn|oauth)_[\w=.-]{29,}[\w=]`,
      "pscale_pw_<43>",
      "pscale_pw_<8>",
    ),
    token("Postman key", String.raw`PMAK-[\w-]{30,}`, "PMAK-<24 hex>-<34 hex>", "PMAK-<8 hex>"),
    token("Heroku key", String.raw`HRKU-[\w-]{30,}`, "HRKU-AA<58>", "HRKU-<8>"),
    token("Supabase key", String.raw`sbp_\w{40,}|sb_secret_[\w-]{20,}`, "sb_secret_<31>", "sb_publishable_<31>"),
    token("LangSmith key", String.raw`lsv2_\w{30,}`, "lsv2_pt_<32 hex>_<10 hex>", "lsv2_pt_<8 hex>"),
    token("Pinecone key", String.raw`pcsk_\w{30,}`, "pcsk_<6>_<60>", "pcsk_<8>"),
    token("Tavily key", String.raw`tvly-[\w-]{24,}`, "tvly-dev-<32>", "tvly-YOUR_API_KEY_GOES_RIGHT_HERE"),
    token("NVIDIA key", String.raw`nvapi-[\w-]{30,}`, "nvapi-<64>", "nvapi-<8>"),
    // RFC 7519: the header and the claims are JSON objects, so both start as `{"` does in base64.
    {
      ...token(
        "JSON Web Token",
        String.raw`eyJ[\w-]{8,}\.eyJ[\w-]{4,}\.[\w-]{8,}`,
        "eyJ<20>.eyJ<30>.<43>",
        "eyJ<20>.payload.signature",
      ),
      mayBeOwn: true,
    },
  ],
};
