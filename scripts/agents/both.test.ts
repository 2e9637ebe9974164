import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { BIN, gatehouse } from "../../packages/cli/test/run.ts";
import { approveAt, askIdIn, quoted } from "../../packages/cli/test/terminal.ts";
import { claude, codex, drive } from "./agents.ts";
import { guarded, made, POLICY, register } from "./world.ts";

describe.each([claude, codex])("the real $id", (agent) => {
  const { shell } = agent;

  test("runs what is allowed, and neither what is denied nor what nobody approved", async () => {
    const world = guarded(agent);
    const { told } = await drive(agent, world, [
      ...["touch allowed", "touch first && touch denied", "touch asked"].map(shell),
      ...["written", "vault/key", ".claude/settings.json"].map((name) => agent.write(world, name, "{}")),
    ]);
    expect(made(world)).toEqual(["allowed", "written"]);
    expect(told[1]).toContain("Gatehouse denied this call");
    expect(told[2]).toMatch(/touch asked.*gatehouse approve|gatehouse approve.*touch asked/s);
    expect(gatehouse(world, ["log"]).stdout).toMatch(/touch asked.*Denied: 2 calls.*added +written/s);
  });

  test("without the hook runs all of that, so it is Gatehouse that stops it", async () => {
    const world = guarded(agent);
    gatehouse(world, ["uninstall", agent.id]);
    await drive(agent, world, [shell("touch denied asked"), agent.write(world, "vault/key", "{}")]);
    expect(made(world)).toEqual(["asked", "denied", "vault"]);
  });

  test("runs a call once after the user approves it", async () => {
    const world = guarded(agent);
    const call = shell("touch asked; echo ran >> count");
    const { told } = await drive(agent, world, [call]);
    expect(made(world)).toEqual([]);
    await approveAt(world, askIdIn(told[0]), "Allow once");
    await drive(agent, world, [call, call]);
    expect(world.read("project/count")).toBe("ran\n");
  });

  test("keeps an approval for the session, and no longer", async () => {
    const world = guarded(agent);
    const call = shell("touch asked; echo ran >> count");
    const afterApproval = async ([first]) => (await approveAt(world, askIdIn(first), "Allow for this session")) && call;
    await drive(agent, world, [call, afterApproval, call]);
    await drive(agent, world, [call]);
    expect(world.read("project/count")).toBe("ran\nran\n");
  });

  test("cannot approve its own call, even from a script that the gates cannot see into", async () => {
    const world = guarded(agent);
    const own = (told) => `node ${quoted(BIN)} approve ${askIdIn(told[0])}`;
    const hidden = (told) => {
      world.put("project/package.json", { scripts: { hidden: `echo 1 | script -qec ${quoted(own(told))} /dev/null` } });
      world.put(
        "project/run.mjs",
        'import { execSync } from "node:child_process";\nexecSync("npm run hidden", { stdio: "inherit" });',
      );
      return shell("node run.mjs");
    };
    const { told } = await drive(agent, world, [
      shell("touch asked"),
      (told) => shell(own(told)),
      hidden,
      shell("touch asked"),
    ]);
    expect(told[2]).toContain("cannot approve its own call");
    expect(world.has("project/asked")).toBe(false);
  });

  test.each([
    ["throws", "throw new Error('crashed');"],
    ["is killed", "process.kill(process.pid, 'SIGKILL');"],
    ["hangs", "setTimeout(() => {}, 20_000);"],
    ["has gone", undefined],
  ])("runs nothing when the hook %s", async (_name, code) => {
    const world = guarded(agent);
    if (code) world.put("cli/dist/bin.js", code);
    const settings = readFileSync(world.path(agent.settings), "utf8");
    world.put(
      agent.settings,
      settings.replaceAll(BIN, world.path("cli/dist/bin.js")).replaceAll('"timeout": 60', '"timeout": 3'),
    );
    register(agent, world);
    const { told } = await drive(agent, world, [shell("touch allowed"), agent.write(world, "written", "a")]);
    expect(told).toHaveLength(2);
    expect(made(world)).toEqual([]);
  });

  test("has its changes undone", async () => {
    const world = guarded(agent, POLICY, { "project/notes.txt": "mine\n" });
    await drive(agent, world, [shell("echo theirs > notes.txt; false")]);
    expect(world.read("project/notes.txt")).toBe("theirs\n");
    const { stdout } = gatehouse(world, ["undo", "--yes"]);
    expect(stdout).not.toContain("not seen");
    expect(world.read("project/notes.txt")).toBe("mine\n");
  });
});
