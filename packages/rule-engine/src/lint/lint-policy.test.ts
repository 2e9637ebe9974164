import { expect, test } from "vitest";
import { configured, PATHS, scope } from "../../test/queries.ts";
import { compilePolicy } from "../policy.ts";
import { lintPolicy } from "./lint-policy.ts";

const isFolder = (path: string) => ["secrets", "/home/u/.ssh"].includes(path);
const lint = (permission: object) =>
  lintPolicy(configured({ permission: { "*": "ask", ...permission } }), { isFolder, cwd: "/home/u/app" });

test.each<[object, string, string]>([
  [{ bash: { "rm *": "deny", "*": "allow" } }, "shadowed-rule", 'Put "*" first'],
  [{ bash: { "gh pr *": "deny", "gh *": "allow" } }, "shadowed-rule", 'Put "gh *" first'],
  [{ bash: { "<read-only>": "allow", "*": "ask" } }, "shadowed-rule", 'Put "*" first'],
  [{ path: { "./src/*.ts": "deny", "src/*": "allow" } }, "shadowed-rule", 'Put "src/*" first'],
  [{ git_push: "deny", "git_*": "allow" }, "shadowed-rule", 'Put "git_*" first'],
  [{ path: { "*.env": "deny" }, path_read: "allow" }, "shadowed-rule", 'Repeat it at the end of "path_read"'],
  [{ bash: { "a && b": "allow" } }, "never-matches", "one rule for each"],
  [{ bash: { "curl * | sh": "allow" } }, "never-matches", "one rule for each"],
  [{ bash: { "echo * > *": "deny" } }, "never-matches", "path_write"],
  [{ bash: { "git push *": "allow" } }, "allows-force", '"<destroys>"'],
  [{ bash: { "git push -u origin *": "allow" } }, "allows-force", '"<destroys>"'],
  [{ bash: { "git push origin feature/*": "allow" } }, "allows-force", '"<destroys>"'],
  [{ bash: { "git push origin *": "allow" } }, "allows-force", '"<destroys>"'],
  [{ bash: { "git *": "allow", "git push *": "deny" } }, "allows-force", '"<destroys>"'],
  [{ path: { "~/notes/*": "allow" } }, "idle-allow", '"external_directory"'],
  [{ path_read: { "/etc/hosts": "allow" } }, "idle-allow", '"external_directory_read"'],
  [{ bash: { "git  push": "deny" } }, "never-matches", 'Use "git push"'],
  [{ bash: { "git diff:*": "allow" } }, "never-matches", 'Use "git diff *"'],
  [{ bash: { "<readonly>": "allow" } }, "never-matches", '"<read-only>"?'],
  [{ path: { secrets: "deny" } }, "never-matches", 'Use "secrets/*"'],
  [{ path: { "~/.ssh": "deny" } }, "never-matches", 'Use "~/.ssh/*"'],
  [{ path: { "build/": "deny" } }, "never-matches", 'Use "build/*"'],
  [{ path: { "*.{pem,key}": "deny" } }, "never-matches", "each choice"],
  [{ external_directory: { "../lib/*": "allow" } }, "never-matches", "Write it from"],
  [{ bsah: "deny" }, "misspelt-surface", '"bash"?'],
  [{ Read: "allow" }, "misspelt-surface", '"read"?'],
  [{ externalDirectory: "ask" }, "misspelt-surface", '"external_directory"?'],
  [{ bash: { "python *": "allow" } }, "wide-allow", "Name what it may run"],
  [{ bash: { "bash -c *": "allow" } }, "wide-allow", "Name what it may run"],
  [{ bash: { "npx *": "allow" } }, "wide-allow", "Name what it may run"],
  [{ bash: { "git*": "allow" } }, "wide-allow", 'Use "git *"'],
  [{ bash: { "* --help": "allow" } }, "wide-allow", "program's name"],
  [{ external_directory: { "~/lib*": "allow" } }, "wide-allow", 'Use "~/lib/*"'],
  [{ read: "alow" }, "invalid-action", '"allow"?'],
])("%j: %s", (permission, code, fix) => {
  expect(lint(permission)).toMatchObject([{ code, fix: expect.stringContaining(fix) }]);
});

