import { expect, it } from "vitest";
import { deriveApprovalPattern, suggestSessionPattern } from "./index.ts";

it.each([
  ["index.html", "/test/project", "/test/project/*"],
  ["./index.html", "/test/project/", "/test/project/*"],
  ["src/../index.html", "/test/project", "/test/project/*"],
  [".", "/test/project", "/test/project/*"],
  ["../a", "/test/project", "/test/*"],
  ["index.html", undefined, "./*"],
  ["src/foo.ts", undefined, "src/*"],
  ["./src/foo.ts", "/test/project", "src/*"],
  [".pi/a", "/test/project", ".pi/*"],
  ["/a/b/c.txt", "/test/project", "/a/b/*"],
  ["/a/b/", undefined, "/a/b/*"],
  ["/", undefined, "/*"],
  ["index.html", "C:\\Proj", "C:\\Proj\\*"],
  [".\\index.html", "C:/Proj", "C:/Proj/*"],
  ["src\\foo.ts", "C:\\Proj", "src\\*"],
  ["src/foo.ts", "C:\\Proj", "src/*"],
  ["/d/a/b.txt", "C:\\Proj", "D:/a/*"],
  ["D:\\", undefined, "D:\\*"],
  ["\\\\host\\share\\a", undefined, "\\\\host\\share\\*"],
])("%s in %s gives %s", (path, cwd, pattern) => {
  expect(deriveApprovalPattern(path, { cwd })).toBe(pattern);
});

it("takes Git Bash's spelling of the project", () => {
  expect(deriveApprovalPattern("index.html", { cwd: "/c/Proj", flavor: "win32" })).toBe("C:/Proj/*");
});

it.each([
  ["edit", "index.html", "/test/project/*"],
  ["path", "src/a.ts", "src/*"],
  ["external_directory_read", "/a/b", "/a/*"],
  ["bash", "rm a/b", "rm a/b"],
  ["skill", "deploy", "deploy"],
])("for %s %s, suggests %s", (surface, value, pattern) => {
  expect(suggestSessionPattern(surface, value, "/test/project")).toEqual({
    surface,
    pattern,
    label: `Allow ${surface} "${pattern}" for this session`,
  });
});
