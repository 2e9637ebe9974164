import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { gatehouseFiles } from "@gatehouse/policy-loader";
import { openApprovalFile } from "@gatehouse/session-store";
import { describe, expect, test } from "vitest";
import { BIN, GLOBAL_CONFIG, gatehouse, PROJECT_CONFIG, scratch } from "./run.ts";

const POLICY = `{
  "preset": "standard",
  "permission": {
    "bash": { "git push *": { "action": "deny", "reason": "Open a pull request." } }
  }
}`;
const SETTINGS = "home/.pi/agent/settings.json";
const allowMake = { preset: "standard", permission: { bash: { "make *": "allow" } } };

describe("one call", () => {
  test.each([
    [["git status"], 0, "allow"],
    [["touch x"], 10, "ask"],
    [["ls && git push"], 20, "deny"],
    [["--tool", "read", "--input", '{"path":"a.txt"}'], 0, "allow"],
    [["--tool", "read", "--input", '{"path":"../a.txt"}'], 10, "ask"],
    [["--tool", "bash", "--input", '{"command":"git push"}'], 20, "deny"],
    [["--tool", "constructor"], 10, "ask"],
  ])("%j exits with %i", (args, code, action) => {
    const world = scratch({ [GLOBAL_CONFIG]: POLICY });
    expect(gatehouse(world, ["check", ...args])).toEqual({
      code,
      stdout: expect.stringMatching(`^${action}: `),
      stderr: "",
    });
    expect(world.has("project/x")).toBe(false);
  });

  test("shows the findings in the command, and the rule with its file and line", () => {
    const { stdout } = gatehouse(scratch({ [GLOBAL_CONFIG]: POLICY }), ["check", "ls && git push"]);
    expect(stdout).toContain("1 | ls && git push\n");
    expect(stdout).toContain("  |       ^^^^^^^^ deny: runs git push");
    expect(stdout).toContain('bash "git push *" in ~/.pi/agent/extensions/pi-permission-system/config.json:4');
    expect(stdout).toContain("reason: Open a pull request.");
  });

  test("--json has the documented shape", () => {
    const world = scratch({ [GLOBAL_CONFIG]: POLICY });
    const rule = { surface: "bash", pattern: "git push *", action: "deny", reason: "Open a pull request." };
    expect(JSON.parse(gatehouse(world, ["check", "--json", "git push"]).stdout)).toEqual({
      version: 1,
      action: "deny",
      tool: "bash",
      command: "git push",
      confined: false,
      findings: [
        {
          action: "deny",
          gate: "bash",
          effect: "run",
          value: "git push",
          summary: expect.stringContaining("runs git push"),
          span: { start: 0, end: 8 },
          rule: { ...rule, origin: "global", file: world.path(GLOBAL_CONFIG), line: 4, column: 15 },
        },
      ],
      problems: [],
    });
  });

  test.each([[[]], [["--json"]]])("%j prints no control character and no value of a variable", (flags) => {
    const command = "cat /opt/$HIDDEN/x '/opt/\u001b[2J\u009b\u202e'; make $HIDDEN";
    const { stdout } = gatehouse(scratch(), ["check", ...flags, command], { env: { HIDDEN: "hunter2" } });
    expect(stdout).toContain("$HIDDEN");
    for (const text of ["hunter2", "\u001b", "\u009b", "\u202e"]) expect(stdout).not.toContain(text);
  });

  test("a broken config is shown with its place, and allows nothing", () => {
    const world = scratch({ "project/p.json": '{\n  "permission": { "*": "allow", "bash": { "rm *": "dney" } }\n}' });
    const { code, stderr } = gatehouse(world, ["check", "--config", "p.json", "make"]);
    expect(code).toBe(10);
    expect(stderr).toMatch(/^p\.json:2:\d+: error: .*dney.*\n {2}fix: /);
  });
});

