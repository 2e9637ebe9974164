import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

/** This package. Pi loads its build, so build it first. */
export const ADAPTER: string = dirname(import.meta.dirname);
export const PI_CLI: string = join(ADAPTER, "node_modules/@earendil-works/pi-coding-agent/dist/bundle/cli.js");

export const GLOBAL_CONFIG = "home/.pi/agent/extensions/pi-permission-system/config.json";
export const PROJECT_CONFIG = "project/.pi/extensions/pi-permission-system/config.json";

/** A scratch folder with `home/` and `project/` in it. Names are relative to `root`. */
export interface World {
  root: string;
  home: string;
  agentDir: string;
  cwd: string;
  env: Record<string, string | undefined>;
  path(name: string): string;
  /** Writes text as it is, and anything else as JSON. */
  put(name: string, body: unknown): void;
  read(name: string): string;
  has(name: string): boolean;
  remove(): void;
}

export function makeWorld(files: Record<string, unknown> = {}): World {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "gatehouse-")));
  const path = (name: string) => join(root, name);
  const [home, agentDir, cwd] = [path("home"), path("home/.pi/agent"), path("project")];
  for (const folder of [agentDir, cwd]) mkdirSync(folder, { recursive: true });

  const world: World = {
    root,
    home,
    agentDir,
    cwd,
    env: {
      PATH: process.env.PATH,
      HOME: home,
      USERPROFILE: home,
      PI_CODING_AGENT_DIR: agentDir,
      PI_OFFLINE: "1",
      PI_SKIP_VERSION_CHECK: "1",
    },
    path,
    put(name, body) {
      mkdirSync(dirname(path(name)), { recursive: true });
      writeFileSync(path(name), typeof body === "string" ? body : JSON.stringify(body, null, 2));
    },
    read: (name) => readFileSync(path(name), "utf8"),
    has: (name) => existsSync(path(name)),
    remove: () => rmSync(root, { recursive: true, force: true }),
  };
  for (const [name, body] of Object.entries(files)) world.put(name, body);
  return world;
}

/** Points the world's Pi at a scripted model, with Gatehouse installed unless `settings.packages` says otherwise. */
export function setUpPi(world: World, port: number, settings: Record<string, unknown> = {}): void {
  const baseUrl = `http://127.0.0.1:${port}/v1`;
  world.put("home/.pi/agent/models.json", {
    providers: { scripted: { baseUrl, api: "openai-completions", apiKey: "unused", models: [{ id: "script" }] } },
  });
  world.put("home/.pi/agent/settings.json", {
    defaultProvider: "scripted",
    defaultModel: "script",
    enableAnalytics: false,
    cacheWarming: "off",
    retry: { enabled: false },
    compaction: { enabled: false },
    packages: [ADAPTER],
    ...settings,
  });
}
