import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";

/** Paths to a file's text, or to `-> target` for a link. A path that ends in a slash is a folder. */
export type Layout = Record<string, string>;

/** Builds a layout on the real disk, and removes it after the file's tests. */
export function scratch(layout: Layout): string {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "paths-")));
  afterAll(() => rmSync(root, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(layout)) {
    const path = join(root, name);
    mkdirSync(name.endsWith("/") ? path : dirname(path), { recursive: true });
    if (content.startsWith("-> ")) symlinkSync(content.slice(3).replace("ROOT", root), path);
    else if (!name.endsWith("/")) writeFileSync(path, content);
  }
  return root;
}

export function files(...names: string[]): Layout {
  return Object.fromEntries(names.map((name) => [name, "text\n"]));
}

/** The lines that a script prints, sorted. */
export function bash(script: string, cwd: string): string[] {
  const env = { PATH: process.env.PATH, HOME: cwd, LC_ALL: "C.UTF-8" };
  const { stdout } = spawnSync("bash", ["-c", script], {
    cwd,
    env,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "ignore"],
  });
  return stdout.split("\n").filter(Boolean).sort();
}
