import type { PatternGroup } from "./pattern.js";
import { isPlaceholder, roughnessOf } from "./placeholder.js";
import { isSampleConnection } from "./samples.js";
import { TOKENS } from "./tokens.js";

/** An expression, a path or a URL, as code and prose put after "password =". */
const CODE = /[([]|^[A-Za-z_$][\w$]*(?:\.[A-Za-z_$][\w$]*){1,20}$|^[a-z]+(?:_[a-z]+){1,20}\d?$|^[~.]?\/|:\/\//;
const MEASURE = /^(?:\d+[-+]\d*-?[a-z]*|(?:sha|aes|md|utf|base|argon|pbkdf|rsa|hs|rs)-?\d+\w{0,3}(?:-\w+)?)$/i;
const DESCRIPTION =
  /^(?:incorrect|invalid|wrong|correct|required|confidential|secret|hidden|private|protected|expired|missing|empty|weak|strong|unknown|encrypted|hashed|case-sensitive|password\d*)$/i;
const QUOTED = /["'`*「]$/;

function isPassword(value: string, whole: string): boolean {
  if (isPlaceholder(value) || DESCRIPTION.test(value) || MEASURE.test(value)) return false;
  const lead = whole.slice(0, -value.length);
  const isMixed = /\d/.test(value) || /[a-z][!@#$%^&*]/i.test(value);
  // In prose, quotes set even a plain word apart as the value. In code they surround any sample.
  if (QUOTED.test(lead) && !/\*\*\s+$/.test(lead)) return /\bis\b|[是为]/.test(lead) || isMixed;
  return isMixed && value.length >= 6 && !CODE.test(value);
}

/** Marked by its issuer as fit for a browser: Stripe's publishable key, and Datadog's client token. */
const PUBLISHABLE = /^(?:pk_(?:live|test)_|pub[\da-f]{32}$)/;

const looksRandom = (value: string): boolean =>
  /\d/.test(value) && /[a-z]/i.test(value) && !isPlaceholder(value) && !CODE.test(value) && !PUBLISHABLE.test(value);

/** Names of values that are random and yet no secret, and the bare `key` of any map or `token` of any link. */
const HARMLESS_NAME =
  /(?<![a-z])(?:(?:public|pub|publishable|anon|site|idempotency|cache|dedupe?|partition|primary|foreign|sort|row|range|routing|object|file|host|(?:next)?page|next|prev|continuation|pagination|cursor|sync|resume|csrf(?:middleware)?|xsrf|web_?socket)[_.-]?(?:key|token)|(?:upload|doc|document|trace|etag|gpg|recv|kms|sentry|hot)[_.-]?key|(?:mon|tur|don|hoc)key)\W|^(?:NEXT_PUBLIC|EXPO_PUBLIC|PUBLIC)_/i;
/** These name a secret in a server's settings, and a stored object or a public key elsewhere. So the value has to tell. */
const STORE_NAME = /(?<![a-z])(?:s3|(?<!azure_)storage|ssh)[_.-]?key\W/i;
const OBJECT_OR_PUBLIC_KEY = /(?:^|\/)[a-z\d_-]{2,40}\/|[\da-f]{8}(?:-[\da-f]{4}){3}-|^AAAA[BCE]|^ssh-|^ecdsa-/;
const HASH = /^[\da-f]+$/;
/** A link that is made to be handed to its reader. One that resets a password or signs in is not among them. */
const LINK_FOR_THE_READER = /^[?&](?:invit(?:e|ation)|unsubscribe|share|referral)[_-]?(?:token|key)=/i;
const CAMEL_HUMP = /(?<=[a-z])(?=[A-Z])/g;
const BARE_NAME = /^(?:[Kk]ey\W|[?&]token=)/;
/** Fewer turns between letters and digits than this make a name, as in `v2-user-profile-2024`. */
const RANDOM_ROUGHNESS = 5;

const FEWEST_SIGNS = 5;

/** Random, though its letters and digits seldom take turns: letters that nobody could say, or many different signs. */
const isJumble = (value: string): boolean =>
  (/^[a-z]{20,512}$/i.test(value) && /[^aeiouy]{7}/i.test(value) && !/abcdef|(.)\1{3}/i.test(value)) ||
  new Set(value.match(/[!#$%&*+=@^]/g)).size >= FEWEST_SIGNS;

function isHarmlessName(lead: string, value: string): boolean {
  const name = lead.replace(CAMEL_HUMP, "_");
  if (!STORE_NAME.test(name)) return HARMLESS_NAME.test(name) || LINK_FOR_THE_READER.test(name);
  return HARMLESS_NAME.test(name) || OBJECT_OR_PUBLIC_KEY.test(value) || (HASH.test(value) && !name.includes("KEY"));
}

const isNamedSecret = (value: string, whole: string): boolean =>
  (roughnessOf(value) >= RANDOM_ROUGHNESS || isJumble(value)) &&
  !isPlaceholder(value) &&
  (isJumble(value) || !(CODE.test(value) || /[:,{<]/.test(value))) &&
  !/^(?:pk_|0x[\da-fA-F]{40}$)|^[a-z]*(?:[A-Z][a-z]{1,15}){2,12}$|\.[a-z]{2,4}$/.test(value) &&
  !PUBLISHABLE.test(value) &&
  !isHarmlessName(whole.slice(0, -value.length), value) &&
  !BARE_NAME.test(whole);

const passwordIn = (address: string): string => address.slice(address.indexOf(":") + 1, address.indexOf("@"));

const STATED: PatternGroup = {
  gate: /pass(?:w|p|c)|pwd|key|token|secret|bearer|basic|密码|口令|密钥|令牌/i,
  patterns: [
    {
      name: "private key",
      // RFC 7468. The body may be on one line, with its line breaks escaped.
      regex:
        /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:[\s>]|\\[nr]|[A-Z][\w-]{2,12}: [^\n]{1,60}\n){0,20}[A-Za-z\d+/]{16}[A-Za-z\d+/=\\\r\n >]*(?:-----END [A-Z ]{0,26}-----)?/g,
      matches: ["-----BEGIN RSA PRIVATE" + " KEY-----\n<64>\n<64>\n-----END RSA PRIVATE KEY-----"],
      ignores: [
        "The file starts with -----BEGIN PRIVATE" + " KEY----- and goes on.",
        "-----BEGIN PUBLIC KEY-----\n<64>",
      ],
    },
    {
      name: "password",
      regex:
        /(?:pass(?:word|wd|phrase|code)|pwd|密码|口令)(?:(?: (?:for|to|of) (?:[\w@.'-]{1,30} ){1,4}| )(?:is|was)(?: now| set to)?:? |["'*]{0,2} ?(?:[:=]|[是为]:?)(?:\*\*)? {0,2})["'`*「]{0,2}([!#-&(-)+\--:<-_a-~][!#-&(-+\--:<-_a-~]{2,126}[!#-&(+\-/-9<=>@-_a-~])/gi,
      accepts: isPassword,
      matches: [
        "The admin password is Tr0ub4dor&3.",
        'The password is "swordfish".',
        "DB_PASSWORD=k9<10>",
        "数据库密码是：Zx81<6>",
      ],
      ignores: [
        "Your password is incorrect.",
        "The password is case-sensitive and the password is 8-20 characters long.",
        'password = input("Password: ")',
        "password: YOUR_PASSWORD",
        "password = os.environ['DB_PASS2']",
        'password: "password123"',
        "密码是保密的",
      ],
    },
    {
      name: "API key or token",
      mayBeOwn: true,
      regex:
        /(?:(?:api|access|secret|account|auth|private|signing)[ _-]?(?:key|token|secret)|client[ _-]?secret|密钥|令牌)["'*]{0,2}(?: is:?| ?[:=]|[是为]:?)(?:\*\*)? {0,2}["'`*]{0,2}([\w+/.~-]{15,512}[\w+/]={0,2})/gi,
      accepts: looksRandom,
      matches: ['api_key = "7<31 hex>a"', "aws_secret_access_key=4<39>", "The access token is 9<24>."],
      ignores: [
        "api_key = YOUR_API_KEY_GOES_HERE",
        "api_key = settings.OPENAI_API_KEY2",
        "The API key is confidential.",
      ],
    },
    {
      name: "API key or token",
      mayBeOwn: true,
      regex:
        /(?:[?&]|(?<![\w.-]|\b(?:page|next|continuation|csrf) (?=token)))[\w.-]{0,60}(?:key|token|secret)(?:_base)?\\?["'`*]{0,2}\]?(?: is:?| {0,2}(?::=|=>|[:=>])|,?\s{1,40}"?value"?:|(?<=\w[_-]\w{3,6}[`*]{0,2})(?: {0,20}\||(?<=(?:--|\bENV |\bsetx? |\bsetenv )[\w-]{3,40})(?= )))(?:\*\*)? {0,2}\\?["'`*]{0,2}(?:base64:)?((?<=["'])[!#-&(-[\]-_a-~]{16,512}(?=\\?["'])|[\w+/~-][\w+/.~!@#$%^-]{14,510}[\w+/]={0,2})/gi,
      accepts: isNamedSecret,
      matches: [
        "Set JWT_SECRET=<40> and restart.",
        '{"webhookToken": "<32 hex>"}',
        "ENCRYPTION_KEY: '-<24>'",
        "| WEBHOOK_SECRET | <32> |",
        "<ApiToken><32></ApiToken>",
        "deploy --auth-token <32>",
        "ENV APP_KEY <32>",
        "UPLOAD_TOKEN=<32>",
        "GHOST_KEY=<32>",
        "S3_KEY=<32>",
        "STORAGE_KEY=<40 hex>",
        'sshKey: "<32>"',
        "https://app.example/reset?reset_token=<32>",
        "DAEMON_TOKEN=<32>",
        "AZURE_STORAGE_KEY=<86>==",
        'os.environ["SERVICE_TOKEN"] = "<32>"',
        "- name: DB_SECRET\n  value: <32>",
        "APP_KEY=base64:<43>=",
        "SECRET_KEY_BASE=<64 hex>",
        "SECRET_KEY='k9#f(x_w@z!q$m^e*h)v+b=n&t0r-u'",
        "MASTER_KEY=qzvkxhwjtrmbnaplcdfgsywkz",
      ],
      ignores: [
        "JWT_SECRET=change-me-before-going-live",
        "STRIPE_PUBLISHABLE_KEY=<32>",
        '{"documentKey": "<24 hex>", "myNextPageToken": "<24>"}',
        "Next page token: <30>",
        '{"s3Key": "uploads/<24>", "storage_key": "<32 hex>"}',
        "SSH_KEY=AAAAC3NzaC1lZDI1NTE5AAAA<44>",
        "Join at https://app.example/join?invite_token=<32>",
        "report-uri https://logs.example/v2?dd-api-key=pub<32 hex>&ddsource=csp-report",
        "apt-key adv --recv-key <40 hex>",
        "report-uri https://errors.example/security/?sentry_key=<32 hex>",
        "Sec-WebSocket-Key: <22>==",
        "USDC_TOKEN=0xA0b8<36 hex>",
        '{"key": "<24>", "next_page_token": "<24>", "Idempotency-Key": "<32 hex>"}',
        'SESSION_KEY="user:8f3a2b9c1d:cart"',
        "SORT_ORDER_KEY=v2-user-profile-2024",
        "secret = crypto.randomBytes32.toBase64Url",
        "token = getAccessTokenForCurrentUserById",
      ],
    },
    {
      name: "authorization header",
      mayBeOwn: true,
      regex: /\b(?:Bearer|Authorization: Basic) ([\w+/.~-]{19,2048}[\w+/]={0,2})/g,
      accepts: (value) => /\d/.test(value) && !isPlaceholder(value),
      matches: ["Authorization: Bearer 3<31>"],
      ignores: ["Authorization: Bearer YOUR_ACCESS_TOKEN_HERE", "Bearer authentication-is-supported"],
    },
  ],
};

const CONNECTIONS: PatternGroup = {
  gate: /:\/\/[^\s/@]{1,200}@/,
  patterns: [
    {
      name: "connection string",
      // RFC 3986 userinfo. The address goes with the password, as it says where to use it.
      regex: /(?<=[a-z\d]:\/\/)[^\s:/@]{0,64}:[^\s/@]{3,128}@[\w.-]{1,253}/gi,
      accepts: (value) => !isPlaceholder(passwordIn(value)) && !isSampleConnection(value),
      secretPart: passwordIn,
      matches: [
        "postgres://app:<12>@db.internal:5432/shop",
        "redis://:<16>@cache",
        "mysql://root:root@orders.corp.example",
      ],
      ignores: [
        "postgres://user:password@localhost/db",
        "mongodb://<user>:<password>@host",
        "ssh://git@host.example",
        "postgresql://scott:tiger@localhost/test",
        "amqp://guest:guest@rabbitmq:5672",
        "mongodb+srv://myDatabaseUser:D1fficultP%40ssw0rd@cluster0.example.mongodb.net/?retryWrites=true",
        "postgres://app:%3Cpassword%3E@db.internal/shop",
        'Use "postgresql://user:pass@host:5432/db" or see https://docs.example/new?d=the%20user',
      ],
    },
  ],
};

export const CREDENTIALS: readonly PatternGroup[] = [TOKENS, CONNECTIONS, STATED];
