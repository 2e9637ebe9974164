import { existsSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { bash, files, scratch } from "../test/scratch.ts";
import { type Disk, PathNormalizer, WALK_LIMIT, type WalkEntry, type WalkFilter } from "./index.ts";

const root = scratch({
  ...files(
    "p/.env",
    "p/.shown",
    "p/a.ts",
    "p/B.TS",
    "p/a.log",
    "p/keep.log",
    "p/top",
    "p/local",
    "p/#x",
    "p/.hid/h.ts",
  ),
  ...files("p/src/top", "p/src/b.ts", "p/src/b.log", "p/src/c.log", "p/src/build", "p/src/gen/g.ts", "p/src/secret"),
  ...files("p/build/o.js", "p/build/keep.log", "p/docs/a/b/x.tmp", "p/docs/x.md", "p/cache/k", "p/cache/j", "p/crlf"),
  ...files("p/nested/n.log", "p/nested/n.bak", "p/won.bak", "out/o.ts", "out/d/e.ts", "plain/a.log", "plain/b.bak"),
  "p/.gitignore":
    "#x\n*.log\n!keep.log\n/top  \nbuild/\ndocs/**/*.tmp\ncache/**\n!cache/k\n!.shown\ncrlf\r\nsrc/secret\n",
  "p/.ignore": "*.bak\n",
  "p/.rgignore": "!won.bak\n",
  "p/src/.gitignore": "!b.log\n/gen\n",
  "plain/.gitignore": "*.log\n",
  "plain/.ignore": "*.bak\n",
  "p/out": "-> ../out",
  "p/file.ts": "-> ../out/o.ts",
  "p/src/up": "-> ..",
  "out/d/back": "-> ..",
});
const cwd = `${root}/p`;
bash(
  "git init -q . && git add a.ts .env src/b.ts docs/x.md && echo local > .git/info/exclude && git init -q nested",
  cwd,
);

function walk(filter: WalkFilter, from = "."): WalkEntry[] {
  const paths = new PathNormalizer({ cwd, home: root });
  const entries: WalkEntry[] = [];
  expect(paths.walk(paths.resolve(`${cwd}/${from}`), filter, (entry) => void entries.push(entry))).toBe(true);
  return entries;
}

function agrees(command: string, filter: WalkFilter, from?: string): void {
  const real = bash(command, cwd).map((name) => new PathNormalizer({ cwd, home: root }).toolPath(name));
  expect(real).not.toEqual([]);
  expect(
    walk(filter, from)
      .map(({ spelled }) => spelled)
      .sort(),
  ).toEqual(real.sort());
}

const only = "files";

it.each<[string, WalkFilter, string?]>([
  ["find . -mindepth 1", {}],
  ["find . -type f", { only }],
  ["find . -mindepth 1 -type d", { only: "folders" }],
  ["find . -mindepth 1 -maxdepth 2", { maxDepth: 2 }],
  ["find . -name '*.ts' -o -name 'b*d'", { include: ["*.ts", "b*d"] }],
  ["find . -iname 'b.t[s]'", { include: ["b.t[s]"], ignoreCase: true }],
  ["find -L . -type f", { only, links: "follow" }],
  ["find . -xtype f", { only, links: "open" }],
  ["find out/ -mindepth 1", {}, "out"],
  ["find . -type f ! -path '*/src/b.*'", { only, exclude: ["src/b.*"] }],
  ["find . -path '*/docs/a' -prune -o -type f -print", { only, excludeFolders: ["docs/a"] }],
  ["grep -rl text . --include='*env'", { only, include: ["*env"] }],
  [
    "grep -rl '' . --exclude='*.log' --exclude=src --exclude-dir=.git/ --exclude-dir='b*'",
    { only, exclude: ["*.log", "src"], excludeFolders: [".git/", "b*"] },
  ],
  ["grep -Rl text . --include='*.ts'", { only, links: "follow", include: ["*.ts"] }],
  ["git ls-files", { only, trackedOnly: true }],
  ["git ls-files src", { only, trackedOnly: true }, "src"],
])("reaches what `%s` does", agrees);

describe.skipIf(bash("command -v rg", cwd).length === 0)("ripgrep", () => {
  const rg: WalkFilter = { only, skipHidden: true, ignoreFiles: [".gitignore", ".ignore", ".rgignore"] };
  const globs = (...list: string[]): WalkFilter => ({ ...rg, overrides: { base: cwd, globs: list } });
  it.each<[string, WalkFilter, string?]>([
    ["rg --files", rg],
    ["rg --files --hidden", { ...rg, skipHidden: false }],
    ["rg --files --no-ignore", { only, skipHidden: true }],
    ["rg --files --no-ignore-vcs", { ...rg, ignoreFiles: [".ignore", ".rgignore"] }],
    ["rg --files -L", { ...rg, links: "follow" }],
    // Versions of ripgrep differ on a parent's line that names a path, so the walk takes that file to be read.
    ["{ rg --files src; echo src/secret; } | sort -u", rg, "src"],
    ["rg --files build", rg, "build"],
    ["rg --files nested", rg, "nested"],
    ["rg --files ../plain", rg, "../plain"],
    ["rg --files -g '*.log'", globs("*.log")],
    ["rg --files -g '*env'", globs("*env")],
    ["rg --files -g '*'", globs("*")],
    ["rg --files -g '!src'", globs("!src")],
    ["rg --files -g '!src/'", globs("!src/")],
    ["rg --files -g '!**/src/**'", globs("!**/src/**")],
    ["rg --files -g '*.{ts,md}' -g '!b.*'", globs("*.{ts,md}", "!b.*")],
    ["rg --files -g '!b.*' -g '*.ts'", globs("!b.*", "*.ts")],
    ["rg --files -g 'src/**'", globs("src/**")],
    ["rg --files -g '/top'", globs("/top")],
    ["rg --files -g 'src/*.log' src", globs("src/*.log"), "src"],
    ["rg --files -g '*.ts' ../out", globs("*.ts"), "../out"],
    ["rg --files -g '**/d/*.ts' ../out", globs("**/d/*.ts"), "../out"],
  ])("reaches what `%s` does", agrees);
});

it.each([
  ["skip", `${cwd}/out`, "link"],
  ["open", `${root}/out`, "folder"],
] as const)("with links: %s, a link to a folder is %s, a %s", (links, resolved, kind) => {
  expect(walk({ links }).filter(({ spelled }) => spelled.startsWith(`${cwd}/out`))).toEqual([
    { spelled: `${cwd}/out`, resolved, kind },
  ]);
});

it.each(["a.ts", "nothing"])("finds nothing below %s", (from) => {
  expect(walk({}, from)).toEqual([]);
});

it("stops when told to", () => {
  const paths = new PathNormalizer({ cwd, home: root });
  let visits = 0;
  expect(paths.walk(paths.cwd, {}, () => (++visits === 2 ? "stop" : undefined))).toBe(true);
  expect(visits).toBe(2);
});

it("does not run a repository's file monitor", () => {
  bash("git config core.fsmonitor 'touch ../monitored; false'", cwd);
  walk({ trackedOnly: true });
  expect(existsSync(`${root}/monitored`)).toBe(false);
  bash("git ls-files; git config --unset core.fsmonitor", cwd);
  expect(existsSync(`${root}/monitored`)).toBe(true);
});

describe("the limit", () => {
  const folderOf = (count: number, nested: boolean): PathNormalizer => {
    const entries = Array.from({ length: count }, (_, n) => ({
      name: `n${n}`,
      isDirectory: () => nested,
      isSymbolicLink: () => false,
    }));
    const nothing = () => undefined;
    const disk: Disk = {
      entryKind: () => "folder",
      realPath: (path) => path,
      list: () => entries,
      readLink: nothing,
      readText: nothing,
    };
    return new PathNormalizer({ cwd: "/p", home: "/h", flavor: "posix", disk });
  };

  it("is shared by all walks and globs of one normalizer", () => {
    const paths = folderOf(WALK_LIMIT * 0.65, false);
    expect(paths.walk(paths.cwd, {}, () => {})).toBe(true);
    // A second look at a folder counts a third.
    expect(paths.glob("/p/*n7")).toEqual(["/p/n7"]);
    expect(paths.walk(paths.cwd, {}, () => {})).toBe(false);
    expect(paths.glob("/p/*n7")).toBeUndefined();
  });

  it("ends a tree that has no end", () => {
    const paths = folderOf(10, true);
    expect(paths.walk(paths.cwd, {}, () => {})).toBe(false);
    expect(folderOf(10, true).glob("/p/**/x", { globstar: true })).toBeUndefined();
  });
});
