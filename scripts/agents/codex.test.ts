import { mkdirSync, renameSync, symlinkSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { gatehouse } from "../../packages/cli/test/run.ts";
import { approveAt, askIdIn, openTerminal } from "../../packages/cli/test/terminal.ts";
import { trustedHooksToml } from "../../packages/hook-adapter/test/codex-trust.ts";
import { codex, drive, patch } from "./agents.ts";
import { startModel } from "./model.ts";
import { guarded, MCP_POLICY, made, mcpServer, POLICY, unguarded } from "./world.ts";

const { shell } = codex;
const inFolder = (workdir, cmd) => ({ name: "exec_command", input: { cmd, workdir } });
const heredoc = (start, ...lines) => shell(`${start} <<'END'\n${patch(...lines)}END`);
const doctor = (world) => gatehouse(world, ["doctor"]).stdout;

test.each(["in place", "a link", "a link in CODEX_HOME"])(
  "the hook is skipped until the user trusts it, as `doctor` says (its folder is %s)",
  async (folder) => {
    const world = unguarded();
    mkdirSync(world.path("home/.codex"));
    if (folder.endsWith("CODEX_HOME")) world.env.CODEX_HOME = world.path("home/.codex");
    if (folder !== "in place") {
      renameSync(world.path("home/.codex"), world.path("dotfiles"));
      symlinkSync(world.path("dotfiles"), world.path("home/.codex"));
    }
    world.put("home/.codex/config.toml", `[projects."${world.cwd}"]\ntrust_level = "trusted"\n`);
    gatehouse(world, ["install", "codex"]);
    expect(doctor(world)).toMatch(/^fail +codex .*not trusted/m);
    await drive(codex, world, [shell("touch denied")]);
    expect(made(world)).toEqual(["denied"]);

    const model = await startModel([]);
    onTestFinished(model.stop);
    const { words, env } = codex.launch(model.url);
    const terminal = openTerminal(world, words, env);
    await terminal.sees(/Trust\s*all/);
    const trustAll = () => {
      const config = world.read("home/.codex/config.toml");
      if (!config.includes("trusted_hash")) terminal.type("2\r");
      return config;
    };
    await expect.poll(trustAll, { interval: 2000, timeout: 60_000 }).toContain("trusted_hash");
    expect(doctor(world)).toMatch(/^ok +codex/m);
    const { told } = await drive(codex, world, [shell("touch denied")]);
    expect(told[0]).toContain("Gatehouse denied");

    world.put("project/.codex/config.toml", "[features]\nhooks = false\n");
    expect(doctor(world)).toMatch(/^fail +codex .*switches hooks off/m);
    expect((await drive(codex, world, [shell("touch denied")])).told[0]).not.toContain("Gatehouse");
  },
);

test("each file of a patch is judged, however the patch arrives", async () => {
  const world = guarded(codex, POLICY, { "project/vault/key": "k\n", "project/src/a": "a\n" });
  const { told } = await drive(codex, world, [
    { name: "apply_patch", input: patch("*** Add File: first", "+a", "*** Delete File: vault/key") },
    { name: "apply_patch", input: patch("*** Update File: src/a", "*** Move to: vault/a", "@@", "-a", "+b") },
    heredoc("cd vault && apply_patch", "*** Add File: b", "+b"),
    heredoc("true; apply_patch", "*** Add File: vault/c", "+c"),
    { name: "exec", input: `text(await tools.apply_patch(${JSON.stringify(patch("*** Add File: vault/d", "+d"))}));` },
    heredoc("cd src && apply_patch", "*** Add File: ../allowed", "+b"),
  ]);
  expect(told.slice(0, 5)).toEqual(Array(5).fill(expect.stringContaining("Gatehouse denied")));
  expect(made(world)).toEqual(["allowed", "src", "vault"]);
  expect(made({ cwd: world.path("project/vault") })).toEqual(["key"]);
});

test.each(["apply_patch <<'END'", "apply_patch <<END"])("%s is applied after one approval", async (start) => {
  const world = guarded(codex, { preset: "standard" });
  const call = shell(`${start}\n${patch("*** Add File: new", "+b")}END`);
  await drive(codex, world, [call, async ([first]) => (await approveAt(world, askIdIn(first), "Allow once")) && call]);
  expect(world.read("project/new")).toBe("b\n");
});

test("a patch that could also be a command asks as both, and then runs", async () => {
  const world = guarded(codex, { preset: "standard" });
  const call = shell(`apply_patch <<END\n${patch("*** Add File: new", "+$1")}END`);
  const approved = async (told) => (await approveAt(world, askIdIn(told.at(-1)), "Allow once")) && call;
  await drive(codex, world, [call, approved, approved]);
  expect(world.read("project/new")).toBe("$1\n");
});

test("a `workdir` does not move the project, which `--cd` does", async () => {
  const world = guarded(codex, POLICY, { "home/other/a": "", "project/vault/key": "s3cret" });
  const { heard } = await drive(codex, world, [
    inFolder(world.path("home/other"), "touch b"),
    inFolder("vault", "cat key"),
  ]);
  expect(heard).not.toContain("s3cret");
  expect(world.has("home/other/b")).toBe(false);
  await drive(codex, world, [shell("touch b")], { args: [...codex.headless, "--cd", world.path("home/other")] });
  expect(world.has("home/other/b")).toBe(true);
});

test("an MCP tool is judged by its server's and its own name, in `replay` too", async () => {
  const world = guarded(codex, MCP_POLICY);
  const { command, args } = mcpServer(world);
  const server = `command = "${command}"\nargs = ${JSON.stringify(args)}\nrequired = true\ndefault_tools_approval_mode = "approve"`;
  world.put("home/.codex/config.toml", `${world.read("home/.codex/config.toml")}[mcp_servers.my-db]\n${server}\n`);
  const script = ["query", "drop_all"].map((name) => ({
    name: "exec",
    input: `text(await tools.mcp__my_db__${name}({}));`,
  }));
  const { told, output } = await drive(codex, world, script);
  expect(told[1] ?? output).toContain("Gatehouse denied");
  expect(made(world)).toEqual(["query"]);
  world.put("deny.json", { permission: { mcp: { "my-db:query": "deny" } } });
  expect(JSON.parse(gatehouse(world, ["replay", "--json", "--config", "../deny.json"]).stdout).totals.deny).toBe(1);
});

test("a project's own hook holds once the project and the hook are trusted", async () => {
  const world = unguarded();
  gatehouse(world, ["install", "codex", "--project"]);
  const hooks = trustedHooksToml(world.path("project/.codex/hooks.json"));
  world.put("home/.codex/config.toml", `${hooks}[projects."${world.cwd}"]\ntrust_level = "trusted"\n`);
  expect(doctor(world)).toMatch(/^ok +codex/m);
  expect((await drive(codex, world, [shell("touch denied")])).told[0]).toContain("Gatehouse denied");
});

test("a shell that the model could type into unseen does not start unasked", async () => {
  const { told } = await drive(codex, guarded(codex), [{ name: "exec_command", input: { cmd: "bash", tty: true } }]);
  expect(told[0]).toContain("gatehouse approve");
});

test("`replay` reads the transcript of a session that ran unguarded, and passes over another project's", async () => {
  const world = unguarded(POLICY, { "project/vault/key": "", "home/other/a": "" });
  await drive(codex, world, [
    shell("touch asked"),
    inFolder("vault", "cat key"),
    { name: "exec", input: 'await tools.exec_command({ cmd: "touch denied" });' },
    { name: "apply_patch", input: patch("*** Add File: a", "+a", "*** Add File: vault/b", "+b") },
    { name: "exec", input: `await tools.apply_patch(${JSON.stringify(patch("*** Add File: c", "+c"))});` },
    heredoc("cd vault && apply_patch", "*** Add File: d", "+d"),
  ]);
  await drive(codex, world, [shell("ls")], { args: [...codex.headless, "--cd", world.path("home/other")] });
  expect(JSON.parse(gatehouse(world, ["replay", "--json"]).stdout)).toMatchObject({
    sessions: 1,
    totals: { allow: 1, ask: 1, deny: 4 },
    skipped: { damagedLines: 0, failedCalls: 0 },
  });
});
