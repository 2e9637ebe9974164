import { describe, expect, it } from "vitest";
import { command, file, folder, name, posix, windows } from "../test/subjects.ts";
import {
  type ApprovalPaths,
  covers,
  describeGrant,
  grantPattern,
  isApproval,
  parseGrant,
  proposeGrant,
  type Subject,
} from "./index.ts";

const rule = { surface: "path", pattern: "*" };
const inHome = { ...posix, cwd: "/home/me" };
const linked = { ...posix, cwd: "/alias/app", home: "/alias" };

it.each<[string, string, Subject, ApprovalPaths?]>([
  ["src/*", "write files in src/", file("/home/me/app/src/a.ts", "write")],
  ["src/*", "read files in src/", file("/home/me/app/src/a.ts"), linked],
  ["/home/me/app/*", "read files in the working folder", file("/home/me/app/index.html")],
  ["~/other/*", "list files in ~/other/", folder("/home/me/other", "list")],
  ["~/app/~/*", "read files in ~/app/~/", file("/home/me/app/~/a")],
  ["a*/*", "read files in a*/", file("/home/me/app/a*/b")],
  ["/etc/*", "read files in /etc/", file("/etc/hosts")],
  [".env", "read only .env", { ...file("/home/me/app/.env"), alone: true }],
  ["~", "list only ~", folder("/home/me", "list")],
  ["~/notes.txt", "read only ~/notes.txt", file("/home/me/notes.txt")],
  ["~/notes.txt", "read only ~/notes.txt", file("/home/me/notes.txt"), linked],
  ["notes.txt", "read only notes.txt", file("/home/me/notes.txt"), inHome],
  ["/home", "read only /home", folder("/home")],
  ["/swap", "read only /swap", file("/swap")],
  ["src\\*", "read files in src\\", file("c:\\users\\me\\app\\src\\a.ts"), windows],
  ["C:\\Users\\Me\\App\\*", "read files in the working folder", file("C:\\Users\\Me\\App\\a"), windows],
  ["~\\a", "read only ~\\a", file("C:\\USERS\\ME\\a"), windows],
  ["D:\\a", "read only D:\\a", file("D:\\a"), windows],
  ["D:\\*", "read files in the working folder", file("D:\\a"), { ...windows, cwd: "D:\\" }],
  [
    "git checkout *",
    "run `git checkout` with any arguments, except destructive ones",
    command("git checkout main", "git checkout"),
  ],
  ["sed *", "run `sed` in ways that only read", command("sed -n 1p a", "sed", true)],
  [
    "python3 '*.py' *",
    "run `python3 '*.py'` with any arguments, except destructive ones",
    command("python3 *.py", "python3 *.py"),
  ],
  ["rm *", "this exact command", command("rm *")],
  ["deploy", "use `deploy`", name("deploy")],
])("proposes %s: %s", (pattern, words, subject, paths = posix) => {
  const grant = proposeGrant(subject, paths);
  expect([grantPattern(grant, paths), describeGrant(grant, paths)]).toEqual([pattern, words]);
  expect(isApproval({ rule, grant }) && covers({ rule, grant }, rule, subject, paths)).toBe(true);
  expect(parseGrant(pattern, subject, paths)).toEqual({ grant });
});

