import { expect, test } from "vitest";
import { OPTIONS } from "../../src/config/options.js";
import { sensitiveValues } from "../../src/config/sensitive.js";

const VALUE = "Zk4wq81Lp0aXv7Bc";

const TYPED = {
  "named values": `KEY=${VALUE}`,
  target: `https://app.example/chat?code=${VALUE}`,
  address: `https://app.example/chat?code=${VALUE}`,
  providers: `anthropic=https://models.example/v1?code=${VALUE}`,
  command: `API_TOKEN=${VALUE} npm start`,
  key: VALUE,
  pem: `-----BEGIN PRIVATE KEY-----\n${VALUE}\n-----END PRIVATE KEY-----`,
  headers: `X-Reader: ${VALUE}`,
  "user headers": `ann: X-Reader: ${VALUE}`,
  body: `{"apiKey":"${VALUE}"}`,
};

const MAY_HOLD_A_SECRET = /(?:target|url|key|cert|headers|command|secrets)$|^(?:start|body|model-proxy)$/;

test.each(OPTIONS.filter(({ name, secret }) => secret || MAY_HOLD_A_SECRET.test(name)))(
  "the secret in $name is hidden",
  ({ name, secret }) => expect(sensitiveValues({ [name]: TYPED[secret] })).toContain(VALUE),
);

test.each([
  `DB_PW=${VALUE} node app.js`,
  `export DB_PASSWORD='${VALUE}'; node app.js`,
  `docker run -e "DB_PASSWORD=${VALUE}" shop`,
  `sh -c "cd api && API_KEY=${VALUE} npm start"`,
  `node app.js --db-password ${VALUE}`,
  `java -Dspring.datasource.password=${VALUE} -jar app.jar`,
  `node app.js postgres://app:${VALUE}@db/shop`,
  `curl -H "Authorization: Bearer ${VALUE}" https://login.example`,
  `curl -d 'client_secret=${VALUE}&scope=chat' https://login.example`,
])("the secret in the command %s is hidden", (line) => {
  expect(sensitiveValues({ start: line })).toContain(VALUE);
  expect(sensitiveValues({ target: `command:${line}` })).toContain(VALUE);
});

test("a command's other words are not hidden", () => {
  const start = "NODE_ENV=production API_KEY=$MODEL_API_KEY node server.js --key-file ./keys/dev.pem";
  expect(sensitiveValues({ start })).toEqual([]);
});
