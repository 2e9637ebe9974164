import { expect, test } from "vitest";
import { isSecretVariable, withoutSecrets } from "./variables.ts";

test.each([
  "OPENAI_API_KEY",
  "GH_TOKEN",
  "PGPASSWORD",
  "MYSQL_PWD",
  "AWS_SECRET_ACCESS_KEY",
  "npm_config__authToken",
  "DB_PASS",
  "SENTRY_DSN",
  "API_KEY2",
])("%s is a secret", (name) => expect(isSecretVariable(name, "x")).toBe(true));

test.each([
  "PATH",
  "PWD",
  "OLDPWD",
  "GIT_AUTHOR_NAME",
  "TOKENIZERS_PARALLELISM",
  "MAX_TOKENS",
  "KEYBOARD",
  "SSH_AUTH_SOCK",
  "GIT_CONFIG_KEY_0",
  "PASSWORD_STORE_DIR",
])("%s is none", (name) => expect(isSecretVariable(name, "x")).toBe(false));

test.each([
  ["postgres://me:pw@db/app", true],
  ["postgres://me@db:5432/app", false],
  [`ghp_${"a".repeat(36)}`, true],
  ["sk-SK", false],
])("the value %s", (value, secret) => expect(isSecretVariable("SETTING", value)).toBe(secret));

test("git's numbered settings keep their count", () => {
  expect(withoutSecrets({ GIT_CONFIG_VALUE_0: "Authorization: Basic x" })).toEqual({ GIT_CONFIG_VALUE_0: "" });
});
