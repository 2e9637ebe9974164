import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { readAwkScript } from "./awk-script.ts";
import { readSedScript } from "./sed-script.ts";

const SED_SEEDS = [
  "/a/,/b/{s/[/]x/y/gw out\n}",
  "1~2!y/ab/cd/;$r in",
  ":a;N;$!ba;s|a\\|b|c|e",
  "\\,x,I a text\\\nw more\n2e ls",
  "s/[[:alpha:]]/[/;p # w x",
];
const AWK_SEEDS = [
  '/a[/]b/ { print $1 / 2, "x\\"" > "out" }',
  'BEGIN { while (("ls" | getline x) > 0) system("a" x) } # "',
  '{ if (a) /x/; getline y < "in"; printf("%s", y) | "sort" }',
];
const ALPHABET = '/\\[]{}();\n"#|<>!,:^ asywre';

/** Seeded, so that a failure can be repeated. */
function* mutations(seeds: readonly string[], count: number): Generator<string> {
  let state = 1;
  const below = (limit: number): number => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  for (let round = 0; round < count; round++) {
    let text = seeds[below(seeds.length)] ?? "";
    for (let edits = 1 + below(3); edits > 0; edits--) {
      const at = below(text.length + 1);
      text = text.slice(0, at) + (below(4) ? ALPHABET.charAt(below(ALPHABET.length)) : "") + text.slice(at + below(3));
    }
    yield text;
  }
}

test.each([
  ["sed", readSedScript, SED_SEEDS],
  ["awk", readAwkScript, AWK_SEEDS],
] as const)("the %s reader answers for any mutation", (_, read, seeds) => {
  const answers = new Set([...mutations(seeds, 20_000)].map((script) => read(script).understood));
  expect(answers).toEqual(new Set([true, false]));
});

test.each(["[", "/[", "[[:", "(", '"', "\\", "s/a/b/;", "{", "getline ", "/[[:a"])("a long run of %s ends", (piece) => {
  const script = piece.repeat(100_000);
  expect([readSedScript(script).writes, readAwkScript(script).writes]).toEqual([[], []]);
});

/** With `--sandbox` and no input, GNU sed only parses, and refuses a script that reads, writes or runs. */
const sandbox = (script: string): string =>
  spawnSync("sed", ["--sandbox", "-n", "-e", script, "/dev/null"], {
    encoding: "utf8",
    env: { ...process.env, LC_ALL: "C" },
  }).stderr;

test.skipIf(sandbox("p") !== "")("GNU sed agrees on which scripts do more than print", { timeout: 120_000 }, () => {
  for (const script of mutations(SED_SEEDS, Number(process.env.SED_MUTATIONS ?? 300))) {
    const { reads, writes, runs, understood } = readSedScript(script);
    const onlyPrints = understood && reads.length + writes.length + runs.length === 0;
    const complaint = sandbox(script);
    if (complaint === "" || complaint.includes("sandbox")) expect.soft(onlyPrints, script).toBe(complaint === "");
  }
});
