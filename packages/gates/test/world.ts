import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createGatekeeper } from "@gatehouse/gates";
import { compilePolicy, parseScope } from "@gatehouse/rule-engine";
import { afterAll } from "vitest";

const IN_PROJECT = [
  "README.md",
  "index.html",
  "yarn.lock",
  ".env",
  ".env.example",
  "conf/app.env",
  "conf/app.ini",
  "src/main.ts",
  "src/lib/util.ts",
  "docs/guide.md",
  ".pi/settings.json",
  "skills/review/SKILL.md",
  "skills/review/steps.md",
  "template/.pi/settings.json",
];
const IN_HOME = [
  "notes.txt",
  "other/f.txt",
  "other/keys/id",
  "app-old/f.txt",
  ".ssh/id_ed25519",
  ".pi/agent/auth.json",
];
const LINKS = { out: "../other", notes: "../notes.txt", settings: ".env", "docs/away": "../../other" };

/** A project at `~/app` with secrets, links and neighbours. Nothing runs in it: calls are only judged. */
export function makeWorld() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "gates-")));
  const home = join(root, "home");
  const cwd = join(home, "app");
  const put = (path, text = "hello\n") => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  };
  for (const name of IN_PROJECT) put(join(cwd, name));
  for (const name of IN_HOME) put(join(home, name));
  put(join(cwd, ".gitignore"), ".env\nconf/app.env\n");
  put(join(root, "tmp/pi-bash-0123456789abcdef.log"));
  for (const [name, target] of Object.entries(LINKS)) symlinkSync(target, join(cwd, name));
  execFileSync("git", ["init", "-q"], { cwd, env: { PATH: process.env.PATH, HOME: home } });
  afterAll(() => rmSync(root, { recursive: true, force: true }));

  const places = { cwd, home, agentDir: join(home, ".pi/agent"), tempDir: join(root, "tmp") };
  const env = { HOME: home, PATH: "/usr/bin:/bin", VAULT: join(home, "s3cr3t-place") };
  return { root, ...places, put, ...judgeIn({ ...places, env }) };
}

/** A text stands for a bash command, and `[tool, path or input]` for any other call. */
export function callOf(call) {
  if (typeof call === "string") return { tool: "bash", input: { command: call } };
  const [tool, input = {}] = call;
  return { tool, input: typeof input === "string" ? { path: input } : input };
}

export function judgeIn(options) {
  const gatekeeper = createGatekeeper(options);
  const { home, tempDir, flavor = "posix" } = options;
  const policyOf = (config) =>
    compilePolicy(config ? [parseScope(config, { origin: "global" })] : [], { home, tempDir, flavor });
  const judge = (config, call, context = {}) =>
    gatekeeper.judge(callOf(call), { policy: policyOf(config), ...context });

  /** The action for each of `later`, once all that `first` asked about is approved. */
  async function afterApproving(config, first, later) {
    const { action, findings } = await judge(config, first);
    if (action !== "ask") throw new Error(`${first} was not asked about: ${action}`);
    const approvals = findings.flatMap(({ ask }) => (ask ? [ask.proposal] : []));
    return Promise.all(later.map(async (call) => (await judge(config, call, { approvals })).action));
  }
  return { gatekeeper, policyOf, judge, afterApproving };
}
