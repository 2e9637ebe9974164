import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { basename, dirname, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { openSandbox } from "../src/index.ts";
import { canConfine, makeHome, openIn, openWorld, read } from "./world.ts";

const PATIENT = { timeout: 60_000 };

async function serve(...address) {
  const server = createServer((socket) => socket.end("hush"));
  await once(server.listen(...address), "listening");
  onTestFinished(() => server.close());
  return server.address();
}

const connect = (address) =>
  `'${process.execPath}' -e 'net.connect(${JSON.stringify(address)}).on("error", () => console.log("refused")).pipe(process.stdout)'`;
const NODE = { paths: [read(process.execPath)] };

function processesNamed(name) {
  return readdirSync("/proc").filter((pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, "utf8").startsWith(name);
    } catch {
      return false;
    }
  });
}

describe.skipIf(!canConfine)("a session", () => {
  test("reaches the host's ports only with the network, and its sockets never", async () => {
    const { run, project } = await openWorld();
    const { port } = await serve(0, "127.0.0.1");
    const path = await serve(join(project, "service.sock"));
    const script = `${connect({ port, host: "127.0.0.1" })}; ${connect({ path })}`;
    expect((await run(script, NODE)).out).toBe("refused\nrefused\n");
    expect((await run(script, { ...NODE, network: true })).out).toBe("hushrefused\n");
  });

  test("does not reach a socket that the host has opened by a relative path", async () => {
    const { run, project } = await openWorld();
    const listen = 'net.createServer((s) => s.end("hush")).listen("db.sock", () => console.log("up"))';
    const server = spawn(process.execPath, ["-e", listen], { cwd: project });
    onTestFinished(() => server.kill());
    await once(server.stdout, "data");
    expect((await run(connect({ path: "db.sock" }), NODE)).out).toBe("refused\n");
  });

  test("a later command reaches a server and ends it, but cannot look through it", async () => {
    const { run } = await openWorld({ "notes.txt": "hush" }, { API_KEY: "hush" });
    const server = `net.createServer((s) => s.end("hello")).listen(8123, "127.0.0.1", () => fs.writeFileSync("up", ""))`;
    const start = `'${process.execPath}' -e '${server}' >/dev/null 2>&1 & echo $! > pid; until [ -e up ]; do sleep 0.05; done`;
    await run(start, { paths: [...NODE.paths, read("../notes.txt")], variables: ["API_KEY"] });
    const peek = "cat /proc/*/root/$HOME/notes.txt /proc/*/environ | grep -c hush";
    const end = "kill $(cat pid) && while kill -0 $(cat pid); do sleep 0.05; done; echo ended";
    const { out } = await run(`${connect({ port: 8123, host: "127.0.0.1" })}; ${peek}; ${end}`, NODE);
    expect(out).toBe("hello0\nended\n");
  });

  test("sees no process of the host, and no secret variable unless the plan names it", async () => {
    const { run } = await openWorld({}, { API_KEY: "a", GH_TOKEN: "b", PLAIN: "c" });
    const script = `echo $API_KEY$GH_TOKEN$PLAIN; grep -l 'vites[t]' /proc/*/cmdline`;
    expect((await run(script)).out).toBe("c\n");
    expect((await run(script, { variables: ["GH_TOKEN"] })).out).toBe("bc\n");
  });

  test("killing the process group ends a command, and the session goes on", async () => {
    const { start, run, root } = await openWorld();
    const name = basename(root);
    const { child, ended } = await start(`(exec -a ${name} sleep 600) & wait`);
    await expect.poll(() => processesNamed(name), PATIENT).toHaveLength(1);
    process.kill(-child.pid, "SIGKILL");
    await ended;
    await expect.poll(() => processesNamed(name), PATIENT).toEqual([]);
    expect(await run("exit 7")).toMatchObject({ code: 7, err: "" });
  });

  const users = process.getuid?.() === 0 ? ["", "65534"] : [""];
  test.each(users)("holds, and leaves no file or process after a SIGKILL (user id %j)", async (AS_USER) => {
    const { root, project, env, outside } = makeHome({
      "project/.env": "hush",
      "notes.txt": "hush",
      ".cache/pip/a": "",
    });
    if (AS_USER) outside(`chown -R ${AS_USER}:${AS_USER} '${root}'`);
    const name = basename(root);
    const script = `cat .env ~/notes.txt; id -u; echo x > ~/.cache/pip/a && echo cached; setsid bash -c 'exec -a ${name} sleep 600' >/dev/null 2>&1 &`;
    const session = spawn(process.execPath, [join(import.meta.dirname, "session-process.ts"), project, script], {
      env: { ...env, AS_USER },
      stdio: ["pipe", "pipe", "inherit"],
    });
    onTestFinished(() => session.kill());
    const { stdout, tempDir } = JSON.parse((await once(session.stdout, "data"))[0]);
    expect(stdout).toBe(`${AS_USER || process.getuid()}\ncached\n`);
    await expect.poll(() => processesNamed(name), PATIENT).toHaveLength(1);
    session.kill("SIGKILL");
    await expect.poll(() => existsSync(dirname(tempDir)), PATIENT).toBe(false);
    expect([processesNamed(name), readdirSync(project)]).toEqual([[], [".env"]]);
  });

  test("works with a bubblewrap that has no overlays", async () => {
    const world = makeHome({
      "bin/bwrap": `#!/bin/sh\ncase "$*" in *--overlay*) exit 1;; esac\nPATH='${process.env.PATH}' exec bwrap "$@"`,
      ".cargo/registry/a": "crate\n",
      ".cache/pip/a": "",
    });
    world.env.PATH = `${world.home}/bin:${world.env.PATH}`;
    const { run, sandbox } = await openIn(world);
    expect(sandbox.limits).toEqual([expect.stringContaining("overlays")]);
    expect(await run("cat ~/.cargo/registry/a && touch ~/.cache/pip/b")).toMatchObject({ out: "crate\n", code: 0 });
  });

  test("does not build its walls with a program from the project", async () => {
    const world = makeHome({ "project/bin/bwrap": "#!/bin/sh\nexit 1" });
    world.env.PATH = `${world.project}/bin:${world.env.PATH}`;
    expect((await (await openIn(world)).run("echo ran")).out).toBe("ran\n");
  });

  test("refuses a relative path, and any command once it is closed", async () => {
    const { sandbox, run } = await openWorld();
    await expect(sandbox.confine({ paths: [read("a")] }, { argv: ["true"], cwd: "/" })).rejects.toThrow("`a` is not");
    await sandbox.close();
    await expect(run("true")).rejects.toThrow("closed");
  });
});

describe.skipIf(process.platform !== "linux")("no sandbox", () => {
  test("when the back end does not confine", async () => {
    const confine = async (_, { argv: [file, ...args], env }) => ({ file, args, env, finish: () => [] });
    const backend = { name: "none", start: async () => ({ limits: [], confine, stop: async () => {} }) };
    expect((await openSandbox({ ...makeHome(), backend })).problem).toEqual({
      code: "leaks",
      message:
        "a trial command read a hidden file, read a hidden file through a new link, read a file outside, connected to this machine, wrote a file outside",
    });
  });

  test("when bubblewrap is missing or fails", async () => {
    const world = makeHome({ "bin/bwrap": "#!/bin/sh\necho broken >&2; exit 1" });
    const open = async (PATH) => (await openSandbox({ ...world, env: { PATH } })).problem;
    expect(await open("/nowhere")).toMatchObject({ code: "not-installed", message: "bubblewrap is not installed" });
    expect(await open(`${world.home}/bin:${process.env.PATH}`)).toEqual({
      code: "failed",
      message: "bubblewrap did not start: broken",
    });
  });

  test("when the project is the home folder", async () => {
    const world = makeHome();
    expect((await openSandbox({ ...world, project: world.home })).problem.code).toBe("project");
  });
});
