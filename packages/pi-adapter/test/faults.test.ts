import {
  chmodSync,
  cpSync,
  existsSync,
  globSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  rmSync,
  symlinkSync,
} from "node:fs";
import { dirname, join, relative } from "node:path";
import { gatehouseFiles } from "@gatehouse/policy-loader";
import { describe, expect, it } from "vitest";
import { ADAPTER, answers, bash, drivePi, GLOBAL_CONFIG, read, type World, write } from "./drive-pi.ts";
import { ONCE, outcomes, scratch } from "./scratch.ts";

const ALLOW_BUT_RM = { "*": "allow", bash: { "*": "allow", "rm *": "deny" } };
const ALWAYS = /always.*project/i;

/** Copies the built packages into the world, with links to their libraries. Returns the adapter's copy. */
function copyBuild(world: World): string {
  const packages = dirname(ADAPTER);
  for (const name of readdirSync(packages)) {
    const [from, to] = [join(packages, name), world.path(`packages/${name}`)];
    for (const part of globSync(["package.json", "gatehouse.ts", "dist"], { cwd: from })) {
      cpSync(join(from, part), join(to, part), { recursive: true });
    }
    for (const link of globSync(["node_modules/[a-z]*", "node_modules/@*/*"], { cwd: from })) {
      const target = realpathSync(join(from, link));
      mkdirSync(dirname(join(to, link)), { recursive: true });
      symlinkSync(
        dirname(target) === packages ? world.path(`packages/${relative(packages, target)}`) : target,
        join(to, link),
      );
    }
  }
  return world.path("packages/pi-adapter");
}

describe("a damaged install", () => {
  it.each([
    ["is not built", (world: World) => rmSync(world.path("packages/pi-adapter/dist"), { recursive: true })],
    ["lacks a package's build", (world: World) => rmSync(world.path("packages/gates/dist"), { recursive: true })],
    ["is cut short", (world: World) => world.put("packages/pi-adapter/dist/extension.js", "export function activate(")],
  ])("blocks every call and says how to build when it %s", async (_name, damage) => {
    const world = scratch({ "*": "allow" });
    const settings = { packages: [copyBuild(world)] };
    damage(world);
    const run = await drivePi(world, { settings, steps: [write("a"), "/reload", bash("touch a")] });
    expect(outcomes(run)).toEqual(["blocked", "blocked"]);
    expect(run.calls[0]?.text).toContain("pnpm@12.30.1 build");
    expect(run.notices[0]).toContain("pnpm@12.30.1 build");
    expect(world.has("project/a")).toBe(false);
  });

  it("runs no command when the grammar file is missing, and still judges files", async () => {
    const world = scratch(ALLOW_BUT_RM);
    const settings = { packages: [copyBuild(world)] };
    const grammars = globSync(world.path("packages/bash-ast/dist/*bash*.wasm"));
    expect(grammars).toHaveLength(1);
    for (const grammar of grammars) rmSync(grammar);
    const run = await drivePi(world, { settings, args: ["--auto-approve"], steps: [write("a"), bash("rm a")] });
    expect(run.calls.map(({ blocked }) => blocked)).toEqual([false, true]);
    expect(run.calls[1]?.text).toContain(".wasm");
    expect(world.has("project/a")).toBe(true);
  });
});

describe("a config that breaks mid-session", () => {
  const replaceWith = (make: (file: string) => void) => (world: World) => {
    rmSync(world.path(GLOBAL_CONFIG));
    make(world.path(GLOBAL_CONFIG));
  };
  const faults: [string, (world: World) => void][] = [
    ["half-written", (world) => world.put(GLOBAL_CONFIG, world.read(GLOBAL_CONFIG).slice(0, 45))],
    ["a folder", replaceWith((file) => mkdirSync(file))],
    ["a link to itself", replaceWith((file) => symlinkSync(file, file))],
  ];
  // Root can read any file.
  if (process.getuid?.() !== 0) faults.push(["unreadable", (world) => chmodSync(world.path(GLOBAL_CONFIG), 0)]);

  it.each(faults)("allows nothing by itself while it is %s, and is reported once", async (_name, damage) => {
    const world = scratch(ALLOW_BUT_RM, { "project/kept": "" });
    const mend = () => {
      rmSync(world.path(GLOBAL_CONFIG), { recursive: true });
      world.put(GLOBAL_CONFIG, { permission: ALLOW_BUT_RM });
    };
    const run = await drivePi(world, {
      args: ["--auto-approve"],
      steps: [read("kept"), () => damage(world), read("kept"), bash("rm kept"), mend, read("kept")],
    });
    expect(outcomes(run)).toEqual(["ran", "asked, blocked", "asked, blocked", "ran"]);
    expect(run.notices.filter((notice) => notice.includes("config.json"))).toHaveLength(1);
  });
});

describe("a fault on the disk", () => {
  it("lets nothing through when the working directory is deleted", async () => {
    const world = scratch({ "*": "allow", external_directory: "deny" }, { "home/notes": "mine" });
    const run = await drivePi(world, {
      steps: [bash("true"), () => rmSync(world.cwd, { recursive: true }), write("../home/notes"), bash("rm ~/notes")],
    });
    expect(outcomes(run)).toEqual(["ran", "blocked", "blocked"]);
    expect(world.read("home/notes")).toBe("mine");
  });

  it.skipIf(!existsSync("/dev/full"))("changes no verdict when the log's disk is full", async () => {
    const world = scratch({ ...ALLOW_BUT_RM, write: "ask" });
    const { reviewLog } = gatehouseFiles(world.agentDir, world.cwd);
    mkdirSync(dirname(reviewLog), { recursive: true });
    symlinkSync("/dev/full", reviewLog);
    const run = await drivePi(world, { steps: [write("a"), bash("rm a")], onDialog: answers(ONCE) });
    expect(outcomes(run)).toEqual(["asked, ran", "blocked"]);
    expect([world.has("project/a"), run.errors]).toEqual([true, []]);
  });

  it.each([
    ["damaged", '{"version": 1, "appro'],
    ["of a newer version", '{"version": 999}'],
  ])("keeps an approvals file that is %s, says so, and holds the approval for the session", async (_name, text) => {
    const world = scratch({ write: "ask" });
    const file = relative(world.root, gatehouseFiles(world.agentDir, world.cwd).approvals);
    world.put(file, text);
    const run = await drivePi(world, { steps: [write("src/a"), write("src/b")], onDialog: answers(ALWAYS) });
    expect(outcomes(run)).toEqual(["asked, ran", "ran"]);
    expect(run.notices.join("\n")).toContain("holds only for this session");
    expect(world.read(file)).toBe(text);
  });
});
