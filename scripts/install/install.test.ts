import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { answers, bash, drivePi, makeWorld } from "../../packages/pi-adapter/test/drive-pi.ts";
import { PI_CLI } from "../../packages/pi-adapter/test/world.ts";
import { LEAVES } from "../layers.ts";
import {
  CHECKOUT,
  commitAll,
  makeWorkbench,
  PNPM,
  run,
  type Server,
  serve,
  snapshot,
  startRegistry,
} from "./workbench.ts";

const PACKAGES = readdirSync(join(CHECKOUT, "packages"));
const NPM_INSTALL = ["npm", "install", "--no-audit", "--no-fund"];

const bench = makeWorkbench();
const tool = (name) => join(CHECKOUT, "node_modules/.bin", name);
const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));
const versions = () =>
  Object.fromEntries(PACKAGES.map((name) => [name, readJson(clone, "packages", name, "package.json").version]));
const tarball = (name) => join(bench.folder("tarballs"), `${name}.tgz`);
let clone: string;
let registry: Server;
let registryEnv: Record<string, string>;

beforeAll(async () => {
  clone = await snapshot(bench.folder("git/team/gatehouse"));
  registry = await startRegistry(bench);
  registryEnv = { "npm_config_@gatehouse:registry": `http://127.0.0.1:${registry.port}/` };
});

afterAll(() => {
  registry?.stop();
  bench.remove();
});

/** Runs `pi install`, then has the model ask for two commands: the user allows the first and dismisses the second. */
async function installAndRun(source, env = {}) {
  const world = makeWorld();
  onTestFinished(() => world.remove());
  await run([process.execPath, PI_CLI, "install", source], world.cwd, { PI_CODING_AGENT_DIR: world.agentDir, ...env });
  const { packages } = readJson(world.agentDir, "settings.json");
  const steps = [bash("touch allowed"), bash("touch refused")];
  const result = await drivePi(world, { settings: { packages }, steps, onDialog: answers(/once/) });
  return { ...result, made: readdirSync(world.cwd) };
}

async function expectGuarded(source, env) {
  const { dialogs, made } = await installAndRun(source, env);
  expect(dialogs.map(({ title }) => title)).toEqual([
    expect.stringContaining("touch allowed"),
    expect.stringContaining("touch refused"),
  ]);
  expect(made).toEqual(["allowed"]);
}

/** Runs each `js` block of a README, and compares what it prints with its `// =>` comments. */
async function expectExamplesRun(name, folder) {
  const readme = readFileSync(join(folder, "node_modules/@gatehouse", name, "README.md"), "utf8");
  const examples = Array.from(readme.matchAll(/^```js\n(.*?)^```/gms), ([, code]) => code);
  expect(examples).not.toEqual([]);
  const squeezed = (text) => text.replace(/\s+/g, "").replaceAll("'", '"');
  for (const code of examples) {
    writeFileSync(join(folder, "example.mjs"), code);
    const promised = Array.from(code.matchAll(/\/\/ => ?(.*)/g), ([, text]) => text).join("");
    expect(squeezed(await run(["node", "example.mjs"], folder))).toBe(squeezed(promised));
  }
}

describe("a checkout", () => {
  test("blocks every call until it is built, and says how to build", async () => {
    const { calls, made } = await installAndRun(clone);
    expect(calls.map(({ text }) => text)).toEqual(Array(2).fill(expect.stringContaining("npx -y pnpm@12.30.1 build")));
    expect(made).toEqual([]);
  });

  test("installs from a git URL", async () => {
    const base = bench.folder("git");
    const daemon = await serve(
      (port) => ["git", "daemon", "--export-all", `--base-path=${base}`, "--listen=127.0.0.1", `--port=${port}`],
      base,
    );
    onTestFinished(() => daemon.stop());
    await expectGuarded(`git:git://127.0.0.1:${daemon.port}/team/gatehouse`);
  });

  test("runs the demo with no other step", async () => {
    expect(await run([...PNPM, "demo"], clone)).toMatch(/denied/i);
    expect(await run(["git", "status", "--porcelain"], clone)).toBe("");
  });

  test("installs as a local folder once it is built", () => expectGuarded(clone));
});

