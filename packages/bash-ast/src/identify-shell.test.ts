import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { identifyShell } from "./index.ts";

const folder = mkdtempSync(join(tmpdir(), "shells-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** A program that notes each run beside itself. */
function fake(name: string, answer: string): string {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `#!/bin/sh\necho ran >> "$0.log"\necho '${answer}'\n`, { mode: 0o755 });
  return path;
}

test("the real bash gives its version", () => {
  const version = execFileSync("/bin/bash", ["-c", "echo ${BASH_VERSINFO[@]:0:2}"], { encoding: "utf8" });
  expect(identifyShell("/bin/bash")).toEqual({ name: "bash", version: version.split(" ").map(Number) });
});

test("a bash is asked once", () => {
  const path = fake("mac/bash", "GNU bash, version 3.2.57(1)-release (arm64-apple-darwin23)");
  expect([identifyShell(path), identifyShell(path)]).toEqual(Array(2).fill({ name: "bash", version: [3, 2] }));
  expect(readFileSync(`${path}.log`, "utf8")).toBe("ran\n");
});

test.each([
  ["zsh", "zsh"],
  ["dash", "sh"],
  ["fish", "unknown"],
])("%s is %s, and is not run", (program, name) => {
  const path = fake(program, "");
  expect(identifyShell(path)).toEqual({ name });
  expect(existsSync(`${path}.log`)).toBe(false);
});

test("bash that is called sh is sh", () => {
  symlinkSync("/bin/bash", join(folder, "sh"));
  expect(identifyShell(join(folder, "sh"))).toEqual({ name: "sh" });
});

test("what is missing, relative, untrusted or no bash is unknown", () => {
  const untrusted = fake("project/bash", "GNU bash, version 5.2.0");
  symlinkSync(untrusted, join(folder, "bash"));
  for (const path of [join(folder, "none/bash"), "bash", untrusted, join(folder, "bash"), fake("other/bash", "hello")])
    expect(identifyShell(path, (file) => !file.includes("project"))).toEqual({ name: "unknown" });
  expect(existsSync(`${untrusted}.log`)).toBe(false);
});
