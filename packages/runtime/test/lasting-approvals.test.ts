import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openProject } from "../src/index.ts";
import { bash, scratchProject } from "./world.ts";

test("a command approved in this project holds in its subfolders and worktrees, and a path does not", async () => {
  const { cwd, home, agentDir, tempDir } = scratchProject();
  const git = (...args: string[]) =>
    execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@example.test", ...args], {
      cwd,
      env: { PATH: process.env.PATH, HOME: home },
    });
  git("init", "-q");
  git("commit", "-qm", "start", "--allow-empty");
  git("worktree", "add", "-q", "../fix");
  git("init", "-q", "vendor");
  const open = (folder: string) => {
    mkdirSync(join(cwd, folder), { recursive: true });
    return openProject({ cwd: join(cwd, folder), machine: { home, agentDir, tempDir } });
  };
  const folders = ["src", ".", "docs", "../fix", "../fix/src", "vendor", "../other"];
  const actions = (command: string) =>
    Promise.all(folders.map(async (folder) => (await open(folder).judge(bash(command).call)).action));

  const first = open("src");
  const { findings } = await first.judge(bash("make; cat ~/notes").call);
  await first.approvals.grant(
    findings.flatMap(({ ask }) => ask?.proposal ?? []),
    "project",
  );
  expect(await actions("make")).toEqual(["allow", "allow", "allow", "allow", "allow", "ask", "ask"]);
  expect(await actions("cat ~/notes")).toEqual(["allow", ...Array(6).fill("ask")]);

  const { approvals } = open("../fix");
  for (const held of approvals.list()) await approvals.revoke(held);
  expect(await actions("make")).toEqual(Array(7).fill("ask"));
});
