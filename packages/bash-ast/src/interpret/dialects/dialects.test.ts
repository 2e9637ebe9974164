import { existsSync } from "node:fs";
import { delimiter } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { paragraphs } from "../../../test/cases.ts";
import { misses, probe } from "../../../test/coverage.ts";
import { effectsOf, files } from "../../../test/effects-harness.ts";
import { createScratch } from "../../../test/scratch.ts";
import { identifyShell, type Shell } from "../../index.ts";

const bash = (major: number, minor: number): Shell => ({ name: "bash", version: [major, minor] });
const [SH, ZSH, UNKNOWN] = [{ name: "sh" }, { name: "zsh" }, { name: "unknown" }] as const;

const reasons = (source: string, shell?: Shell) =>
  effectsOf(source, { shell }).flatMap((effect) => (effect.kind === "unresolved" ? effect.reason : []));

const scratch = createScratch();
afterAll(scratch.remove);

/** `TEST_SHELLS` adds others, such as an older bash. */
const installed = ["/bin/bash", "/bin/dash", "/bin/zsh", ...(process.env.TEST_SHELLS?.split(delimiter) ?? [])].filter(
  existsSync,
);

describe.each(installed)("what the real %s does is among the effects", (path) => {
  const context = { cwd: scratch.cwd, env: (name: string) => scratch.env[name], probe, shell: identifyShell(path) };
  test.each([...paragraphs("shells"), ...paragraphs("portable")])("%s", (source) => {
    expect(misses(scratch.run(source, path), effectsOf(source, context))).toEqual([]);
  });
});

describe.each([bash(3, 2), bash(4, 4), bash(5, 1), SH, ZSH])("%j", (shell) => {
  test.each(paragraphs("portable"))("follows %s", (source) => expect(reasons(source, shell)).toEqual([]));
});

test.each([
  ["declare -A d=([out]=dist)", bash(3, 2), bash(4, 0)],
  ["mapfile -t a < f", bash(3, 2), bash(4, 0)],
  ["echo ${x^^}", bash(3, 2), bash(4, 0)],
  ["echo {01..10}", bash(3, 2), bash(4, 0)],
  ["make &>> log", bash(3, 2), bash(4, 0)],
  ["make |& cat", bash(3, 2), bash(4, 0)],
  ["shopt -s globstar", bash(3, 2), bash(4, 0)],
  ["source <(echo cd a)", bash(3, 2), bash(4, 0)],
  ["echo \"$(cat <<'E'\n1) `deploy`\nE\n)\"", bash(3, 2), bash(4, 0)],
  ["exec {fd}> log", bash(4, 0), bash(4, 1)],
  ["f() { declare -g x=1; }; f", bash(4, 1), bash(4, 2)],
  ["declare -n r=x", bash(4, 2), bash(4, 3)],
  ["a=(x y); i=-1; echo ${a[i]}", bash(4, 2), bash(4, 3)],
  ["echo \"${x/a/'b'}\"", bash(4, 2), bash(4, 3)],
  ["echo ${x@Q}", bash(4, 3), bash(4, 4)],
  ["echo ${x@U}", bash(5, 0), bash(5, 1)],
  ["[[ -f f ]] && cat <<< x", SH, ZSH],
  ["path=(.); ls", ZSH, bash(3, 2)],
  ['cat "$HOME/f"', UNKNOWN, SH],
  ["false; or deploy", UNKNOWN, SH],
  ["cat 'a\\'", UNKNOWN, SH],
])("%j is unresolved in %j, and followed in %j", (source, other, same) => {
  expect(reasons(source, other)).not.toEqual([]);
  expect(reasons(source, same)).toEqual([]);
});

test("the reason names the shell and the construct", () => {
  expect(reasons("declare -A d", bash(3, 2))).toEqual(["bash 3.2 reads `declare -A` in its own way"]);
});

test("an unknown shell leaves plain commands alone", () => {
  expect(reasons("cd src && grep -n 'a b' *.ts ~/f 2>&1 | head -3 > out; git diff HEAD~1", UNKNOWN)).toEqual([]);
});

test.each([
  ["cat .?/f", bash(5, 1), "../f .?/f"],
  ["cat .?/f", bash(5, 2), ".?/f"],
  ["cat .?/f", ZSH, ".?/f"],
  ["echo .env | read f; cat $f", ZSH, ".env"],
  ["f='a b'; cat $f", ZSH, "a b"],
  ['a=(f .env); cat "${a[@]}"', ZSH, ".env f"],
  ["cat {f,g}", SH, "f g {f,g}"],
  ["set -e; (false); cat f", bash(3, 2), "f"],
  ["set -e; (false); cat f", bash(5, 2), "nothing"],
  ["case B in [a-c]) cat f;; esac", bash(4, 4), "f"],
  ["case B in [a-c]) cat f;; esac", bash(5, 0), "nothing"],
  ["zsh -c 'echo .env | read f; cat $f'", bash(5, 2), ".env"],
  ["zsh -fc 'cat .e*'", bash(5, 2), ".e*"],
  ["bash -c 'cat .?/f'", bash(3, 2), "../f .?/f"],
  ["bash -c 'cat .?/f'", ZSH, "../f .?/f"],
])("%s in %j reads %s", (source, shell, expected) => expect(files("read", source, { shell })).toBe(expected));

test("a nested bash is the one that the context names", () => {
  const nestedBash = (name: string) => (name === "/bin/bash" ? bash(3, 2) : bash(5, 2));
  expect(files("read", "/bin/bash -c 'cat .?/f'; bash -c 'cat .?/g'", { nestedBash })).toBe("../f .?/f .?/g");
});

test("in zsh, a redirect that stands alone copies its input", () => {
  expect(reasons("echo deploy | > s; sh s", ZSH)).not.toEqual([]);
  expect(reasons("> s; sh s", ZSH)).toEqual([]);
});