describe("Pi's files", () => {
  test.each([
    ["no decision", {}, {}, [], 10],
    ["trusted", { project: true }, {}, [], 0],
    ["a trusted parent", { "": true }, {}, [], 0],
    ["refused below a trusted parent", { "": true, project: false }, {}, [], 10],
    ["trusted by default", {}, { defaultProjectTrust: "always" }, [], 0],
    ["refused despite the default", { project: false }, { defaultProjectTrust: "always" }, [], 10],
    ["--trust", {}, {}, ["--trust"], 0],
  ])("a project's allow, with %s", (_, trust, settings, flags, expected) => {
    const world = scratch({ [PROJECT_CONFIG]: allowMake, [SETTINGS]: settings });
    const store = Object.entries(trust).map(([name, decision]) => [world.path(name), decision]);
    world.put("home/.pi/agent/trust.json", Object.fromEntries(store));
    const { code, stderr } = gatehouse(world, ["check", ...flags, "make"]);
    expect(code).toBe(expected);
    expect(stderr.includes("not trusted")).toBe(expected === 10);
  });

  test("a lasting approval holds, unless --config is given", async () => {
    const world = scratch({ "p.json": { preset: "standard" } });
    const grant = { kind: "prefix", words: ["make"], readOnly: false } as const;
    const file = openApprovalFile(gatehouseFiles(world.agentDir, world.cwd).approvals);
    await file.add([{ rule: { surface: "bash", pattern: "*" }, grant }], world.cwd);
    expect(gatehouse(world, ["check", "make"])).toMatchObject({ code: 0, stdout: expect.stringContaining("approval") });
    expect(gatehouse(world, ["check", "make", "--config", "../p.json"]).code).toBe(10);
    expect(gatehouse(world, ["check", "make", "--cwd", "../home"]).code).toBe(10);
  });

  test("--agent adds its frontmatter, and a misspelt one is reported", () => {
    const world = scratch({ "home/.pi/agent/agents/careful.md": "---\npermission:\n  bash: deny\n---\n" });
    expect(gatehouse(world, ["check", "ls", "--agent", "careful"]).code).toBe(20);
    expect(gatehouse(world, ["check", "ls", "--agent", "carful"]).stderr).toContain("no carful.md");
  });

  test("MCP servers have their configured names", () => {
    const world = scratch({ [GLOBAL_CONFIG]: { permission: { "*": "allow", mcp: { "my.hub:*": "deny" } } } });
    const check = (tool: string) => gatehouse(world, ["check", "--tool", tool]);
    expect(check("mcp__my_hub__get").stdout).toContain("deny: calls get on the MCP server my_hub");
    world.put("home/.pi/agent/mcp.json", { mcpServers: { "my.hub": { command: "true" } } });
    expect(check("mcp__my_hub__get").stdout).toContain("deny: calls get on the MCP server my.hub");
    expect(check("mcp__other__get").code).toBe(0);
  });

  test("shellCommandPrefix runs first", () => {
    const world = scratch({ "home/notes.txt": "" });
    expect(gatehouse(world, ["check", "cat notes.txt"]).code).toBe(0);
    world.put(SETTINGS, { shellCommandPrefix: "cd ~" });
    expect(gatehouse(world, ["check", "cat notes.txt"]).code).toBe(10);
  });

  test("reading a skill's file meets the rule for the skill", () => {
    const world = scratch({
      [GLOBAL_CONFIG]: { permission: { "*": "allow", skill: { deploy: "deny" } } },
      "home/.pi/agent/skills/ops/SKILL.md": "---\nname: deploy\ndescription: x\n---\n",
    });
    const input = JSON.stringify({ path: "~/.pi/agent/skills/ops/SKILL.md" });
    expect(gatehouse(world, ["check", "--tool", "read", "--input", input]).code).toBe(20);
  });
});

describe("-", () => {
  test("answers every line, and goes on after a bad one", () => {
    const lines = [
      '\ufeff{"id":"a","command":"ls"}',
      "",
      "{oops",
      '{"id":7,"tool":"read"}',
      '{"command":"cat a","cwd":"nope"}',
      '{"tool":"bash","input":{"command":"echo \u2028; git push"}}',
    ];
    const { code, stdout } = gatehouse(scratch({ [GLOBAL_CONFIG]: POLICY }), ["check", "-"], {
      input: lines.join("\r\n"),
    });
    expect(
      stdout
        .trimEnd()
        .split("\n")
        .map((line) => JSON.parse(line)),
    ).toMatchObject([
      { line: 1, id: "a", action: "allow" },
      { line: 3, error: expect.stringContaining("not valid JSON") },
      { line: 4, id: 7, error: expect.stringContaining("expected") },
      { line: 5, error: expect.stringContaining("nope") },
      { line: 6, action: "deny" },
    ]);
    expect(code).toBe(1);
  });

  test("answers before the input ends, and sees an edit to the policy", async () => {
    const world = scratch();
    const child = spawn(process.execPath, [BIN, "check", "-"], { cwd: world.cwd, env: world.env });
    const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
    const ask = async (): Promise<string> => {
      child.stdin.write('{"command":"make"}\n');
      return JSON.parse((await answers.next()).value).action;
    };
    expect(await ask()).toBe("ask");
    world.put(GLOBAL_CONFIG, allowMake);
    expect(await ask()).toBe("allow");
    child.stdin.end();
    expect(await once(child, "exit")).toEqual([10, null]);
  });

  test("stops quietly when the reader goes away", async () => {
    const world = scratch();
    const child = spawn(process.execPath, [BIN, "check", "-"], { cwd: world.cwd, env: world.env });
    child.stdout.destroy();
    child.stdin.end('{"command":"ls"}\n'.repeat(100));
    const [stderr, [code]] = await Promise.all([child.stderr.toArray(), once(child, "exit")]);
    expect({ code, stderr }).toEqual({ code: 141, stderr: [] });
  });
});
