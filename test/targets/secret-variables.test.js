import { expect, test } from "vitest";
import { secretsInVariable } from "../../src/targets/secret-variables.js";

const VALUE = "quince-4471-lantern";

test.each(["SESSION_COOKIE", "SLACK_WEBHOOK_URL", "USER_JWT", "MYSQL_PWD", "AUTHORIZATION", "SSH_PASSPHRASE"])(
  "the value of %s is secret",
  (name) => expect(secretsInVariable(name, VALUE)).toEqual([VALUE]),
);

test.each(["PWD", "OLDPWD", "PATH", "COOKIE_DOMAIN", "GIT_AUTHOR_NAME"])("the value of %s is not", (name) =>
  expect(secretsInVariable(name, VALUE)).toEqual([]),
);

test.each([
  `postgres://app:${VALUE}@db/shop`,
  `https://${VALUE}@git.example/shop`,
  `https://search.example/v1?api_key=${VALUE}&page=1`,
  `Server=db;User Id=app;Password=${VALUE};`,
  `{"client_id": "shop-frontend", "client_secret": "${VALUE}"}`,
  `Bearer ${VALUE}`,
])("the secret in %s is found under any name", (value) => expect(secretsInVariable("SETTING", value)).toEqual([VALUE]));

test("a user's name in a URL is no secret", () => {
  expect(secretsInVariable("DATABASE_URL", "postgres://postgres@db/shop")).toEqual([]);
});
