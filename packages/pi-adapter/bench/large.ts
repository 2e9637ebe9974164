import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { createGatekeeper } from "@gatehouse/gates";
import { compilePolicy, parseScope } from "@gatehouse/rule-engine";
import { makeWorld } from "../test/world.ts";
import { median } from "./figures.ts";

const ROUNDS = 3;
const FILES_IN_A_FOLDER = 10;
const IGNORED = ["*.extN", "/outN", "cacheN/", "**/tmpN/**", "docs/*/draftN.md"];

function fill(root: string, count: number): void {
  for (let folder = 0; folder < count / FILES_IN_A_FOLDER; folder++) {
    const path = `${root}/package${folder % 500}/part${folder}`;
    mkdirSync(path, { recursive: true });
    for (let file = 0; file < FILES_IN_A_FOLDER; file++) writeFileSync(`${path}/module${folder}-${file}.ts`, "");
  }
}

/** Commands in a repository with 100,000 tracked files, 200,000 in `node_modules` and a 150-line `.gitignore`. */
export async function largeRepository(report: (name: string, figures: string) => void): Promise<void> {
  const lines = Array.from({ length: 148 }, (_, n) => IGNORED[n % IGNORED.length]?.replace("N", `${n}`));
  const world = makeWorld({ "project/.gitignore": `${lines.join("\n")}\n.env\nnode_modules\n`, "project/.env": "" });
  const { cwd, home, agentDir, env } = world;
  const run = (program: string, ...args: string[]): unknown =>
    execFileSync(program, args, { cwd, env, stdio: "ignore" });
  try {
    fill(`${cwd}/src`, 100_000);
    fill(`${cwd}/node_modules`, 200_000);
    run("git", "init");
    run("git", "add", "-A");
    const base = await median(ROUNDS, () => run("rg", "--files", "-j1"));
    report("  rg --files -j1", `${base.toFixed(0)} ms`);

    const gatekeeper = createGatekeeper({ cwd, home, agentDir, env, tempDir: tmpdir() });
    await gatekeeper.prepare();
    const secrets = Object.fromEntries(Array.from({ length: 10_000 }, (_, n) => [`*secret${n}*`, "deny"]));
    for (const [command, path, note = ""] of [
      ["rg foo", {}],
      ["git add -A", {}],
      ["rm -rf node_modules", {}],
      ["rg foo", secrets, ", with 10,000 rules such as *secret1*"],
    ] as const) {
      const scope = parseScope({ preset: "autonomous", permission: { path } }, { origin: "global" });
      const policy = compilePolicy([scope], { home, tempDir: tmpdir(), flavor: "posix" });
      let action = "";
      const ms = await median(ROUNDS, async () => {
        ({ action } = await gatekeeper.judge({ tool: "bash", input: { command } }, { policy }));
      });
      report(`  ${command}${note}`, `${action} in ${ms.toFixed(0)} ms, ${(ms / base).toFixed(1)}x`);
    }
  } finally {
    world.remove();
  }
}
