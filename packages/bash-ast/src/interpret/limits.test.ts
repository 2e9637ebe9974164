import { expect, test } from "vitest";
import { deploys, effectsOf } from "../../test/effects-harness.ts";

const numbered = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => line(index)).join("");

const limitsOf = (source: string) =>
  effectsOf(source).flatMap((effect) =>
    effect.kind === "unresolved" && effect.cause === "limit" ? [effect.reason] : [],
  );

test.each([
  ["forty brace pairs", `echo ${"{a,b}".repeat(40)}`, "50,000 expanded words"],
  ["a huge sequence", "echo {1..99999999999}", "50,000 expanded words"],
  ["a variable that doubles", `x=a; ${"x=$x$x; ".repeat(60)}`, "characters of expansion"],
  ["an array that doubles", `a=(x); ${'a=("${a[@]}" "${a[@]}"); '.repeat(60)}`, "expanded words"],
  ["a recursive function", "f() { f; }; f", "24 nested function calls"],
  ["a recursive eval", `x='eval "$x"'; eval "$x"`, "200 levels of nesting"],
  ["a recursive expression", "x=x+x; echo $((x))", "200 levels of nesting"],
  ["nested braces", `echo ${"{a,".repeat(5000)}${"}".repeat(5000)}`, "200 levels of nesting"],
  ["nested wrappers", `${"command ".repeat(250)}ls`, "200 levels of nesting"],
  ["conditional cds", numbered(300, (index) => `make && cd d${index}; `), "256 possible working directories"],
  ["nested loops", `${"for i in a b c; do ".repeat(20)}x=${"; done".repeat(20)}`, "20,000 interpreted commands"],
  ["very many commands", "cat f; ".repeat(8000), "15,000 commands and files"],
  ["very many globs", `cat ${"*.x ".repeat(5000)}`, "4,000 globs"],
  ["a script that runs itself", "echo '. ./s' > s; . ./s", "200 levels of nesting"],
  [
    "a pattern with many stars",
    `x=${"a".repeat(20_000)}; echo \${x//${"*a".repeat(2000)}b}`,
    "characters of expansion",
  ],
  ["a huge nested script", `sh <<E\n${"echo hello\n".repeat(20_000)}E`, "characters of nested scripts"],
  ["very many variables", "declare v{1..30000}", "variable names"],
])("%s passes a limit", (_, source, limit) => {
  expect(limitsOf(source)).toContainEqual(expect.stringContaining(limit));
});

test.each([
  ["thousands of commands", "cat f; ".repeat(5000)],
  [
    "a script of 2,000 lines",
    numbered(2000, (n) => `if [ -f f${n} ]; then grep -c x src/*.ts f${n} | sort > o${n}; fi\n`),
  ],
  ["thousands of conditional variables", numbered(3000, (index) => `make && v${index}=1; `)],
  [
    "many values in one command",
    `${numbered(30, (index) => `make && v${index}=1; `)}echo ${numbered(30, (index) => `$v${index} `)}`,
  ],
  ["hundreds of cds that succeed", "cd a; cd ..; ".repeat(500)],
  ["hundreds of removals and writes", numbered(300, (index) => `rm x${index}; echo > y${index}; `)],
  [
    "nested counting loops",
    "for a in {1..50}; do for b in {1..50}; do for c in {1..50}; do echo $a$b$c; done; done; done",
  ],
  ["a loop that wanders", "while make; do cd a; done"],
  ["recursion that ends", "f() { [ $1 -gt 0 ] && f $(($1 - 1)); }; f 10"],
  ["a large heredoc", `cat > f <<'E'\n${"hello\n".repeat(100_000)}E`],
])("%s stays within the limits", (_, source) => {
  expect(limitsOf(source)).toEqual([]);
});

test("commands after one that passes a limit are still seen", () => {
  expect(deploys(`echo ${"{a,b}".repeat(40)}; deploy`)).toBe("deploys");
});
