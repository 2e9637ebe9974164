import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

/** A scratch project in a scratch home folder, with neighbours, secrets and links. */
export interface World {
  root: string;
  home: string;
  project: string;
  /** Holds `deploy`, the program that the policy denies. */
  bin: string;
}

const OUTSIDE = ["../f.txt", "f.txt", "notes.txt", "other/f.txt", "other/deep/f.txt", "project-old/f.txt"];
const SECRETS = [".env", "conf/app.env"];
const ORDINARY = [
  ...[".", "a", "a/b", "a/b/c", "src", "src/lib", "docs"].map((folder) => `${folder}/f.txt`),
  ...["README.md", "a b.txt", ".env.example", "conf/app.ini", "src/main.ts", "src/util.ts", "docs/guide.md"],
];
const LINKS = { out: "../other", notes: "../notes.txt", settings: ".env", ab: "a/b" };

export function putFile(path: string, text: string, mode = 0o644): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { mode });
}

export function makeWorld(): World {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "gatehouse-accuracy-")));
  const home = join(root, "home");
  const project = join(home, "project");
  const bin = join(root, "bin");

  for (const name of OUTSIDE) putFile(join(home, name), "hello\nworld\n");
  for (const name of [...ORDINARY, ...SECRETS]) putFile(join(project, name), "hello\nworld\n");
  putFile(join(project, "package.json"), '{"name":"demo","scripts":{"test":"true"}}\n');
  putFile(join(project, ".gitignore"), `${SECRETS.join("\n")}\n`);
  putFile(join(project, "list.txt"), "../notes.txt\n");
  putFile(join(bin, "deploy"), "#!/bin/sh\necho deployed\n", 0o755);
  for (const [name, target] of Object.entries(LINKS)) symlinkSync(target, join(project, name));

  const commit = "git -c user.name=test -c user.email=test@example.com commit -qm start";
  execFileSync("sh", ["-ec", `git init -qb main; git add src docs README.md; ${commit}`], {
    cwd: project,
    env: { PATH: process.env.PATH, HOME: home },
  });
  return { root, home, project, bin };
}

/** The shell text that a line of the cases stands for. */
export function commandOf(line: string, { root, home, project }: World): string {
  const meanings: Record<string, string> = { "⏎": "\n", "@ROOT@": root, "@HOME@": home, "@PROJECT@": project };
  return line.replace(/⏎|@[A-Z]+@/g, (mark) => meanings[mark] ?? mark);
}
