import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { canConfine } from "../../runtime/test/confined.ts";
import { BIN, GLOBAL_CONFIG, gatehouse, scratch, type World } from "./run.ts";

const SANDBOXED = { [GLOBAL_CONFIG]: { preset: "sandboxed" } };
const onLinux = process.platform === "linux";

/** An environment in which these are the only programs. */
function only(world: World, ...programs: string[]) {
  mkdirSync(world.path("bin"));
  for (const name of programs)
    symlinkSync(
      spawnSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).stdout.trim(),
      world.path(`bin/${name}`),
    );
  return { env: { PATH: world.path("bin") } };
}

function checksOf(world: World, options = {}) {
  const { code, stdout } = gatehouse(world, ["doctor", "--json"], options);
  const { checks } = JSON.parse(stdout);
  return { code, named: (name: string) => checks.filter((check) => check.name === name) };
}

describe.runIf(canConfine)("with a sandbox", () => {
  test.each([
    ["npm test", 0, "It would be confined, with no network."],
    ["npm install", 10, "It would be confined, with the network."],
    ["gh pr view", 10, "It would not be confined: it runs outside the sandbox."],
  ])("check says where `%s` runs", (command, code, line) => {
    const result = gatehouse(scratch(SANDBOXED), ["check", command]);
    expect([result.code, result.stdout.trimEnd().split("\n").at(-1), result.stderr]).toEqual([code, line, ""]);
  });

  test("check - says it too", () => {
    const input = '{"command":"make"}\n{"command":"gh pr view"}\n{"tool":"read","input":{"path":"a"}}\n';
    const lines = gatehouse(scratch(SANDBOXED), ["check", "-"], { input }).stdout.trimEnd().split("\n");
    expect(lines.map((line) => JSON.parse(line).confined)).toEqual([true, false, undefined]);
  });

  test("init recommends the preset, in the home folder too, and doctor finds nothing wrong", () => {
    const world = scratch();
    expect(gatehouse(world, ["init", "--cwd", world.home]).stdout).toContain('"sandboxed" is recommended');
    const { code, named } = checksOf(world);
    expect([code, named("sandbox")[0].status, named("undo")[0].status]).toEqual([0, "ok", "ok"]);
  });

  test("run keeps a command from secrets and the outside, with no config too", () => {
    const world = scratch({ "project/.env": "KEY=hush\n", "home/notes.txt": "hush\n" });
    const script = "cat .env ~/notes.txt; echo $API_TOKEN; echo x > ~/made; echo x > made";
    const { stdout, stderr } = gatehouse(world, ["run", script], { env: { API_TOKEN: "hush" } });
    expect(stdout).not.toContain("hush");
    expect(stderr).toContain(".env: Permission denied");
    expect([world.has("project/made"), world.has("home/made")]).toEqual([true, false]);
  });

  test("run follows the user's rules", () => {
    const config = { preset: "sandboxed", permission: { path: { "docs/*": "deny" } } };
    const world = scratch({ [GLOBAL_CONFIG]: config, "project/docs/plan.md": "hush\n" });
    expect(gatehouse(world, ["run", "--", "cat", "docs/plan.md"])).toMatchObject({ code: 1, stdout: "" });
  });

  test("run passes on arguments, standard input and the exit code", () => {
    const world = scratch();
    const words = ["sh", "-c", 'cat; printf "[%s]" "$@"; exit 7', "sh", "a b", "--help", "$HOME", ""];
    expect(gatehouse(world, ["run", ...words], { input: "in\n" })).toEqual({
      code: 7,
      stdout: "in\n[a b][--help][$HOME][]",
      stderr: "",
    });
    expect(gatehouse(world, ["run", "--", "no-such-program"]).code).toBe(127);
  });

  async function signalled(script: string, signal: NodeJS.Signals) {
    const { cwd, env } = scratch();
    const child = spawn(process.execPath, [BIN, "run", script], { cwd, env });
    let output = "";
    child.stdout.on("data", (data) => {
      output += data;
    });
    await once(child.stdout, "data");
    child.kill(signal);
    // The output closes only when nothing inside is left to hold it.
    const [code, endedBy] = await once(child, "close");
    return { output, code, endedBy };
  }

  test.each(["SIGINT", "SIGTERM"] as const)("run lets the command handle %s", async (signal) => {
    const script = "trap 'sleep 0.2; echo tidied; exit 3' INT TERM; echo up; while :; do sleep 0.1; done";
    expect(await signalled(script, signal)).toEqual({ output: "up\ntidied\n", code: 3, endedBy: null });
  });

  test.each(["SIGINT", "SIGKILL"] as const)("run and its command end by %s", async (signal) => {
    expect((await signalled("sleep 600 & echo up; exec sleep 600", signal)).endedBy).toBe(signal);
  });
});

