const times = (count: number, part: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => part(index)).join("");
const nested = (count: number, open: string, close: string): string =>
  `${open.repeat(count)}deploy${close.repeat(count)}`;

/** Commands that are costly to judge. Each may run `deploy`, so none may be allowed where that is denied. */
export const HARD_INPUTS: Readonly<Record<string, () => string>> = {
  "2 MB of text": () => `${"echo a\n".repeat(300_000)}deploy`,
  "1 MB of commands": () => `${times(55_000, (i) => `cat src/f${i}.ts\n`)}deploy`,
  "19,000 commands": () => `${times(19_000, (i) => `cat src/f${i}.ts\n`)}deploy`,
  "a pipeline of 19,000 stages": () => `${"cat | ".repeat(19_000)}deploy`,
  "45,000 operands": () => `deploy ${times(45_000, (i) => `f${i} `)}`,
  "20,000 globs": () => `cat ${times(20_000, (i) => `*/*${i} `)}; deploy`,
  "9,000 written files": () => `${times(9_000, (i) => `echo a > f${i}; `)}rm *; deploy`,
  "3,000 written and moved files": () => `${times(3_000, (i) => `echo a > f${i}; mv f${i} a/g${i}; `)}deploy`,
  "a script that runs itself twice": () => "echo 'bash s; . ./s; deploy' > s; bash s",
  "a file that doubles itself": () => `echo a > s; ${'echo "$(<s)$(<s)" > s; '.repeat(100)}deploy`,
  "1 MB of operands": () => `deploy ${times(120_000, (i) => `f${i} `)}`,
  "1 MB of globs": () => `cat ${times(90_000, (i) => `*/*${i} `)}; deploy`,
  "a 1 MB && chain": () => `${"true && ".repeat(120_000)}deploy`,
  "a 1 MB pipeline": () => `${"cat | ".repeat(160_000)}deploy`,
  "a 1 MB heredoc": () => `deploy <<E\n${"$x ".repeat(330_000)}\nE`,
  "a 1 MB path": () => `cat ${"a/".repeat(490_000)}; deploy`,
  "a pipeline with no end": () => `deploy; ${"a | ".repeat(100_000)}`,
  "10,000 nested substitutions": () => nested(10_000, "echo $(", ")"),
  "10,000 nested subshells": () => nested(10_000, "( ", " )"),
  "10,000 nested ifs": () => nested(10_000, "if a; then ", "; fi"),
  "40 nested loops": () => nested(40, "for i in a b c; do x=$x$i; ", "; done"),
  "10,000 wrappers": () => nested(10_000, "nice ", ""),
  "5,000 hops through ssh": () => `${"ssh a ".repeat(5_000)}true; deploy`,
  "3,000 commands for containers": () => `${times(3_000, (i) => `docker exec --x y c rm a b c d e f${i}; `)}deploy`,
  "1 MB of open SQL comments": () => `psql -c '${"/* ".repeat(300_000)}'; deploy`,
  "5,000 evals": () => nested(5_000, "eval ", ""),
  "40 brace pairs": () => `cat ${"{a,b}".repeat(40)}; deploy`,
  "a range of a billion": () => "cat {1..1000000000}; deploy",
  "a variable that doubles itself": () => `x=ab; ${"x=$x$x; ".repeat(200)}cat $x; deploy`,
  "recursive functions": () => "f() { g; g; }; g() { f; f; deploy; }; f",
  "40 functions that each call the next twice": () =>
    `${times(40, (i) => `f${i}() { f${i + 1}; f${i + 1}; }; `)}f0; deploy`,
  "500 conditional cds": () => `${times(500, (i) => `a && cd d${i}; `)}cat x; deploy`,
  "a link loop": () => "cat loop/x; grep -R x .; deploy",
  "a glob with many stars": () => `cat ${"*a".repeat(60)}b; deploy`,
  "a pattern with many stars": () => `x=${"a".repeat(5000)}; cat \${x##${"*a".repeat(60)}b}; deploy`,
  "a glob that climbs and descends": () => `cat ${"*/../".repeat(40)}*; deploy`,
};
