import { join } from "node:path";
import { redact } from "@gatehouse/gates";
import { describe, expect, test } from "vitest";
import { judgeIn, makeWorld } from "./world.ts";

const world = makeWorld();
const SANDBOXED = { preset: "sandboxed" };
const env = { HOME: world.home, PATH: "/usr/bin:/bin", API_KEY: "hush" };
const { judge } = judgeIn({ ...world, env });
const sandbox = {
  base: [
    { path: "/usr", access: "read" },
    { path: "/etc", access: "read" },
    { path: "/etc/shadow", access: "hidden" },
  ],
  tempDir: join(world.root, "own-tmp"),
  secretVariables: () => ["API_KEY"],
  gitLogins: () => ({ remotes: false, signing: false }),
  canList: () => true,
};
const permitting = (permission) => ({ ...SANDBOXED, permission });
const asking = (command, request) => ["bash", { command, sandbox: { reason: "why", ...request } }];
const proposals = ({ findings }) => findings.flatMap(({ ask }) => ask?.proposal ?? []);

/** Where the call runs, and what is asked or denied. */
async function outcome(call, config = SANDBOXED, more = {}) {
  const { findings, confinement } = await judge(config, call, { sandbox, ...more });
  const open = findings.filter(({ action }) => action !== "allow").map(({ action, effect }) => `${action} ${effect}`);
  return [confinement?.where ?? "bare", ...new Set(open.sort())].join(", ");
}