describe.each(PACKAGES)("the tarball of %s", (name) => {
  beforeAll(() => run([...PNPM, "pack", "--out", tarball(name)], join(clone, "packages", name)));

  test("passes publint and attw, and holds a licence but no tests", async () => {
    const env = { PATH: process.env.PATH };
    await run([tool("publint"), "run", "--strict", tarball(name)], clone, env);
    await run([tool("attw"), "--profile", "esm-only", tarball(name)], clone, env);
    const files = (await run(["tar", "tzf", tarball(name)], clone)).split("\n");
    expect(files).toEqual(expect.arrayContaining(["package/README.md", "package/LICENSE"]));
    expect(files.filter((file) => /\.test\.|\/(test|fixtures|demo)\//.test(file))).toEqual([]);
  });

  test.runIf(LEAVES.includes(name))("installs alone with npm, and works with its types", async () => {
    const folder = bench.folder(`only-${name}`, {
      "package.json": '{ "type": "module" }',
      "use.ts": `import * as library from "@gatehouse/${name}";\n// @ts-expect-error\nlibrary.noSuchExport;\n`,
    });
    await run([...NPM_INSTALL, tarball(name)], folder);

    const modules = join(folder, "node_modules");
    const sizes = readdirSync(modules, { recursive: true }).map((file) => statSync(join(modules, file)).size);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(8_000_000);
    expect(readdirSync(join(modules, "@gatehouse"))).toEqual([name]);
    expect(Object.values(readJson(folder, "package-lock.json").packages).filter((it) => it.hasInstallScript)).toEqual(
      [],
    );

    await run([tool("tsc"), "--noEmit", "--strict", "--module", "nodenext", "use.ts"], folder, {
      PATH: process.env.PATH,
    });
    await expectExamplesRun(name, folder);
  });
});

describe("a contributor", () => {
  const published = async (name) =>
    (await run(["npm", "view", `@gatehouse/${name}`, "version"], bench.folder("viewer"), registryEnv)).trim();

  async function release(message) {
    await commitAll(clone, message);
    await run([...PNPM, "release"], clone);
  }

  test("publishes every package", async () => {
    const host = `//127.0.0.1:${registry.port}/`;
    writeFileSync(join(clone, ".npmrc"), `@gatehouse:registry=http:${host}\n${host}:_authToken=unused\n`);
    await run(["git", "config", "user.name", "test"], clone);
    await run(["git", "config", "user.email", "test@example.com"], clone);
    if (readdirSync(join(clone, ".changeset")).some((file) => file.endsWith(".md")))
      await run([...PNPM, "version-packages"], clone);
    await release("Point at the test registry");
    for (const [name, version] of Object.entries(versions())) expect(await published(name)).toBe(version);
  });

  test("releases a change to one package, which bumps only what depends on it", async () => {
    const before = versions();
    writeFileSync(join(clone, ".changeset/probe.md"), '---\n"@gatehouse/policy-loader": major\n---\n\nA change.\n');
    await commitAll(clone, "Add a changeset");
    await run([...PNPM, "version-packages"], clone);
    await release("Version packages");

    const after = versions();
    expect(PACKAGES.filter((name) => after[name] !== before[name])).toEqual([
      "cli",
      "pi-adapter",
      "policy-loader",
      "runtime",
    ]);
    for (const [name, version] of Object.entries(after)) expect(await published(name)).toBe(version);
  });
});

describe("the published packages", () => {
  test("guard Pi after `pi install npm:@gatehouse/pi-adapter`", () =>
    expectGuarded("npm:@gatehouse/pi-adapter", registryEnv));

  /** Installs one package with nothing beside it, so that a dependency which it does not declare is missed. */
  async function installAlone(name) {
    const folder = bench.folder(`only-${name}`, { "package.json": "{}" });
    await run([...NPM_INSTALL, "--legacy-peer-deps", `@gatehouse/${name}`], folder, registryEnv);
    return folder;
  }

  test("give the gatehouse command", async () => {
    const env = { PI_CODING_AGENT_DIR: bench.folder("agent") };
    const check = ["node_modules/.bin/gatehouse", "check", "git status"];
    expect(await run(check, await installAlone("cli"), env)).toMatch(/allow/);
  });

  test("give a hook that finds its parser, and guards its own code", async () => {
    const folder = await installAlone("cli");
    const env = { HOME: bench.folder("hooked"), PI_CODING_AGENT_DIR: bench.folder("agent") };
    await run(["node_modules/.bin/gatehouse", "install", "claude"], folder, env);
    const [{ command }] = readJson(env.HOME, ".claude/settings.json").hooks.PreToolUse[0].hooks;
    const tool_input = { command: "if true; then echo > node_modules/web-tree-sitter/package.json; fi" };
    const event = { hook_event_name: "PreToolUse", session_id: "s", cwd: folder, tool_name: "Bash", tool_input };
    writeFileSync(join(folder, "event.json"), JSON.stringify(event));
    expect(await run(["sh", "-c", `(${command}) < event.json`], folder, env)).toMatch(/"ask".*controls the agent/);
  });

  test.each(PACKAGES.filter((name) => name !== "cli" && !LEAVES.includes(name)))(
    "let %s be installed alone, and the examples of its README run",
    async (name) => expectExamplesRun(name, await installAlone(name)),
  );
});
