import { expect, it } from "vitest";
import { compilePolicy, parseScope } from "../index.ts";

const policyOf = (patterns) => {
  const path = Object.fromEntries(patterns.map((pattern) => [pattern, "deny"]));
  const scope = parseScope({ permission: { path } }, { origin: "global" });
  return compilePolicy([scope], { home: "/h", tempDir: "/t", flavor: "posix" });
};
const FOLDERS = ["a", "keys", "keys/old", "my-secret-x", "a/x.ke"];
const NAMES = ["a", "abc", ".env", "x.env.local", "x.key", "X.KEY", "top-secret", "id", "é.txt", "main.ts"];

it.each("*.env *.env.* keys/* keys/** keys/??? */id *secret* *.ke? *.ke?* a/**/id *e*.ts /p/a/* é.* k*/*d".split(" "))(
  "passes over no file that %s names",
  (pattern) => {
    const policy = policyOf([pattern]);
    const { mayMatch, plainName } = policy.nameSieve();
    const names = (path) => policy.namesPath([`/p/${path}`, path]);
    for (const folder of FOLDERS)
      for (const name of NAMES.filter((name) => names(`${folder}/${name}`)))
        expect(mayMatch(name) || names(`${folder}/${plainName}`), `${folder}/${name}`).toBe(true);
  },
);

it("passes over the other names", () => {
  expect(NAMES.filter(policyOf(["*.env", "keys/*", "*secret*"]).nameSieve().mayMatch)).toEqual([
    ".env",
    "top-secret",
    "é.txt",
  ]);
});

it.each(["*secretN-*", "src/*secretN-*", "*/secretN-*.txt"])("tries few of 10,000 rules such as %s", (shape) => {
  const policy = policyOf(Array.from({ length: 10_000 }, (_, n) => shape.replace("N", `${n}`)));
  expect(policy.nameSieve().lookupCost).toBeLessThan(10);
  for (const n of [0, 8, 9, 77, 9999]) expect(policy.namesPath([`src/a/secret${n}-b.txt`])).toBe(true);
  expect(policy.namesPath(["src/a/secret10000-b.txt"])).toBe(false);
});
