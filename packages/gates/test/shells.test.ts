import { chmodSync, existsSync } from "node:fs";
import { join } from "node:path";
import { claudeCodeProfile } from "@gatehouse/gates";
import { expect, test } from "vitest";
import { judgeIn, makeWorld } from "./world.ts";

const world = makeWorld();
const { judge, put, cwd, home } = world;
const CONFIG = { preset: "autonomous" };

/** A program that answers as the bash of macOS does, and notes that it ran. */
function oldBash(path) {
  put(path, `#!/bin/sh\n: > "$0.ran"\necho 'GNU bash, version 3.2.57(1)-release'\n`);
  chmodSync(path, 0o755);
  return path;
}

const actions = (commands, context) =>
  Promise.all(commands.map(async (command) => (await judge(CONFIG, command, context)).action));

test("commands are read as the host's shell reads them", async () => {
  oldBash(join(home, "bin/bash"));
  const commands = ["cd src && cat .*/../notes.txt", 'declare -A d=([a]=x); echo "${d[a]}"', 'f=README.md; cat "$f"'];
  expect(await actions(commands, { shell: "~/bin/bash" })).toEqual(["ask", "ask", "allow"]);
  expect(await actions(commands.slice(1), { shell: "/bin/sh" })).toEqual(["ask", "allow"]);
});

test("a shell that is missing or lies in the project is unknown, and is not run", async () => {
  for (const shell of ["/no/such/bash", oldBash(join(cwd, "tools/bash")), "tools/bash"])
    expect(await actions(['f=README.md; cat "$f"', "cat README.md | wc -l"], { shell })).toEqual(["ask", "allow"]);
  expect(existsSync(join(cwd, "tools/bash.ran"))).toBe(false);
});

test("a bash that a command names is not run", async () => {
  const path = oldBash(join(home, "other/bash"));
  await judge(CONFIG, `${path} -c ls`);
  expect(existsSync(`${path}.ran`)).toBe(false);
});

test("Claude Code runs the user's zsh", async () => {
  put(join(home, "bin/zsh"));
  const { judge } = judgeIn({ ...world, host: claudeCodeProfile, env: { HOME: home, SHELL: join(home, "bin/zsh") } });
  expect((await judge(CONFIG, "echo .env | read f; cat $f")).action).toBe("ask");
});

test("a sourced file moves the shell, and a guarded one shows nothing of itself", async () => {
  put(join(cwd, "go.sh"), "cd ../other\n");
  put(join(cwd, "vars.sh"), "D=src\n");
  expect(await actions([". ./go.sh; cat f.txt", ". ./vars.sh; cat $D/main.ts"])).toEqual(["ask", "allow"]);
  put(join(cwd, "conf/private.sh"), "D=hunter2\n");
  const guarded = { ...CONFIG, permission: { path: { "conf/private.sh": "deny" } } };
  expect(JSON.stringify(await judge(guarded, ". conf/private.sh; cat /$D"))).not.toContain("hunter2");
});
