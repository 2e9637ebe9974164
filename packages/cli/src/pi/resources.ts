import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import type { JudgeContext } from "@gatehouse/gates";
import type { Machine } from "@gatehouse/runtime";
import { readSmallFile } from "@gatehouse/session-store";
import { ancestors, canonical } from "../machine.ts";

const PI_PACKAGE = join("@earendil-works", "pi-coding-agent");
const MAX_SKILL_DEPTH = 6;

/** Where the `pi` on the PATH is installed. Its docs may be read although they are outside the project. */
export function piPackageFolders(): string[] {
  if (process.env.PI_PACKAGE_DIR) return [process.env.PI_PACKAGE_DIR];
  const bin = (process.env.PATH ?? "").split(delimiter).find((folder) => folder && existsSync(join(folder, "pi")));
  if (bin === undefined) return [];
  const linked = ancestors(canonical(join(bin, "pi"))).find((folder) => folder.endsWith(PI_PACKAGE));
  // Where `pi` is a script and no link, the package is beside it.
  const beside = [join(bin, "node_modules", PI_PACKAGE), join(bin, "..", PI_PACKAGE)];
  return linked ? [linked] : beside.filter((folder) => existsSync(folder));
}

/** The skills in Pi's standard folders. Those that packages and settings add are known only to a running Pi. */
export function findSkills({ agentDir, home }: Machine, cwd: string, trusted: boolean): JudgeContext["skills"] {
  const above = ancestors(cwd);
  const repository = above.findIndex((folder) => existsSync(join(folder, ".git")));
  const inProject = repository < 0 ? above : above.slice(0, repository + 1);
  const roots = new Set([
    ...(trusted ? [join(cwd, ".pi"), ...inProject.map((folder) => join(folder, ".agents"))] : []),
    agentDir,
    join(home, ".agents"),
  ]);
  return [...roots].flatMap((root) => skillsBelow(join(root, "skills"), 0));
}

function skillsBelow(folder: string, depth: number): { name: string; file: string }[] {
  try {
    if (depth > MAX_SKILL_DEPTH || !statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
    const file = join(folder, "SKILL.md");
    if (existsSync(file)) return [{ name: skillName(file), file }];
    return readdirSync(folder)
      .filter((name) => !name.startsWith(".") && name !== "node_modules")
      .flatMap((name) => skillsBelow(join(folder, name), depth + 1));
  } catch {
    // Pi does not list a skill that it cannot read.
    return [];
  }
}

/** A file that cannot be read goes by its folder's name, so that a rule for the skill still holds. */
function skillName(file: string): string {
  const text = readSmallFile(file);
  const frontmatter = /^---\r?\n(.*?)\n---/s.exec(typeof text === "string" ? text : "")?.[1] ?? "";
  return /^name:[ \t]*["']?([^\s"']+)/m.exec(frontmatter)?.[1] ?? basename(dirname(file));
}
