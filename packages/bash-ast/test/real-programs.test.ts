import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, posix } from "node:path";
import { expect, test } from "vitest";
import type { FileEffect, PathSet } from "../src/effects.ts";
import { EXAMPLES, type Example } from "./program-examples.ts";
import { effectsOf, FILES, isReadOnly, PROJECT } from "./program-facts.ts";

const PATH = "/usr/bin:/bin";
const succeeds = (script: string) => spawnSync("bash", ["-c", script], { env: { PATH } }).status === 0;

/** Families whose programs work on the files that they are given. Of any other, only read-only examples are run. */
const LOCAL = new Set(
  "archives compare copy data files formatters git interpreters listing search sed-awk shells text wrappers writers".split(
    " ",
  ),
);
/** These never end, want a terminal or a server, trace, or look at the machine's sockets. */
const ONLY_JUDGED = new Set(
  "yes watch less more script xvfb-run strace ltrace ss netstat lsof psql mysql mariadb mongosh redis-cli jshell irb R".split(
    " ",
  ),
);

function isHarmless({ family, program, command }: Example): boolean {
  const safe = effectsOf(command).every((effect) =>
    effect.kind === "run" ? !effect.risk && !effect.needs : effect.kind !== "unresolved" && !effect.removes,
  );
  return safe && !ONLY_JUDGED.has(program) && (LOCAL.has(family) || isReadOnly(command));
}

interface Traced {
  succeeded: boolean;
  reads: string[];
  writes: string[];
}

const OPENED = /^\d+ +(?:open|openat2?|creat)\((.*)\) += \d+<(.*)>$/;
const CHANGED = /^\d+ +(?:mkdir|mknod|rename|link|symlink|unlink|f?chmod|f?chown|truncate|utimens)\w*\((.*)\) += 0$/;

/** Runs a command among the examples' files, and says which of them it opened or changed. */
function trace({ family, command }: Example): Traced {
  const base = realpathSync(mkdtempSync(join(tmpdir(), "programs-")));
  const [cwd, log] = [base + PROJECT, join(base, "trace")];
  const env = { PATH, HOME: join(base, "elsewhere"), TMPDIR: base, GIT_CONFIG_NOSYSTEM: "1" };
  try {
    mkdirSync(env.HOME);
    for (const file of FILES.filter((path) => !path.includes("/.git/"))) {
      mkdirSync(dirname(base + file), { recursive: true });
      writeFileSync(base + file, "1\n");
    }
    const repository = "git init -q; git add .; git -c user.name=a -c user.email=a@example.com commit -qm a";
    if (family === "git") spawnSync("bash", ["-c", repository], { cwd, env });
    const traced = ["-f", "-qq", "-y", "-z", "-e", "trace=%file,fchmod,fchown", "-o", log, "bash", "-c", command];
    const { status } = spawnSync("strace", traced, { cwd, env, stdio: "ignore", timeout: 60_000 });
    const result: Traced = { succeeded: status === 0, reads: [], writes: [] };
    for (const line of readFileSync(log, "utf8").split("\n")) {
      const [, how = "", opened] = OPENED.exec(line) ?? [];
      const changed = CHANGED.exec(line)?.[1];
      if (opened && /O_WRONLY|O_RDWR|O_CREAT|^"[^"]*", 0\d+$/.test(how)) result.writes.push(opened);
      if (opened && /O_RDONLY|O_RDWR/.test(how) && !/O_DIRECTORY|O_PATH/.test(how)) result.reads.push(opened);
      const [, folder = cwd, name] = [...(changed ?? "").matchAll(/(?:<([^>]*)>, )?"([^"]*)"/g)].at(-1) ?? [];
      // A plain `mkdir` does not show the folder that it counts from, so it is taken for the project.
      if (name && !(line.includes(" mkdir(") && FILES.some((file) => file.startsWith(`${PROJECT}/${name}/`))))
        result.writes.push(posix.resolve(folder, name));
    }
    const inProject = (paths: string[]) =>
      paths
        .map((path) => path.slice(base.length))
        .filter((path) => path.startsWith("/home/me/") && !path.includes("/.git/"));
    const lasts = (path: string) => succeeds(`test -e '${base}${path}'`);
    // A temporary file that is gone again does not count.
    return {
      ...result,
      reads: inProject(result.reads).filter((path) => FILES.includes(path)),
      writes: inProject(result.writes).filter((path) => FILES.includes(path) || lasts(path)),
    };
  } finally {
    rmSync(base, { recursive: true });
  }
}

/** A path also stands for what is made below it, and for the names that start with it, as `split` makes them. */
function holds(paths: PathSet, path: string): boolean {
  if (paths.kind === "unknown") return true;
  if (paths.kind === "glob") return posix.matchesGlob(path, paths.pattern);
  if (paths.kind === "tree") return holds(paths.root, path);
  return path.startsWith(posix.resolve(paths.path).replace(/X+$/, ""));
}

const canTrace = succeeds("strace -o /dev/null true");
const installed = spawnSync(
  "bash",
  [
    "-c",
    'for name; do type -P "$name" >/dev/null && echo "$name"; done',
    "_",
    ...new Set(EXAMPLES.map(({ program }) => program)),
  ],
  { env: { PATH }, encoding: "utf8" },
).stdout.split("\n");

for (const example of EXAMPLES.filter(isHarmless))
  test.runIf(canTrace && installed.includes(example.program))(example.command, () => {
    const said = effectsOf(example.command).filter((effect): effect is FileEffect => "target" in effect);
    const { succeeded, reads, writes } = trace(example);
    const missed = (kind: string, paths: string[]) =>
      paths.filter(
        (path) =>
          !said.some((effect) => (effect.kind === kind || effect.kind === "write") && holds(effect.target, path)),
      );
    // git looks into working files to refresh its index, and shows nothing of them.
    expect({ reads: example.family === "git" ? [] : missed("read", reads), writes: missed("write", writes) }).toEqual({
      reads: [],
      writes: [],
    });

    const certain = said.filter(({ kind, guess, target }) => kind !== "list" && !guess && target.kind === "path");
    const untouched = certain.filter(({ target }) => ![...reads, ...writes].some((path) => holds(target, path)));
    if (succeeded && example.family !== "git") expect(untouched.map(({ target }) => target)).toEqual([]);
  });
