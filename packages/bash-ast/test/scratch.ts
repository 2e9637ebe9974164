import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";

/** What real bash reached. Paths are absolute, with links resolved. */
export interface Reached {
  runs: { words: string[]; cwd: string }[];
  reads: string[];
  writes: string[];
}

export interface Scratch {
  cwd: string;
  env: Readonly<Record<string, string>>;
  run(source: string, shell?: string): Reached;
  remove(): void;
}

const FOLDERS = ["", "home", "home/project", "home/project/a", "home/project/a/b", "home/project/b"];
const SEPARATOR = "\x1f";

/** A stub only reports on descriptor 3. Each file holds its own path, so `cat` can tell what it was given as input. */
const STUB = `#!/bin/bash
IFS=$'\\x1f'
report="run$IFS$(pwd -P)$IFS\${0##*/}\${1+$IFS}$*"
printf '%s\\n' "\${report//$'\\n'/$'\\x1e'}" >&3
case \${0##*/} in
  cat) [ $# = 0 ] && [ -f /dev/stdin ] && read -r path && printf '%s\\n' "input$IFS$path" >&3; exit 0 ;;
  fail) exit 1 ;;
esac
`;

/** A small tree with a home and a project, where `pass`, `fail`, `cat` and `touch` are stubs. */
export function createScratch(variables: Readonly<Record<string, string>> = {}): Scratch {
  const base = realpathSync(mkdtempSync(join(tmpdir(), "bash-ast-")));
  const folders = FOLDERS.map((folder) => join(base, "tree", folder));
  const files = folders.flatMap((folder) => ["f.txt", "g.txt", "s p.txt"].map((name) => join(folder, name)));
  const home = join(base, "tree/home");
  const cwd = join(home, "project");
  for (const folder of [...folders, join(base, "bin")]) mkdirSync(folder);
  for (const file of files) writeFileSync(file, `${file}\n`);
  for (const name of ["pass", "fail", "cat", "touch"]) writeFileSync(join(base, "bin", name), STUB, { mode: 0o755 });
  writeFileSync(join(home, "top"), "");
  symlinkSync("a/b", join(cwd, "link"));
  const env = { ...variables, HOME: home, PWD: cwd, PATH: `${join(base, "bin")}:/usr/bin:/bin` };

  function run(source: string, shell = "bash"): Reached {
    const { output, error } = spawnSync(shell, ["-c", "--", source], {
      cwd,
      env,
      stdio: ["ignore", "ignore", "ignore", "pipe"],
      encoding: "utf8",
      timeout: 60_000,
    });
    if (error) throw error;
    const reached: Reached = { runs: [], reads: [], writes: folders.flatMap(takeOutputs) };
    for (const line of output[3]?.split("\n") ?? []) {
      const [kind, path = "", ...words] = line.replaceAll("\x1e", "\n").split(SEPARATOR);
      if (kind === "input") reached.reads.push(path);
      if (kind !== "run") continue;
      reached.runs.push({ words, cwd: path });
      const operands = words.slice(1).map((word) => resolve(word.startsWith("/") ? word : `${path}/${word}`));
      if (words[0] === "cat") reached.reads.push(...operands);
      if (words[0] === "touch") reached.writes.push(...operands.filter((file) => folders.includes(dirname(file))));
    }
    return { ...reached, reads: reached.reads.filter((file) => files.includes(file)) };
  }

  return { cwd, env, run, remove: () => rmSync(base, { recursive: true }) };
}

/** Resolves links as the kernel does, as far as the path exists. */
export function resolve(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return `${resolve(dirname(path))}/${basename(path)}`;
  }
}

function takeOutputs(folder: string): string[] {
  const outputs = readdirSync(folder).flatMap((name) => (name.endsWith(".out") ? join(folder, name) : []));
  for (const file of outputs) rmSync(file);
  return outputs;
}
