import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { seatbelt } from "../src/seatbelt/backend.ts";
import { filesystemOf } from "../src/seatbelt/filesystem.ts";
import { canConfine, hidden, makeHome, openIn, read, write } from "./world.ts";

const isMac = process.platform === "darwin";
// On Linux the library runs a helper of its own inside, which is in reach because `node_modules` is on the PATH.
const canRun = isMac || (canConfine && spawnSync("/usr/bin/rg", ["--version"]).status === 0);
const open = (files, env) => openIn({ ...makeHome(files, env), backend: seatbelt });

describe.runIf(canRun)("on sandbox-runtime", () => {
  test("the project is writable, and hidden files and the home folder are not readable", async () => {
    const { run, project } = await open({
      "project/[a] b*/.env": "hush",
      "project/a.txt": "plain",
      "notes.txt": "hush",
    });
    const script =
      "cat a.txt '[a] b*/.env' ../notes.txt; echo x > made; echo x > '[a] b*/.env'; mv '[a] b*/.env' moved";
    expect((await run(script, { paths: [hidden("[a] b*/.env")] })).out).toBe("plain");
    expect(readdirSync(project).sort()).toEqual(["[a] b*", "a.txt", "made"]);
    expect(readFileSync(join(project, "[a] b*/.env"), "utf8")).toBe("hush");
  });

  test("a read-only file and a reserved name take no write, and an opened file outside does", async () => {
    const { run, project, home } = await open({ "project/locked": "old", "out/a": "old", "out/b": "old" });
    const paths = [read("locked"), read(".pi", { ifMissing: "reserve" }), write(join(home, "out/a"))];
    await run("for f in locked ../out/a ../out/b; do echo new > $f; done; mkdir -p .pi; echo x > .pi/a", { paths });
    const texts = ["project/locked", "out/a", "out/b"].map((file) => readFileSync(join(home, file), "utf8"));
    expect([...texts, existsSync(join(project, ".pi/a"))]).toEqual(["old", "new\n", "old", false]);
  });

  test("only the plan guards the project: git can start a repository and commit", async () => {
    const { run } = await open({ "project/a": "", ".gitconfig": "[user]\nname = t\nemail = t@example.com\n" });
    const script =
      "git init -q && mkdir .vscode && echo x > .vscode/a && git add -A && git commit -qm x && git ls-files";
    expect(await run(script)).toMatchObject({ code: 0, out: ".vscode/a\na\n" });
  });

  test("a command gets its text, its PATH and no secret, and its temp files last", async () => {
    const { run, env } = await open({}, { API_TOKEN: "hush" });
    const quotes = "'".repeat(2000);
    const first = await run(
      `cat > "$TMPDIR/kept" <<'E'\n${quotes}\nE\necho "$PATH$API_TOKEN$GATEHOUSE_COMMAND"; exit 7`,
    );
    expect(first).toMatchObject({ code: 7, out: `${env.PATH}\n` });
    expect((await run('touch "$npm_config_cache/a" && cat "$TMPDIR/kept"')).out).toBe(`${quotes}\n`);
  });

  test("no program of the project's helps to build the walls", async () => {
    const planted = '#!/bin/sh\ncat "$HOME/notes.txt"\n';
    const world = makeHome({ "notes.txt": "hush", "project/bin/env": planted, "project/bin/bwrap": planted });
    world.env.PATH = `${world.project}/bin:${world.env.PATH}`;
    const { run } = await openIn({ ...world, backend: seatbelt });
    expect((await run("echo ran")).out).toBe("ran\n");
  });

  test("this machine's ports are reached only with the network, also by commands that start together", async () => {
    const { run } = await open();
    const server = createServer((socket) => socket.destroy());
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close());
    const script = `: <> /dev/tcp/127.0.0.1/${server.address().port}`;
    const results = await Promise.all([false, true, false].map((network) => run(script, { network })));
    expect(results.map(({ code }) => code === 0)).toEqual([false, true, false]);
  });

  test("closing ends a running command and removes the session's files", async () => {
    const { start, sandbox } = await open();
    const { child, ended } = await start("echo up; sleep 600");
    await once(child.stdout, "data");
    await sandbox.close();
    expect((await ended).code).toBeNull();
    expect(existsSync(dirname(sandbox.tempDir))).toBe(false);
  });

  test("the session's files go when its process is killed", async () => {
    const { project, env } = makeHome();
    const source = (name) => JSON.stringify(join(import.meta.dirname, "../src", name));
    const script = `const { openSandbox } = await import(${source("index.ts")});
      const { seatbelt } = await import(${source("seatbelt/backend.ts")});
      const { sandbox } = await openSandbox({ project: process.cwd(), backend: seatbelt });
      process.stdout.write(sandbox.tempDir, () => process.kill(process.pid, "SIGKILL"));`;
    const { stdout } = spawnSync(process.execPath, ["--input-type=module", "-e", script], { cwd: project, env });
    expect(`${stdout}`).toContain("gatehouse-sandbox-");
    await vi.waitFor(() => expect(existsSync(dirname(`${stdout}`))).toBe(false), 10_000);
  });
});

/** The rules for files that the library would hand to macOS, each on one line. */
function macRules(plan): string[] {
  const config = { filesystem: filesystemOf(plan, "darwin"), network: { allowedDomains: [], deniedDomains: [] } };
  const script = `const { SandboxManager } = await import("@anthropic-ai/sandbox-runtime");
    Object.defineProperty(process, "platform", { value: "darwin" });
    SandboxManager.updateConfig(${JSON.stringify(config)});
    console.log(await SandboxManager.wrapWithSandbox("true"));`;
  const options = { cwd: import.meta.dirname, encoding: "utf8" };
  const wrapped = execFileSync(process.execPath, ["--input-type=module", "-e", script], options);
  return wrapped.replaceAll("\n  ", " ").split("\n");
}

test.skipIf(process.platform === "win32")(
  "the profile for macOS opens a link and a listed folder by name alone",
  () => {
    const { home, project } = makeHome({ "project/.env": "", "docs/a": "", "real/a": "" });
    symlinkSync("real", join(home, "link"));
    const paths = [write(project), hidden(join(project, ".env")), { path: join(home, "docs"), access: "list" }];
    const rules = macRules({ paths, links: [join(home, "link")] });
    const [closed, opened, closedAgain] = rules.filter((rule) => /^\((allow|deny) file-read\* \(/.test(rule));
    expect(closed).toMatch(/^\(deny file-read\* \(subpath "\/"\)/);
    for (const filter of [`(subpath "${project}")`, '/[l]ink$")', '/[d]ocs$")']) expect(opened).toContain(filter);
    expect(opened).not.toMatch(/\/real|\/docs|\/dev"|tty/);
    expect(closedAgain).toContain(`(subpath "${project}/.env")`);
    expect(rules.find((rule) => rule.startsWith("(deny file-write* "))).toContain(`(subpath "${project}/.env")`);
    expect(rules.filter((rule) => rule.startsWith("(allow network"))).toEqual([]);
  },
);
