import { lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { judgeIn, makeWorld } from "./world.ts";

const world = makeWorld();
const [composed, decomposed] = ["r\u00E9sum\u00E9", "re\u0301sume\u0301"];
for (const name of ["vault/k", "Vault/k", `${decomposed}.txt`, `${decomposed}/a`, "usb/vault/k"])
  world.put(join(world.cwd, name));

/** The real disk, but in the folders that `folds` picks it opens a name by any spelling with the same key. */
function foldingDisk(key, folds = (_folder) => true) {
  const attempt = (read) => (path) => {
    try {
      return read(stored(path));
    } catch {
      return undefined;
    }
  };
  const stored = (path) =>
    path.split("/").reduce((folder, name) => {
      const names = readdirSync(folder || "/");
      const found = folds(folder) ? names.findLast((listed) => key(listed) === key(name)) : name;
      return `${folder}/${found ?? name}`;
    });
  return {
    exactNames: true,
    entryKind: attempt((path) => (lstatSync(path).isDirectory() ? "folder" : "file")),
    list: attempt((path) =>
      readdirSync(path, { withFileTypes: true }).filter(
        ({ name }) => name !== "Vault" || !folds(path) || key(name) === name,
      ),
    ),
    realPath: () => undefined,
    readLink: () => undefined,
    readText: () => undefined,
  };
}

const anyCase = (name) => name.normalize("NFC").toLowerCase();
const DISKS = [
  undefined,
  foldingDisk((name) => name.normalize("NFC")),
  foldingDisk(anyCase),
  foldingDisk(anyCase, (folder) => folder.includes("/usb")),
];

test.skipIf(process.platform !== "linux").each([
  // On a disk that folds nothing, Unicode form, case too, and case only in `usb`.
  [{ "vault/*": "deny" }, "cat Vault/k", "allow allow deny allow"],
  [{ "vault/*": "deny" }, "echo x > VAULT/new/deep", "allow allow deny allow"],
  [{ "VAULT/K": "deny" }, "grep -r x vault", "allow allow deny allow"],
  [{ "*.env": "deny" }, ["write", "src/A.ENV"], "allow allow deny allow"],
  [{ "*.env": "deny" }, ["write", "usb/A.ENV"], "allow allow deny deny"],
  [{ "usb/vault/*": "deny" }, ["read", "usb/VAULT/k"], "allow allow deny deny"],
  [{ "*": "deny", "src/*": "allow" }, ["read", "SRC/main.ts"], "deny deny allow deny"],
  [{ [`${composed}.txt`]: "deny" }, "cat r*.txt", "deny deny deny deny"],
  [{ [`${composed}/*`]: "ask" }, "grep -r x .", "ask ask ask ask"],
  [{ [`${decomposed}.md`]: "deny" }, ["write", `${composed}.md`], "deny deny deny deny"],
  [{ [`${composed}.txt`]: "deny" }, "cat resume.txt", "allow allow allow allow"],
  [{ "*": "deny", [`${composed}/*`]: "allow" }, ["read", `${decomposed}/a`], "deny allow allow deny"],
])("under %j, %j is at %s", async (path, call, actions) => {
  const verdicts = DISKS.map((disk) =>
    judgeIn({ ...world, env: {}, disk }).judge({ permission: { "*": "allow", path } }, call),
  );
  expect((await Promise.all(verdicts)).map(({ action }) => action).join(" ")).toBe(actions);
});
