import * as fc from "fast-check";
import { CONSTRUCTS, group, quote, statement, WRAPPERS } from "./constructs.ts";

// Real bash runs these programs, so none may leave the scratch folder: no `cd` climbs above the home folder,
// no path has more than one `..`, and `d` always names a folder.

const one = fc.constantFrom;

const folder = one("a", "b", "a/b", "./a", "link", "missing", "$d", '"$d"', "~/project", '"$HOME/project/a"', '"$PWD"');

const name = one("f.txt", "g.txt", "'f.txt'", 'f".txt"', "\\g.txt", "$'\\x66.txt'", "'s p.txt'", "{f,g}.txt", "*.txt");

const folderPrefix = one(
  ...["", "", "a/", "../", "a/../", "link/", "link/../", "~/", "~+/", "$d/", '"$d"/', "${d%/*}/", "${_unset:-a}/"],
  ...['"$PWD"/', "$HOME/", '"$(pwd)"/', '"$(dirname "$PWD")"/', "`pwd`/", "${OLDPWD:-.}/"],
);

const file = fc.oneof(
  fc.tuple(folderPrefix, name).map((pieces) => pieces.join("")),
  one("$f", '"$f"', '"${f%.txt}.txt"', '"${f/f/g}"', '"${f##*/}"', "${f:0:5}", '"$(basename "$f")"', '"$(echo $f)"'),
  one('"${list[@]}"', "${list[1]}", '"${list[-1]:-f.txt}"', '"$1"', '"$@"', "$*", '"${2:-g.txt}"', "${!pointer}"),
);

const output = fc.tuple(folderPrefix, one("x.out", '"y.out"', "${f##*/}.out")).map((pieces) => pieces.join(""));

const argument = fc.oneof(
  file,
  one("-", "''", '"a b"', "a\\ b", "x{1..3}", "$((1 + 2))", "${#f}", '"${f^^}"', "$words", '"$words"', "a#b", "]"),
);

const call = fc.oneof(
  fc.tuple(one("pass", "fail"), fc.array(argument, { maxLength: 2 })).map(([head, rest]) => [head, ...rest].join(" ")),
  file.map((path) => `cat ${path}`),
  output.map((path) => `touch ${path}`),
);

const touchesFiles = fc.oneof(
  call,
  fc.tuple(one(...Object.values(WRAPPERS)), call).map(([wrap, command]) => wrap(command)),
  fc.tuple(one("cat <@", "<@ cat", "{ cat; } <@", "cat 4<@ <&4", "( exec <@; cat )", "env -C a cat @"), file).map(fill),
  fc.tuple(one("echo @ | xargs -r cat", "for f in @; do cat $f; done", 'read -r f <<<@; cat "$f"'), file).map(fill),
  fc.tuple(one("pass >@", "echo a >>@", ">@", "fail 2>@", "pass &>@", ": >|@", "(:) >@", "pass >&@"), output).map(fill),
  fc.tuple(one("pass <<E >@\na\nE", "true && pass | pass >@", "echo a | tee @"), output).map(fill),
  one("$program a", '"$program" b', "find a -name '*.txt' -exec cat {} +", "find a -type f | xargs -r cat"),
);

const changesState = fc.oneof(
  fc
    .tuple(one("cd @", "cd @", "cd -P @", "pushd @", "cd @ || exit", "builtin cd -- @", "CDPATH=a cd @"), folder)
    .map(fill),
  one("cd", "cd -", "popd", "pushd"),
  // The braces keep each `cd ..` with its guard, whatever operator comes before.
  one("{ cd a && cd ..; }", "{ cd -P link && cd ..; }", "{ [ -e top ] || cd ..; }"),
  fc
    .tuple(
      one("f=@", "export f=@", "declare f=@", "f=@ true", "printf -v f %s @", ": ${f:=@}", "list+=(@)", "list[1]=@"),
      one("f.txt", "g.txt", "../f.txt", "a/g.txt", "'s p.txt'", "'*.txt'", "~/f.txt"),
    )
    .map(fill),
  one("d=a", "d=a/b", "d=link", "d=.", "f=", "unset f", "program=fail", "pointer=words", "words='f.txt g.txt'"),
  one(
    "{ read -r _; read -r f; } <<<$'f.txt\\ng.txt'",
    "echo a",
    "getopts f: o -f g.txt && f=$OPTARG",
    "{ echo g.txt >~/l.out; f=$(<~/l.out); }",
  ),
  one("list=(f.txt ../g.txt)", "set -- g.txt a/f.txt", "shift", "set -e", "set -f", "true", "false", "IFS=:"),
);

function fill([template, text]: [string, string]): string {
  return template.replace("@", () => text);
}

const JOINS: readonly ((a: string, b: string) => string)[] = [
  (a, b) => `${statement(a)}${b}`,
  (a, b) => `${a}\n${b}`,
  (a, b) => `${operand(a)} && ${b}`,
  (a, b) => `${operand(a)} || ${b}`,
  (a, b) => `${operand(a)} 2>&1 | ${b}`,
  (a, b) => `${operand(a)} & wait; ${b}`,
  (a, b) => `if ${statement(a)}then ${statement(b)}fi`,
  (a, b) => `if fail; then ${statement(a)}else ${statement(b)}fi`,
  (a, b) => `for _ in 1 2; do ${statement(a)}pass && continue; ${statement(b)}done`,
  (a, b) => `for f in f.txt ../g.txt; do ${statement(a)}fail || break; done; ${b}`,
  (a, b) => `case $f in f*) ${statement(a)};;& *) ${statement(b)};; esac`,
  (a, b) => `g${a.length}() { local f=g.txt; ${statement(a)}return; }; g${a.length} a/f.txt; ${b}`,
  (a, b) => `printf '%s\\n' ${quote(a)} >~/s${a.length}.out; . ~/s${a.length}.out; ${b}`,
  (a, b) => `printf '%s\\n' ${quote(a)} >~/s${a.length}.out; bash ~/s${a.length}.out; ${b}`,
  (a, b) => `while read -r f; do ${statement(a)}done <<<$'f.txt\\n../g.txt'; ${b}`,
  (a, b) => `if [ -d a ]; then ${statement(a)}else ${statement(b)}fi`,
  (a, b) => `trap ${quote(a)} EXIT; ${b}`,
];

const operand = (command: string): string => (command.includes("\n") ? group(command) : command);

function script(depth: number): fc.Arbitrary<string> {
  const leaf = fc.oneof(touchesFiles, changesState);
  if (depth === 0) return leaf;
  const inner = script(depth - 1);
  return fc.oneof(
    { withCrossShrink: true },
    { weight: 1, arbitrary: leaf },
    { weight: 2, arbitrary: fc.tuple(one(...Object.values(CONSTRUCTS)), inner).map(([wrap, text]) => wrap(text)) },
    { weight: 2, arbitrary: fc.tuple(one(...JOINS), inner, inner).map(([join, a, b]) => join(a, b)) },
  );
}

/** The variables that every program starts with. */
export const VARIABLES: Readonly<Record<string, string>> = {
  d: "a",
  f: "f.txt",
  pointer: "f",
  program: "pass",
  words: "one two",
};

/** A harmless program. It ends by touching a file, which shows what state the rest has left. */
export const program: fc.Arbitrary<string> = fc
  .tuple(fc.array(script(3), { minLength: 1, maxLength: 2 }), touchesFiles)
  .map(([scripts, last]) => [...scripts, last].join("\n"));