describe.runIf(onLinux)("without bubblewrap", () => {
  test("run refuses", () => {
    const world = scratch();
    const { code, stderr } = gatehouse(world, ["run", "echo x > made"], only(world, "bash"));
    expect([code, world.has("project/made")]).toEqual([125, false]);
    expect(stderr).toContain("the command was not run: bubblewrap is not installed");
  });

  test("check judges as Pi would, while lint takes the sandbox to work", () => {
    const world = scratch({
      [GLOBAL_CONFIG]: { preset: "sandboxed", examples: [{ command: "make", expect: "allow" }] },
    });
    const bare = only(world, "bash");
    const { code, stdout, stderr } = gatehouse(world, ["check", "make"], bare);
    expect([code, stdout.endsWith("It would not be confined.\n")]).toEqual([10, true]);
    expect(stderr).toContain("bubblewrap is not installed");
    expect(gatehouse(world, ["lint"], bare).code).toBe(0);
  });

  test("init does not recommend the preset", () => {
    const world = scratch();
    expect(JSON.parse(gatehouse(world, ["init", "--json"], only(world, "bash")).stdout).recommended).toBe("standard");
  });

  test("doctor fails only if the policy wants a sandbox", () => {
    const world = scratch();
    const bare = only(world, "bash", "git");
    expect(checksOf(world, bare).code).toBe(0);
    world.put(GLOBAL_CONFIG, { preset: "sandboxed" });
    const { code, named } = checksOf(world, bare);
    expect(code).toBe(1);
    expect(named("sandbox")).toMatchObject([{ status: "fail", message: expect.stringContaining("bubblewrap") }]);
  });
});

test("the choice of a sandbox is listed and revoked as an approval, and never becomes a global rule", () => {
  const world = scratch();
  const make = { rule: { surface: "bash", pattern: "*" }, grant: { kind: "prefix", words: ["make"], readOnly: false } };
  const choice = {
    rule: { surface: "preset", pattern: "standard" },
    grant: { kind: "name", name: "sandbox", prefix: false },
  };
  const stored = { version: 1, everywhere: [make], projects: { [world.cwd]: [choice] } };
  world.put(GLOBAL_CONFIG.replace("config.json", "approvals.json"), stored);
  const edit = () => gatehouse(world, ["check", "--tool", "write", "--input", '{"path":"a"}']).code;
  expect(edit()).toBe(0);
  expect(gatehouse(world, ["approvals"]).stdout).toContain("work in a sandbox");
  const { configs, kept } = JSON.parse(gatehouse(world, ["approvals", "rules", "--json"]).stdout);
  expect([configs.map(({ config }) => config.preset), kept[0].pattern]).toEqual([["standard"], "sandbox"]);
  expect(gatehouse(world, ["approvals", "revoke", "sandbox"]).code).toBe(0);
  expect(edit()).toBe(10);
});

test("doctor names a broken config, damaged approvals, a missing git and a second permission system", () => {
  const world = scratch({
    [GLOBAL_CONFIG]: '{ "preset": "standard", "permission": { "bash": "alow" } }',
    [GLOBAL_CONFIG.replace("config.json", "approvals.json")]: "{",
    "home/.pi/agent/settings.json": { packages: ["npm:@gatehouse/pi-adapter", { source: "npm:pi-permission-system" }] },
  });
  const { code, named } = checksOf(world, only(world));
  expect(code).toBe(1);
  expect(named("config")[0]).toMatchObject({ status: "fail", message: expect.stringContaining("config.json:1:") });
  expect(named("approvals")).toMatchObject([{ status: "fail", mend: expect.stringMatching(/^mv /) }]);
  expect(named("undo")).toMatchObject([{ status: "fail", message: expect.stringContaining("git") }]);
  expect(named("pi").at(-1).mend).toBe("pi remove 'npm:pi-permission-system'");
  expect(gatehouse(world, ["run", "true"]).code).toBe(125);
});