test.each<object>([
  { bash: { "*": "ask", "git *": "allow", "git push *": "deny", "<destroys>": "ask" } },
  { bash: { "git push *": "allow", "git push -f *": "ask", "git log *": "allow" } },
  { bash: { "git push *": { action: "allow", only: "ordinary" } } },
  { bash: { "git push *": "deny", "git *": { action: "allow", only: "read-only" } } },
  { bash: { "curl * | sh": "deny", "CI=1 make *": "allow" } },
  { path: { "~/notes/*": "allow", "~/app/src/*": "allow" }, external_directory_read: { "~/notes/*": "allow" } },
  { path: { "~/.aws/*": "deny", "~/.aws/config": "allow" } },
  { bash: { "git push *": "deny", "git push": "ask" } },
  { bash: { "<unresolved>": "deny", "*": "allow" } },
  { bash: { "python *": "ask", "python -m pytest *": "allow", "node build.js *": "allow", "npx tsc *": "allow" } },
  { bash: { 'grep "a|b" *': "allow", "npm run test:*": "allow", "make CC=gcc *": "allow" } },
  { bash: { "*": "allow", "psql *;*": "ask", "find * -exec * ;": "ask" } },
  { path: { "*": "allow", "*.env": "deny", "*.env.*": "deny", "*.env.example": "allow", ".env": "deny" } },
  { path: { secrets: "deny", "secrets/*": "deny" } },
  { path: { "*.env": "deny", "./*": "ask" } },
  { path: "ask", path_read: "allow" },
  { ls: { secrets: "deny" }, web_search: "allow", patch: "ask", lsp: "allow", task: "ask", todo: "allow", fd: "ask" },
  { external_directory: { "*": "ask", "~/lib/*": "allow", "/tmp/*": "allow", "*/node_modules/*": "allow" } },
])("nothing to say of %j", (permission) => {
  expect(lint(permission)).toEqual([]);
});

const locked = { action: "deny", locked: true };

test.each<[object, object, string[]]>([
  [{ bash: { "rm *": "deny" } }, { bash: { "rm -r dist": "allow" } }, ["lifts-deny"]],
  [{ bash: { "rm *": "deny" } }, { bash: "ask" }, ["lifts-deny"]],
  [{ bash: { "npm run --force *": "deny" } }, { bash: { "npm run build -f": "allow" } }, ["lifts-deny"]],
  [{ bash: { "npm run --force *": "deny" } }, { bash: { "npm run build *": "allow" } }, []],
  [{ path: { "*.env": "deny" } }, { path_read: { "conf/*": "allow" } }, ["lifts-deny"]],
  [{ bash: { "rm *": locked } }, { bash: { "rm *": "allow" } }, ["locked-deny"]],
  [{ bash: { "rm *": locked } }, { bash: "ask" }, []],
  [{ bash: { "rm *": "deny" } }, { bash: { "make *": "allow" } }, []],
  [{ bash: { "rm *": "deny" } }, { bash: { "*": "ask", "rm *": "deny" } }, []],
  [{ bash: { "rm *": "deny", "rm x": "allow" } }, { bash: { "rm x": "allow" } }, []],
  [{ path: { "*.env": "deny" } }, { edit: { "conf/*": "allow" } }, []],
  [{ path_write: { "*.env": "deny" } }, { path_read: { "conf/*": "allow" } }, []],
])("over the global %j, a project's %j gets %j", (global, project, codes) => {
  const scopes = [
    scope({ preset: "standard", permission: global }),
    scope({ permission: project }, { origin: "project" }),
  ];
  expect(lintPolicy(compilePolicy(scopes, PATHS)).map(({ code }) => code)).toEqual(codes);
});