describe("where a call runs", () => {
  test.each([
    ["npm test && sh x.sh > out.txt", "inside"],
    ['eval "$(./gen)"; cat "$(./which)" > "$(mktemp)"', "inside"],
    ["cat /etc/hostname /proc/cpuinfo; ls /usr/lib; echo x > $TMPDIR/a", "inside"],
    ["curl -s http://localhost:3000/", "inside"],
    ["cat .env", "inside, ask read"],
    ["cat ~/notes.txt", "inside, ask read"],
    ["cat /etc/shadow", "inside, ask read"],
    ["echo x > /etc/hostname", "inside, ask write"],
    ["echo x > .pi/settings.json", "inside, ask write"],
    ["git reset --hard", "inside, ask run"],
    ["npm install", "inside, ask network"],
    ["gh pr view", "outside, ask outside"],
    ["pi -p 'review this'", "outside, ask outside, ask run"],
    ["pi --version", "inside"],
    ["gh pr view && sh x.sh", "outside, ask outside, ask run"],
    ["gh pr view && cat /etc/hostname", "outside, ask outside, ask read"],
    ["grep -n API_KEY src/main.ts", "inside"],
    [asking("sh x.sh", { network: true }), "inside, ask network"],
    [asking("cat README.md", { network: true }), "inside, ask network"],
    [asking("sh x.sh", { read: ["~/other"] }), "inside, ask read"],
    [asking("sh x.sh", { write: ["src"], network: null, off: null }), "inside"],
    [asking("ls", { off: true }), "outside, ask outside"],
    [["read", "/etc/hostname"], "bare"],
    [["grep", { pattern: "x", path: "/etc" }], "bare, ask read"],
    [["mcp__db__query"], "bare, ask call"],
    [["powershell", { command: "dir" }], "bare, ask call, ask unresolved"],
  ])("%j: %s", async (call, expected) => expect(await outcome(call)).toBe(expected));

  test.each(['echo "$API_KEY"', "printenv API_KEY", "node -p process.env.API_KEY"])(
    "%s asks for the variable",
    async (command) => {
      expect(await outcome(command)).toContain("ask variable");
    },
  );

  test.each([
    [{ bash: { "deploy *": "deny" } }, 'eval "$(./gen)"', "inside, ask unresolved"],
    [{ bash: { "<unresolved>": "ask" } }, 'cat "$(./which)"', "inside, ask unresolved"],
    [{ path: { "docs/*": "deny" } }, asking("sh x.sh", { read: ["docs/guide.md"] }), "inside, deny read"],
    [{ external_directory: { "/etc/*": "ask" } }, "cat /etc/hostname", "inside, ask read"],
    [{ sandbox_network: { "npm install *": "allow" } }, "npm install | tail -3", "inside"],
    [{ sandbox_network: { "npm install *": "allow" } }, "npm install; sh x.sh", "inside, ask network"],
    [{ sandbox_network: "deny" }, "gh pr view; curl example.com", "outside, ask outside, ask run, deny network"],
    [{ sandbox_outside: "allow" }, "gh pr view", "outside"],
    [{ sandbox_outside: { "gh *": { action: "allow", only: "read-only" } } }, "gh pr view", "outside"],
    [{ sandbox_outside: { "<read-only>": "allow" } }, "gh pr view; docker ps", "outside"],
    [{ sandbox_outside: { "<read-only>": "allow" } }, "gh pr checkout 1", "outside, ask outside, ask run"],
    [{ sandbox_outside: { "<publishes>": "deny" } }, "git push", "outside, ask run, deny outside"],
    [{ sandbox_outside: "allow" }, asking("ls", { off: true }), "outside, ask outside"],
    [{ sandbox_outside: "deny" }, asking("ls", { off: true }), "outside, deny outside"],
  ])("under %j, %j: %s", async (permission, call, expected) => {
    expect(await outcome(call, permitting(permission))).toBe(expected);
  });

  test("with no sandbox, `sandboxed` judges commands as `standard` does", async () => {
    expect(await outcome("npm test", SANDBOXED, { sandbox: undefined })).toBe("bare, ask run");
    expect(await outcome("npm test", { ...SANDBOXED, sandbox: false })).toBe("bare, ask run");
    expect(await outcome(["write", "a.txt"], SANDBOXED, { sandbox: undefined })).toBe("bare");
  });

  test("beside another policy, the sandbox lifts none of its asks about commands or edits", async () => {
    const config = { preset: "standard", sandbox: true };
    expect(await outcome("npm test", config)).toBe("inside, ask run");
    expect(await outcome('echo x > "$(cat README.md | rev)"', config)).toBe("inside, ask unresolved");
  });

  test("an approval carries nothing else out, and only a person lets the rest go", async () => {
    const approvals = proposals(await judge(SANDBOXED, "gh pr view 1", { sandbox }));
    expect(await outcome("gh pr view 2 | head", SANDBOXED, { approvals })).toBe("outside");
    const { findings } = await judge(SANDBOXED, "gh pr view 2; sh x.sh", { sandbox, approvals });
    expect(findings[0]).toMatchObject({ action: "ask", value: "sh x.sh", needsHuman: "leaves-sandbox" });
  });

  test.each([
    ["gh issue list; gh api repos/a/b", "outside"],
    ["gh pr merge 1", "outside, ask outside, ask run"],
    ["gh api -X POST repos/a/b/forks", "outside, ask outside, ask run"],
    ["gh auth status --show-token", "outside, ask outside, ask run"],
    ["docker ps", "outside, ask outside"],
  ])("once `gh pr view` may leave, %s: %s", async (command, expected) => {
    const approvals = proposals(await judge(SANDBOXED, "gh pr view 1", { sandbox }));
    expect(await outcome(command, SANDBOXED, { approvals })).toBe(expected);
  });

  test("`off` cannot be approved for later", async () => {
    const verdict = await judge(SANDBOXED, asking("ls", { off: true }), { sandbox });
    expect([verdict.action, proposals(verdict)]).toEqual(["ask", []]);
  });

  test("a program that the project puts on PATH does not leave under another's approval", async () => {
    world.put(join(world.cwd, "bin/gh"));
    const planted = judgeIn({ ...world, env: { ...env, PATH: `${world.cwd}/bin:/usr/bin` } });
    const verdict = await planted.judge(permitting({ sandbox_outside: "allow" }), "gh pr view", { sandbox });
    expect(verdict.findings[0]).toMatchObject({ action: "ask", summary: expect.stringContaining("bin/gh outside") });
  });

  test("a stored verdict holds no variable's value", async () => {
    expect(JSON.stringify(redact(await judge(SANDBOXED, "cat ~/$API_KEY", { sandbox })))).not.toContain("hush");
  });

  test("a malformed request is an error", async () => {
    await expect(judge(SANDBOXED, asking("ls", { read: "a" }), { sandbox })).rejects.toThrow("`sandbox.read`");
  });
});

test.each([
  [{ "a.test": "allow" }, "curl a.test", "inside, ask network"],
  [{ "a.test": "deny" }, "curl a.test", "inside, ask network, deny connect"],
  [{ "*": "deny", "a.test": "allow" }, "npm install", "inside, ask network"],
  ["deny", "npm install", "inside, deny network"],
  ["deny", asking("./fetch", { network: true }), "inside, deny network"],
])("rules for hosts never open the walls: %j, %j", async (network, call, expected) => {
  expect(await outcome(call, permitting({ network }))).toBe(expected);
});
