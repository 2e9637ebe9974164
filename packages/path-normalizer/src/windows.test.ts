import { expect, it } from "vitest";
import { files } from "../test/scratch.ts";
import { windowsDisk } from "../test/windows-disk.ts";
import { normalizePathForComparison, PathNormalizer } from "./index.ts";

const disk = windowsDisk({
  ...files("C:\\Proj\\.env", "C:\\Proj\\Src\\a.ts", "C:\\Proj\\Src\\a.log", "D:\\Out\\Deep\\x", "\\\\host\\share\\f"),
  "C:\\Proj\\.ignore": "/Src/*.log\r\n",
  "C:\\Proj\\link": "-> D:\\Out\\Deep",
  "C:\\Proj\\dangling": "-> ..\\New\\f",
  "C:\\Proj\\loop": "-> loop",
});
const options = { cwd: "c:/proj", home: "C:\\Users\\Me", flavor: "win32", disk } as const;
const paths = new PathNormalizer(options);

it.each([
  ["src/A.TS", "C:\\Proj\\Src\\a.ts", true],
  ["SRC\\new.ts", "C:\\Proj\\Src\\new.ts", true],
  ["SRC\\new\\b.ts", "C:\\Proj\\Src\\new\\b.ts", true],
  ["/c/proj/.env", "C:\\Proj\\.env", true],
  ["/mnt/c/proj/.env", "C:\\Proj\\.env", true],
  ["/cygdrive/c/proj", "C:\\Proj", true],
  ["\\proj\\.env", "C:\\Proj\\.env", true],
  ["C:.env", "C:\\Proj\\.env", true],
  ["\\\\?\\C:\\Proj\\.env", "C:\\Proj\\.env", true],
  ["//./c:/proj/.env", "C:\\Proj\\.env", true],
  ["file:///C:/Proj/%2Eenv", "C:\\Proj\\.env", true],
  [".env. .", "C:\\Proj\\.env", true],
  [".env::$DATA", "C:\\Proj\\.env", true],
  ["src::$INDEX_ALLOCATION\\a.ts", "C:\\Proj\\Src\\a.ts", true],
  ["link\\..\\.env", "C:\\Proj\\.env", true],
  ["loop", "C:\\Proj\\loop", true],
  ["link\\x", "D:\\Out\\Deep\\x", false],
  ["link/new/y", "D:\\Out\\Deep\\new\\y", false],
  ["dangling", "C:\\New\\f", false],
  ["..\\proj-old", "C:\\proj-old", false],
  ["~\\a", "C:\\Users\\Me\\a", false],
  ["/d", "D:\\", false],
  ["e:\\proj\\a", "E:\\proj\\a", false],
  ["//HOST/share/f", "\\\\host\\share\\f", false],
  ["\\\\?\\UNC\\host\\share\\new", "\\\\host\\share\\new", false],
  ["\\\\host\\share\\..\\..\\f", "\\\\host\\share\\f", false],
])("%s is %s, inside: %s", (spelled, resolved, inside) => {
  const path = paths.resolve(paths.toolPath(spelled));
  expect([path.resolved, paths.isInside(path)]).toEqual([resolved, inside]);
});

it.each([
  ["C:\\Proj\\a", "/c/Proj/a"],
  ["D:\\", "/d"],
  ["\\\\host\\share\\f", "//host/share/f"],
])("%s is %s in Git Bash", (native, shell) => {
  expect([paths.toShell(native), paths.fromShell(shell)]).toEqual([shell, native]);
});

it("shows, compares and matches paths", () => {
  expect(["C:\\PROJ\\Src\\a.ts", "c:/users/me/a", "/d/x"].map((path) => paths.display(path))).toEqual([
    "Src\\a.ts",
    "~\\a",
    "D:\\x",
  ]);
  expect([paths.contains("c:/PROJ", "C:\\proj\\a"), paths.contains("C:\\proj", "D:\\proj\\a")]).toEqual([true, false]);
  expect(normalizePathForComparison("/c/Proj/A.txt.", options)).toBe("c:\\proj\\a.txt");
  expect(paths.resolveEntry("/c/proj/link").resolved).toBe("C:\\Proj\\link");
  expect(paths.policyValues(paths.resolve("C:\\proj\\src\\A.ts"))).toEqual({
    spelled: ["C:/proj/src/A.ts", "src/A.ts"],
    resolved: ["C:/Proj/Src/a.ts", "Src/a.ts"],
  });
});

it.each([
  ["/c/proj/*/*.ts", ["/c/proj/Src/a.ts"]],
  ["C:/proj/l*/x", ["C:/proj/link/x"]],
  ["/d/*", ["/d/Out"]],
  ["//host/share/*", ["//host/share/f"]],
])("expands %s", (pattern, matches) => {
  expect(paths.glob(pattern)).toEqual(matches);
});

it("walks a tree", () => {
  const found: string[] = [];
  paths.walk(
    paths.cwd,
    { ignoreFiles: [".ignore"], skipHidden: true, links: "follow", only: "files", exclude: ["loop"] },
    (entry) => {
      found.push(entry.resolved);
    },
  );
  expect(found).toEqual(["C:\\New\\f", "C:\\Proj\\Src\\a.ts", "D:\\Out\\Deep\\x"]);
});
