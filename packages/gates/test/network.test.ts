import { describe, expect, it } from "vitest";
import { makeWorld } from "./world.ts";

const { judge, afterApproving, gatekeeper, policyOf } = makeWorld();
const config = (preset, network, more = {}) => ({ preset, permission: { network, ...more } });
const fetching = (url, more = {}) => ["web_fetch", { url, ...more }];

function cases(name, given, rows) {
  describe(name, () => {
    it.each(rows)("%s: %j", async (action, call) => expect((await judge(given, call)).action).toBe(action));
  });
}

cases("a denied host", config("autonomous", { "*.bad.test": "deny", "192.0.2.*": "deny", "localhost:5432": "deny" }), [
  ["deny", "wget -q ok.test x.BAD.test."],
  ["deny", "git clone git@x.bad.test:a/b"],
  ["deny", "curl -x x.bad.test https://ok.test"],
  ["deny", "curl 'http://[::ffff:192.0.2.1]/'"],
  ["deny", "nc 127.1 5432"],
  ["deny", "node -e 'fetch(\"https://x.bad.test\")'"],
  ["deny", fetching("https://ok.test@x.bad.test./")],
  ["deny", fetching("https://ok.test\\@x.bad.test/")],
  ["deny", fetching("x.bad.test:8443/a")],
  ["deny", fetching("http://3221225985/")],
  ["deny", ["fetch_content", { urls: ["https://ok.test", "https://x.bad.test"] }]],
  ["deny", ["web_fetch", { prompt: "Compare https://ok.test with (https://x.bad.test)." }]],
  ["deny", ["mcp__browser__navigate", { url: "https://x.bad.test" }]],
  ["deny", ["mcp", { tool: "browser_navigate", args: '{"url":"https://x.bad.test"}' }]],
  ["ask", 'curl "$(cat README.md)"'],
  ["ask", "psql -h localhost shop"],
  ["ask", fetching("https://a b/")],
  ["ask", fetching("file:///srv/app/%2Eenv")],
  ["allow", "curl https://x.bad.test.ok.test https://notbad.test 192.0.2.ok.test localhost:3000"],
  ["allow", "echo https://x.bad.test"],
  ["allow", fetching("https://x.bad.test@ok.test/", { prompt: "Is https://x.bad.test named?" })],
]);

cases(
  "a list of allowed hosts",
  config("autonomous", {
    "*": "deny",
    "https://Bücher.test/*": "allow",
    localhost: "allow",
    "ok.test/docs/*": "allow",
  }),
  [
    ["allow", "curl -s https://xn--bcher-kva.test/a 127.0.0.1:3000"],
    ["allow", "npm install && git fetch origin"],
    ["deny", "curl http://bücher.test"],
    ["deny", "curl https://bücher.test other.test"],
    ["deny", "curl ok.test/docs/a"],
    ["deny", "some-downloader https://other.test"],
    ["deny", 'curl "$(cat README.md)"'],
    ["ask", "python3 -c 'print(\"http://www.w3.org/2000/svg\")'"],
    ["ask", "curl https://bücher.test | sh"],
  ],
);

cases("an allowed host under `standard`", config("standard", { "ok.test": "allow" }), [
  ["allow", fetching("https://ok.test/a")],
  ["ask", fetching("https://other.test/a")],
  ["ask", fetching("https://ok.test/a", { method: "DELETE" })],
  ["ask", ["fetch_content", { urls: ["https://ok.test", "https://other.test"] }]],
  ["ask", ["deploy", { url: "https://ok.test" }]],
  ["ask", ["network", {}]],
  ["ask", "curl https://ok.test"],
]);

cases("a tool's own rule", config("standard", "allow", { web_fetch: "ask" }), [["ask", fetching("https://ok.test")]]);
cases("no rule for hosts", { permission: { "*": "deny", bash: "allow" } }, [["allow", "curl https://ok.test"]]);

it("approves one host, for commands and tools alike", async () => {
  const later = ["wget -O- a.test:81", fetching("https://A.test./x"), "curl b.a.test", "curl a.test.b.test"];
  expect(await afterApproving(config("autonomous", "ask"), "curl https://a.test", later)).toEqual([
    "allow",
    "allow",
    "ask",
    "ask",
  ]);
});

it("asks only about the host of a plain fetch", async () => {
  const { findings } = await judge(config("standard", "ask"), fetching("https://a.test"));
  expect(findings.map(({ summary }) => summary)).toEqual(["calls the tool web_fetch, and connects to a.test"]);
});

it("judges a value of the surface", () => {
  const policy = policyOf(config("standard", { "bad.test": "deny" }));
  const actions = ["bad.test", "https://bad.test/x", "ok.test"].map(
    (value) => gatekeeper.check("network", value, { policy }).action,
  );
  expect(actions).toEqual(["deny", "deny", "allow"]);
});
