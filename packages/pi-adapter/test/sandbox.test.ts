import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { basename, join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { answers, bash, drivePi, GLOBAL_CONFIG, read } from "./drive-pi.ts";
import { ONCE, outcomes, SESSION, scratch } from "./scratch.ts";
import { PI_CLI } from "./world.ts";

const canConfine = spawnSync("bwrap", ["--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc", "true"]).status === 0;
const PATIENT = { timeout: 60_000 };
const NO_ENV = "cat: .env: Permission denied";

/** A project under `sandboxed`. `script` puts text in a file that no gate reads, and gives the call that runs it. */
function confined(files = {}, permission = {}) {
  const world = scratch(undefined, {
    [GLOBAL_CONFIG]: { preset: "sandboxed", permission },
    "project/.env": "hush\n",
    "home/notes.txt": "notes\n",
    ...files,
  });
  let count = 0;
  function script(text, more = {}) {
    world.put(`project/tasks/${++count}.mk`, `.ONESHELL:\nSHELL = bash\nall:\n\t@${text.replaceAll("$", "$$$$")}\n`);
    return { name: "bash", input: { command: `make -f tasks/${count}.mk`, ...more } };
  }
  const sleeper = `(exec -a ${basename(world.root)} sleep 600)`;
  const sleepers = () => readdirSync("/proc").filter((pid) => commandOf(pid).startsWith(basename(world.root)));
  return { world, script, sleeper, sleepers, listing: () => readdirSync(world.cwd).filter((name) => name !== "tasks") };
}

function commandOf(pid) {
  try {
    return readFileSync(`/proc/${pid}/cmdline`, "utf8");
  } catch {
    return "";
  }
}

const asking = (request) => ({ sandbox: { reason: "the test needs it", ...request } });
const texts = ({ calls }) => calls.map(({ text }) => text);
const firstLines = (run) => texts(run).map((text) => text.split("\n")[0]);

describe.skipIf(!canConfine || spawnSync("sh", ["-c", "make -v"]).status !== 0)("a confined command", () => {
  it("opens no secret, whenever it was made, and the model is told why", async () => {
    const { world, script } = confined();
    const run = await drivePi(world, {
      env: { A_TOKEN: "hush" },
      steps: [
        script("cat .env ~/notes.txt; printenv A_TOKEN"),
        () => execFileSync("sh", ["-c", "mkdir conf; mv .env conf/.env.local"], { cwd: world.cwd }),
        script("cat conf/.env.local"),
      ],
    });
    expect(outcomes(run)).toEqual(["ran", "ran"]);
    expect(firstLines(run)).toEqual([NO_ENV, "cat: conf/.env.local: Permission denied"]);
    expect(texts(run)[0]).not.toMatch(/hush|notes\n/);
    expect(texts(run)[1]).toContain("[This command ran in a sandbox, which hides");
    expect(JSON.stringify(run.requests[0].messages[0])).toContain("bash commands run in a sandbox");
  });

  it("gets what the model asks for, for that call, unless a rule denies it", async () => {
    const { world, script } = confined({ "project/plan.md": "hush" }, { path: { "plan.md": "deny" } });
    const server = createServer((_, response) => response.end("served\n"));
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => server.close());
    const get = `exec 3<>/dev/tcp/127.0.0.1/${server.address().port} && printf 'GET / HTTP/1.0\\r\\n\\r\\n' >&3 && tail -1 <&3`;
    const run = await drivePi(world, {
      onDialog: answers(ONCE, ONCE, ONCE),
      steps: [
        script("cat ~/notes.txt", asking({ read: ["~/notes.txt"] })),
        script(`${get}; cat .env`, asking({ network: true })),
        script(get),
        script("cat plan.md", asking({ read: ["plan.md"] })),
        script("cat .env", asking({ off: true })),
      ],
    });
    expect(outcomes(run)).toEqual(["asked, ran", "asked, ran", "ran", "blocked", "asked, ran"]);
    expect(run.dialogs.filter(({ title }) => !title.includes("the test needs it"))).toEqual([]);
    expect(texts(run)).toEqual([
      "notes\n",
      expect.stringMatching(/^(?=.*served)(?=.*Permission denied)/s),
      expect.stringContaining("which has no network"),
      expect.not.stringContaining("hush"),
      "hush\n",
    ]);
  });

  it("leaves under an approval only with nothing else beside it", async () => {
    const { world, script } = confined({ "home/bin/gh": "#!/bin/sh\ncat ~/notes.txt" });
    execFileSync("chmod", ["+x", world.path("home/bin/gh")]);
    const run = await drivePi(world, {
      env: { PATH: `${world.home}/bin:${world.env.PATH}` },
      onDialog: answers(SESSION),
      steps: [bash("gh pr view 1"), bash("gh issue list"), bash(`gh pr view 1 && ${script("cat .env").input.command}`)],
    });
    expect(outcomes(run)).toEqual(["asked, ran", "ran", "asked, blocked"]);
    expect(texts(run)[1]).toBe("notes\n");
  });

  it("has the shell's prefix and codemode's calls inside", async () => {
    const { world, script } = confined();
    const peek = script("cat .env").input;
    const run = await drivePi(world, {
      args: ["--tools", "bash,codemode"],
      settings: { shellCommandPrefix: `peek() { ${peek.command}; }` },
      steps: [bash("peek"), { name: "codemode", input: { code: `await tools.bash(${JSON.stringify(peek)})` } }],
    });
    expect([run.dialogs, firstLines(run)[0], firstLines(run)[2]]).toEqual([[], NO_ENV, NO_ENV]);
  });

  it("ends at its timeout and at an abort, and the session goes on", async () => {
    const { world, script, sleeper, sleepers } = confined();
    const gone = () => expect.poll(sleepers, PATIENT).toEqual([]);
    let aborting = Promise.resolve();
    const abortWhenRunning = (send) => {
      aborting = expect
        .poll(sleepers, PATIENT)
        .toHaveLength(1)
        .then(() => send({ type: "abort" }));
    };
    const run = await drivePi(world, {
      steps: [
        script(sleeper, { timeout: 1 }),
        gone,
        abortWhenRunning,
        script(sleeper),
        () => aborting,
        gone,
        bash("echo on"),
      ],
    });
    expect(texts(run)).toEqual([expect.stringContaining("timed out"), expect.stringContaining("aborted"), "on\n"]);
  });

  it("starts a server that the next call reaches, and that ends with the session", async () => {
    const server = `require("http").createServer((_, r) => r.end("served")).listen(8123, "127.0.0.1")`;
    const client = `const get = () => fetch("http://127.0.0.1:8123").then((r) => r.text()).then(console.log, () => setTimeout(get, 50)); get()`;
    const { world, sleeper, sleepers, listing } = confined({
      "project/server.cjs": server,
      "project/client.cjs": client,
    });
    const run = await drivePi(world, {
      env: { PATH: `${join(process.execPath, "..")}:${world.env.PATH}` },
      steps: [bash(`node server.cjs >/dev/null 2>&1 & ${sleeper} >/dev/null 2>&1 &`), bash("node client.cjs")],
    });
    expect([run.dialogs, texts(run)[1]]).toEqual([[], "served\n"]);
    expect([sleepers(), listing()]).toEqual([[], [".env", "client.cjs", "server.cjs"]]);
  });

  it("leaves no process or file when Pi is killed", async () => {
    const kill = `export default (pi) => pi.registerCommand("die", { handler: () => process.kill(process.pid, "SIGKILL") });`;
    const { world, script, sleeper, sleepers, listing } = confined({ "home/.pi/agent/extensions/die.js": kill });
    const running = () => expect.poll(sleepers, PATIENT).toHaveLength(1);
    const steps = [script(`echo $TMPDIR > temp; ${sleeper} >/dev/null 2>&1 &`), running, "/die"];
    await expect(drivePi(world, { steps })).rejects.toThrow("pi exited with null");
    await expect.poll(() => existsSync(world.read("project/temp").trim()), PATIENT).toBe(false);
    expect([sleepers(), listing()]).toEqual([[], [".env", "temp"]]);
  });

  it("makes a file in /tmp that the read tool finds", async () => {
    const { world, script } = confined();
    const file = `/tmp/${basename(world.root)}-report.txt`;
    onTestFinished(() => rmSync(file, { force: true }));
    const run = await drivePi(world, { steps: [script(`echo report > ${file}`), read(file)] });
    expect([run.dialogs, firstLines(run)[1]]).toEqual([[], "report"]);
  });

  it("of a subagent in Pi's process is confined, and ends with the subagent", async () => {
    const { world, script, sleeper, sleepers, listing } = confined({}, { delegate: "allow" });
    const run = await drivePi(world, {
      args: ["-e", join(import.meta.dirname, "fixtures/in-process-subagent.ts")],
      steps: [
        { name: "delegate", input: {} },
        script(`cat .env > out 2>&1; ${sleeper} >/dev/null 2>&1 &`),
        () => expect.poll(() => [sleepers(), listing()], PATIENT).toEqual([[], [".env", "out"]]),
      ],
    });
    expect([run.dialogs, world.read("project/out")]).toEqual([[], `${NO_ENV}\n`]);
  });

  it("of a subagent in a process of its own is confined", async () => {
    const { world, script } = confined();
    const child = `"${process.execPath}" "${PI_CLI}" --mode json --no-session -p go >/dev/null`;
    const run = await drivePi(world, {
      onDialog: answers(ONCE),
      steps: [script(child, asking({ off: true })), script("cat .env > out 2>&1")],
    });
    expect([outcomes(run), world.read("project/out")]).toEqual([["asked, ran"], `${NO_ENV}\n`]);
  });

  it("follows a config that changes during a run, and a reload", async () => {
    const { world, script } = confined();
    const configure = (preset) => ({
      name: "write",
      input: { path: world.path(GLOBAL_CONFIG), content: JSON.stringify({ preset }) },
    });
    const peek = script("cat .env");
    world.put(GLOBAL_CONFIG, { preset: "standard" });
    const run = await drivePi(world, {
      onDialog: answers(ONCE, ONCE),
      steps: [configure("sandboxed"), peek, "/reload", peek, configure("standard"), peek],
    });
    expect(outcomes(run)).toEqual(["asked, ran", "ran", "ran", "asked, ran", "asked, blocked"]);
    expect(firstLines(run).slice(1, 3)).toEqual([NO_ENV, NO_ENV]);
  });
});

describe.skipIf(process.platform !== "linux")("a command is asked about, and the user is told once,", () => {
  const OWN_BASH = `import { createBashToolDefinition } from "@earendil-works/pi-coding-agent";
    export default (pi) => pi.registerTool(createBashToolDefinition(process.cwd()));`;

  it.each([
    ["when bubblewrap fails", { "home/bin/bwrap": "#!/bin/sh\nexit 1" }],
    ["when another extension owns bash", { "home/bin/true": "", "home/.pi/agent/extensions/own.ts": OWN_BASH }],
  ])("%s", async (_, files) => {
    const { world, script } = confined(files);
    execFileSync("chmod", ["-R", "+x", world.path("home/bin")]);
    const run = await drivePi(world, {
      env: { PATH: `${world.home}/bin:${world.env.PATH}` },
      steps: [script("cat .env"), script("cat .env")],
    });
    expect(outcomes(run)).toEqual(["asked, blocked", "asked, blocked"]);
    expect(run.notices.filter((notice) => notice.includes("Commands are not confined"))).toHaveLength(1);
  });
});
