import { expect, test } from "vitest";
import { compilePolicy, lintPolicy, parseScope } from "../index.ts";

test.each([
  ["*github.com", 'also allows "evilgithub.com"'],
  ["github.*", 'also allows "github.evil.test"'],
  ["github.com/me/*", "only hosts are matched, so it allows nothing"],
  ["10.0.0.0/8", "a range of addresses is not understood"],
  ["a.test, b.test", "it is not a host"],
  ...["*", "*.github.com", "https://github.com/*", "10.*", "[::1]:80", "::1", "*:443", "bücher.test"].map((fine) => [
    fine,
  ]),
])("an allow for the host %s", (pattern, complaint) => {
  const scope = parseScope({ permission: { network: { [pattern]: "allow" } } }, { origin: "global" });
  const problems = lintPolicy(compilePolicy([scope], { home: "/home/me", tempDir: "/tmp", flavor: "posix" }));
  const warnings = problems.filter(({ severity }) => severity !== "notice").map(({ message }) => message);
  expect(warnings).toEqual(complaint ? [expect.stringContaining(complaint)] : []);
});