describe("covers", () => {
  const index = file("/home/me/app/index.html");
  const checkout = command("git checkout main", "git checkout");
  it.each<[string, boolean, Subject, Subject, ApprovalPaths?]>([
    ["a file below", true, index, file("/home/me/app/src/a.ts")],
    ["a listing after a read", true, index, folder("/home/me/app", "list")],
    ["a write after a read", false, index, file("/home/me/app/index.html", "write")],
    ["a read after a write", false, file("/x/a", "write"), file("/x/a")],
    ["a read after a listing", false, folder("/x", "list"), file("/x/a")],
    ["a file outside", false, index, file("/etc/passwd")],
    ["a sibling folder", false, index, file("/home/me/app-old/a")],
    ["another case", false, index, file("/home/me/App/a")],
    ["what a folder's name would match", false, file("/x/a*/b"), file("/x/ab/b")],
    ["a walk from a home that was only listed", false, folder("/home/me"), { ...folder("/home/me"), recursive: true }],
    ["a listing after a walk", true, { ...folder("/home/me"), recursive: true }, folder("/home/me")],
    ["a file in an approved home", false, folder("/home/me"), file("/home/me/a")],
    ["Windows: another case", true, file("C:\\Proj\\a"), file("c:/proj/SRC/b"), windows],
    ["Windows: a sibling folder", false, file("C:\\Proj\\a"), file("C:\\Proj-old\\a"), windows],
    ["Windows: another drive", false, file("C:\\Proj\\a"), file("D:\\Proj\\a"), windows],
    ["other arguments", true, checkout, command("git checkout dev", "git checkout")],
    ["a global option", true, checkout, command("git -C . checkout dev", "git checkout")],
    ["a read-only use", true, checkout, command("git checkout", "git checkout", true)],
    ["a destructive use", false, checkout, command("git checkout --force")],
    ["a longer word", false, checkout, command("git checkout-index", "git checkout-index")],
    ["a write after a read-only use", false, command("sed p", "sed", true), command("sed -i d", "sed")],
    ["another exact command", false, command("rm *"), command("rm a")],
    ["the same text in another folder", false, command("rm a"), { ...command("rm a"), digest: "other" }],
    ["a longer name", false, name("a*"), name("ab")],
    ["another kind", false, name("make"), command("make", "make")],
  ])("%s: %s", (_, expected, approved, next, paths = posix) => {
    expect(covers({ rule, grant: proposeGrant(approved, paths) }, rule, next, paths)).toBe(expected);
  });

  it.each([
    { surface: "path", pattern: "*.env" },
    { surface: "edit", pattern: "*" },
  ])("never answers the rule %j", (other) => {
    expect(covers({ rule, grant: proposeGrant(index, posix) }, other, index, posix)).toBe(false);
  });
});

describe("parseGrant", () => {
  const source = file("/home/me/app/src/lib/a.ts");
  const dev = command("npm run dev --port 1", "npm run dev");
  it.each<[string, string, Subject, ApprovalPaths?]>([
    [" src/* ", "src/*", source],
    ["src/", "src/*", source],
    ["src/**", "src/*", source],
    ["./*", "/home/me/app/*", source],
    ["~/*", "~/*", source],
    ["../app/src/*", "src/*", source],
    ["/alias/app/src/*", "src/*", source],
    ["/*", "/*", source],
    ["src/lib/a.ts", "src/lib/a.ts", source],
    ["/x/a*/*", "/x/a*/*", file("/x/a*/b/c")],
    ["/d/X/*", "D:\\X\\*", file("D:\\x\\y\\z"), windows],
    ["~\\x\\*", "~\\x\\*", file("C:\\Users\\Me\\x\\y\\z"), windows],
    ["npm  run *", "npm run *", dev],
    ["npm \"run\" 'dev' --port *", "npm run dev --port *", dev],
    ["npm run dev --port 1", "npm run dev --port 1", dev],
    ["github_*", "github_*", name("github_issue")],
  ])("reads %j as %s", (typed, pattern, subject, paths = posix) => {
    const parsed = parseGrant(typed, subject, paths);
    expect("grant" in parsed ? grantPattern(parsed.grant, paths) : parsed).toBe(pattern);
  });

  it("keeps a prefix read-only", () => {
    expect(parseGrant("git *", command("git log", "git log", true), posix)).toEqual({
      grant: { kind: "prefix", words: ["git"], readOnly: true },
    });
  });

  it.each<[string, string, Subject]>([
    [" ", "The pattern is empty.", source],
    ["*", "A bare `*` is too wide", source],
    ["docs/*", "`docs/*` does not cover `src/lib/a.ts`.", source],
    ["src", "type `src/*`", source],
    ["src/*.ts", "A wildcard can only follow a folder", source],
    ["*/lib/*", "A wildcard can only follow a folder", source],
    ["npm test *", "`npm test *` does not cover this command.", dev],
    ["npm run", "End the pattern with ` *`", dev],
    ["npm * dev *", "A wildcard can only be the last word", dev],
    ["npm r*", "A wildcard can only be the last word", dev],
    ["npm 'run *", "A ' is not closed.", dev],
    ["npm run && ls *", "the words of one command", dev],
    ["rm *", "Only this exact command", command("rm a")],
    ["gitlab_*", "`gitlab_*` does not cover `github_issue`.", name("github_issue")],
    ["*_issue", "A wildcard can only end a name", name("github_issue")],
  ])("refuses %j: %s", (typed, message, subject) => {
    expect(parseGrant(typed, subject, posix)).toEqual({ error: expect.stringContaining(message) });
  });
});
