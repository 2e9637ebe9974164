import { expect, test } from "vitest";
import { maskingReplacer, maskSecrets } from "./mask-secrets.ts";

const filler = "a1B2".repeat(9);

test.each([
  ["API_TOKEN=abc make", "API_TOKEN=[masked] make"],
  ["export DB_PASSWORD='a b'; make", "export DB_PASSWORD=[masked]; make"],
  ['SECRET_KEY_BASE="a \\" b" make', "SECRET_KEY_BASE=[masked] make"],
  ["TOKEN=a'b c'd make", "TOKEN=[masked] make"],
  ["PGPASSWORD=a\\ b psql", "PGPASSWORD=[masked] psql"],
  ["STRIPE_KEY=abc MYSQL_PWD=def x", "STRIPE_KEY=[masked] MYSQL_PWD=[masked] x"],
  ['docker run -e "TOKEN=a b" image', 'docker run -e "TOKEN=[masked]" image'],
  ["x --password abc --api-key=def y", "x --password [masked] --api-key=[masked] y"],
  ["x --token \\\n  abc y", "x --token \\\n  [masked] y"],
  ["curl -H 'Authorization: Basic abc' x", "curl -H 'Authorization: [masked]' x"],
  ['curl -H "X-Api-Key: abc" x', 'curl -H "X-Api-Key: [masked]" x'],
  ["curl -H X-Api-Key:abc x", "curl -H X-Api-Key:[masked] x"],
  ['curl -H "Cookie: a=1; b=2" x', 'curl -H "Cookie: [masked]" x'],
  ['{"clientSecret": "abc", "id": 1}', '{"clientSecret": [masked], "id": 1}'],
  ['-d "{\\"password\\":\\"abc\\"}"', '-d "{\\"password\\":[masked]}"'],
  ["password: a b\nuser: me", "password: [masked]\nuser: me"],
  ["env['API_KEY'] = 'abc'", "env['API_KEY'] = [masked]"],
  ["git clone https://me:a@b@host/x", "git clone https://me:[masked]@host/x"],
  ["git clone https://x-access-token:abc@host/x", "git clone https://x-access-token:[masked]@host/x"],
  ["redis://:abc@host", "redis://:[masked]@host"],
  ["curl 'host/?key=abc&access_token=def&page=2'", "curl 'host/?key=[masked]&access_token=[masked]&page=2'"],
  ["curl -su me:abc host", "curl -su me:[masked] host"],
  ["mysql -u root -pabc db", "mysql -u root -p[masked] db"],
  ["sshpass -p abc ssh host", "sshpass -p [masked] ssh host"],
  ["aws configure set aws_secret_access_key abc", "aws configure set aws_secret_access_key [masked]"],
  ["git config user.password=abc", "git config user.password=[masked]"],
  [`echo ghp_${filler} sk-ant-${filler}`, "echo [masked] [masked]"],
  [`echo AKIA${"A".repeat(16)} eyJa.eyJb.c`, "echo [masked] [masked]"],
  ["-----BEGIN PRIVATE KEY-----\nabc\n-----END X", "-----BEGIN PRIVATE KEY-----[masked]-----END X"],
  ["TOKEN='never closed", "TOKEN=[masked]"],
])("masks %j", (text, masked) => expect(maskSecrets(text)).toBe(masked));

test.each([
  "git commit --author=me -m 'fix the token parser'",
  "sort --key=2 file",
  "run --max-tokens 5 --token-file t.txt --password-stdin x",
  "PWD=/a KEYBOARD=us make",
  "docker run -u 1000:1000 image",
  "mkdir -p a && curl http://localhost:8080/a@b",
  "grep -n x src/token.ts:12",
  "if token == other",
  "cat secrets/.env",
  "git checkout task-runner-with-a-long-name",
])("leaves %j", (text) => expect(maskSecrets(text)).toBe(text));

test.each(["a", "token", "token=", "token ", "://a:", "eyJa.", "mysql ", "-u a", " ", "'", 'token="\\', "-----BEGIN "])(
  "gets through a megabyte of %j",
  (unit) => {
    const text = `${unit.repeat(1_000_000 / unit.length)}\n"' ; PASSWORD=hunter2`;
    expect(maskSecrets(text)).not.toContain("hunter2");
  },
);

test("masks by key, and masks before it cuts", () => {
  const value = { apiKey: { nested: 1 }, url: "a://b:longer-than-the-width@c" };
  expect(JSON.stringify(value, maskingReplacer(10))).toBe('{"apiKey":"[masked]","url":"a://b:[mas…"}');
});
