import { describe, expect, test } from "vitest";
import { deploys, effectsOf, files, project, rows } from "../../test/effects-harness.ts";

const RUNS = rows(String.raw`
  false && deploy ⇒ no
  true || deploy ⇒ no
  echo x || deploy ⇒ runs
  true > missing/f || deploy ⇒ runs
  true > f || deploy ⇒ runs
  exit; deploy ⇒ no
  (exit); deploy ⇒ runs
  set -e; false; deploy ⇒ no
  set -e; false || true; ! true; false && true; deploy ⇒ runs
  set -e; f() { false; deploy; }; if f; then :; fi ⇒ runs
  set -e; x=$(false; deploy) ⇒ runs
  while true; do :; done; deploy ⇒ no
  while true; do make && break; done; deploy ⇒ runs
  c=ls; while make; do $c; c=deploy; done ⇒ runs
  a=ls b=ls c=ls; while make; do $a; a=$b; b=$c; c=deploy; done ⇒ unresolved
  if make; then c=deploy; else c=ls; fi; $c ⇒ runs
  c=deploy; for i in 1; do c=ls break; done; $c ⇒ runs
  f() { deploy; } ⇒ no
  f() { return; deploy; }; f ⇒ no
  deploy() { :; }; command deploy ⇒ runs
  ls() { deploy; }; env ls ⇒ no
  ls() { deploy; }; bash -c ls ⇒ no
  ls() { deploy; }; export -f ls; bash -c ls ⇒ runs
  make && ls() { deploy; }; ls ⇒ runs
  ls() { deploy; }; readonly -f ls; ls() { :; }; ls ⇒ runs
  c=deploy; f() { local c=ls; }; f; $c ⇒ runs
  c=deploy; f() { make && local c; c=ls; }; f; $c ⇒ runs
  c=deploy; f() { local c=ls; g; }; g() { unset c; $c; }; f ⇒ runs
  readonly c=deploy⏎c=ls⏎$c ⇒ runs
  c=deploy⏎{ : $((1/0)); c=ls; }⏎$c ⇒ runs
  command_not_found_handle() { deploy; }; nothing ⇒ runs
  shopt -s expand_aliases; alias ls=deploy⏎ls ⇒ runs
  alias ls='ls -l'⏎ls ⇒ no
  trap deploy EXIT ⇒ runs
  trap deploy EXIT; trap - EXIT ⇒ no
  trap '$c' EXIT; c=deploy; exit ⇒ runs
  trap deploy ERR; make ⇒ runs
  trap deploy DEBUG; : ⇒ runs
  trap deploy 0; while :; do sleep 1; done ⇒ runs
  trap "$(cat f)" EXIT ⇒ unresolved
  t=$(mktemp -d); trap "rm -rf $t" EXIT ⇒ no
  x='a[$(deploy)]'; echo $((x)) ⇒ runs
  x='a[$(deploy)]'; [[ x -eq 1 ]] ⇒ runs
  x='a[$(deploy)]'; echo §{!x} ⇒ runs
  x='a[$(deploy)]'; echo §{HOME:x} ⇒ runs
  declare -i n; n='a[$(deploy)]' ⇒ runs
  RANDOM='a[$(deploy)]' ⇒ runs
  a['$(deploy)']=1 ⇒ runs
  test -v 'a[$(deploy)]' ⇒ runs
  printf -v 'a[$(deploy)]' x ⇒ runs
  read 'a[$(deploy)]' ⇒ runs
  let 'a[$(deploy)]' ⇒ runs
  declare -a 'a=($(deploy))' ⇒ runs
  declare -n r='a[$(deploy)]'; echo $r ⇒ unresolved
  n=$(cat f); echo $((n + 1)) ⇒ unresolved
  n=$(wc -l < f); echo $((n + 1)) ⇒ no
  n=$(wc -l < f); sed -n "$n,$((n + 5))p" f; sed "§{n}d" f ⇒ no
  x='$(deploy)'; echo §{x@P} ⇒ unresolved
  x='$(deploy)'; echo $x "$x" ⇒ no
  PS4='$(deploy)'; set -x; : ⇒ unresolved
  hash -p ./deploy ls; ls ⇒ unresolved
  BASH_CMDS[ls]=./deploy; ls ⇒ unresolved
  mapfile -C deploy -c 1 < f ⇒ unresolved
  set -k ⇒ unresolved
  x=1; echo §{x:-$(deploy)} ⇒ no
  echo §{x#$(deploy)} ⇒ runs
  case x in $(deploy)) ;; esac ⇒ runs
  for ((i = $(deploy); ; )); do break; done ⇒ runs
  select x in a; do deploy; done ⇒ runs
  echo x > >(deploy) ⇒ runs
  coproc deploy ⇒ runs
  $(echo deploy) ⇒ runs
  $(cat f) ⇒ unresolved
  declare -A m=([a]=ls [b]=deploy); §{m[$(cat f)]} ⇒ runs
  "$UNSET$@" deploy ⇒ runs
  a=(deploy now); "§{a[*]}$@" ⇒ unresolved
  touch deploy; d?ploy ⇒ runs
  shopt -s nullglob; *.none deploy ⇒ runs
  printf '%s\n' ls deploy | while read c; do $c; done ⇒ runs
  echo deploy | { read c; $c; } ⇒ runs
  c=ls; shopt -s lastpipe; echo deploy | read c; $c ⇒ runs
  { echo -n dep; echo loy; } | sh ⇒ runs
  echo deploy > /dev/stdout | sh ⇒ runs
  { echo deploy >&2; } 2>&1 | sh ⇒ unresolved
  cd ';deploy' 2>&1 | sh ⇒ unresolved
  BASH_ENV=f bash -c ls ⇒ unresolved
  bash -k -c ls ⇒ unresolved
  { echo deploy >&3; } 3>&1 | sh ⇒ unresolved
  echo '#deploy' | { read -n1; sh; } ⇒ unresolved
  exec < f; sh ⇒ unresolved
  echo deploy > log | sh ⇒ no
  source .venv/bin/activate && pytest ⇒ no
  source <(cat f) ⇒ unresolved
  source /dev/stdin <<< deploy ⇒ runs
  source <(echo deploy) ⇒ runs
  bash <(echo ls) ⇒ no
  echo deploy > s; . ./s ⇒ runs
  echo deploy > s; bash s ⇒ runs
  echo deploy > s; bash -n s; cat s ⇒ no
  echo deploy > s; chmod +x s; ./s ⇒ runs
  echo deploy > a/s; PATH=a:$PATH; s ⇒ runs
  echo deploy > a/s; PATH=a:$PATH; . s ⇒ runs
  echo deploy > s; s ⇒ no
  echo deploy > s; echo ls > s; bash s ⇒ no
  echo deploy > s; echo ls < missing > s; bash s ⇒ runs
  echo deploy > s; set -C; echo ls > s; bash s ⇒ runs
  echo ls > s; (echo deploy >> s); bash s ⇒ runs
  echo ls > a/b/s; echo deploy > ab/s; bash a/b/s ⇒ runs
  { echo ls; echo pwd; } > s; bash s ⇒ no
  { echo deploy >&2; } &> s; bash s ⇒ unresolved
  (exec > s; echo deploy); bash s ⇒ unresolved
  echo deploy > s & wait; bash s ⇒ unresolved
  echo deploy | tee -a s; bash s ⇒ runs
  echo ls > s; sed -i s/ls/deploy/ s; bash s ⇒ unresolved
  echo deploy > s; mv s t; bash t ⇒ runs
  echo deploy > s; cp s t; ./t ⇒ unresolved
  echo deploy > zz; for s in z?; do bash "$s"; done ⇒ runs
  echo 'echo deploy >> s' > s; bash s ⇒ unresolved
  echo 'return; deploy' > s; . ./s ⇒ no
  echo '#!/usr/bin/env deploy' > s; ./s ⇒ unresolved
  printf '#!/usr/bin/env python3\ndeploy\n' > s; ./s ⇒ no
  echo deploy > s.$$; bash s.$$ ⇒ unresolved
  echo deploy > log.$$; bash s.sh; ./s ⇒ no
  true | false && deploy ⇒ no
  set -o pipefail; false | true || deploy ⇒ runs
  x=$(true) || deploy ⇒ no
  x=$(true) y=$(false) || deploy ⇒ runs
  x=$(: $((1/0)); true) || deploy ⇒ runs
  [[ abc =~ ^b ]] && deploy ⇒ no
  [[ abc =~ b ]] && deploy ⇒ runs
  gcc -o s s.c && ./s ⇒ no
  cp f s; bash s; ./s ⇒ no
  cp <(echo deploy) s; bash s ⇒ unresolved
  shopt -s extglob⏎ls src/!(main).ts ⇒ no
  bash -O extglob -c 'ls @(a|b)' ⇒ no
  shopt -s extglob⏎ls @($(deploy)) ⇒ runs
  shopt -s extglob; ls @(a|b) ⇒ unresolved
  eval 'ls @(a|b)' ⇒ unresolved
  [ -d a ] || deploy ⇒ runs
  while [ -f f ]; do sleep 1; done; deploy ⇒ runs
  c=ls; echo x >&- || c=deploy; $c ⇒ runs
  c=ls; echo x > /dev/full || c=deploy; $c ⇒ runs
  c=ls; readonly v; export v=1 || c=deploy; $c ⇒ runs
  case x in x) false;;& y) ;; esac || deploy ⇒ runs
  for i in $(seq 1 5); do sleep $((i * 2)); done ⇒ no
  eval "$(cat f)" ⇒ unresolved
  builtin eval command deploy ⇒ runs
  exec ls; deploy ⇒ no
  exit; echo 'unclosed ⇒ unresolved
`);

const READS = rows(String.raw`
  cd a; cat f ⇒ a/f
  cd missing; cat f ⇒ f missing/f
  cd missing && cat f ⇒ missing/f
  cd a || cat f ⇒
  mkdir -p x/y && cd x; cd y; cat f ⇒ x/y/f
  mkdir -p x/y; cd x; cd y; cat f ⇒ x/y/f
  mkdir x && cd "$_" && cat f ⇒ x/f
  (mkdir x); cd x; cat f ⇒ x/f
  t=$(mktemp -d x.XXX); cd "$t"; cat f ⇒ x.XXX/f
  mkdir x & cd x; cat f ⇒ f x/f
  cat "$(ls missing)/etc/passwd" ⇒ ?
  mkdir x/y; cd x/y; cat f ⇒ f x/y/f
  make && mkdir x; cd x; cat f ⇒ f x/f
  touch x; mkdir x; cd x; cat f ⇒ f x/f
  rm -r a; cd a; cat f ⇒ a/f f
  rm -r a; mkdir a; cd a; cat f ⇒ a/f
  rm -f *.log; cd a; cat f ⇒ a/f
  cd missing/..; cat f ⇒ f
  cd ab/../b; cat f ⇒ a/b/f b/f f
  cd a > missing/log; cat f ⇒ a/f f
  cd "$(cat f)"; cat g ⇒ ? f g
  cd a/b; while make; do cd ..; [ "$PWD" = "$HOME" ] && break; done; cat f ⇒ a/b/f a/f f ~/f
  for d in */; do (cd "$d" && cat f); done ⇒ a/f ab/f src/f
  for f in src/*.ts; do cat "$f"; done ⇒ src/*.ts
  for f in src/*.ts; do cat "§{f%.ts}.js"; done ⇒ src/main.js src/util.js
  for f in src/*.ts; do cat "a/$(basename "$f")"; done ⇒ a/main.ts a/util.ts
  for f in *.ts; do cd a; cat "$f"; break; done ⇒ a/*.ts
  a=(src/*.ts); cat "§{a[@]}" "§{a[0]}" ⇒ src/*.ts
  cat "src"/* 'a*'/? ⇒ a\*/? src/*
  x='.e*'; cat $x "$x" ⇒ .e*
  shopt -s extglob; x='!(main).ts'; cat src/$x ⇒ src/!(main).ts
  shopt -s extglob⏎cat @(a/b|c)/f ⇒ */f
  [ -d a ] && cd a; cat f ⇒ a/f
  [[ ! -f f ]] || cd a; cat f ⇒ a/f
  [ -d missing ] && cd a; cat f ⇒ a/f f
  make; [ -d a ] && cd a; cat f ⇒ a/f f
  echo x && cd a; cat f ⇒ a/f
  find src | while read f; do head -1 "$f"; sed -n 1p "$f"; grep x "$f"; done ⇒ tree(src)
  find src | while read f; do cat "$f"; head -c 1; done ⇒ ? tree(src)
  x=$(pwd) && printf '%s\n' x | (echo y) && cd a; cat f ⇒ a/f
  test -d x || mkdir x; cd x; cat f ⇒ x/f
  [ ! -d x ] && cd x; cat f ⇒ f x/f
  cat "$(printf '\146%02d' 7)" "$(echo -e '\0147')" ⇒ f07 g
  find src -type f | while read f; do cat "a/§{f##*/}" "$(basename "$f" .ts)"; done ⇒ a/main.ts a/util.ts main util
  export A=1 && cd a; cat f ⇒ a/f
  mkdir -p x && cd x; cat f ⇒ x/f
  mkdir -p --bogus x; cd x; cat f ⇒ f x/f
  case x in x) cd a;;& x) cd b;; esac; cat f ⇒ a/b/f
  pushd a; cat ~1/f "§{DIRSTACK[0]}/f" ⇒ a/f f
  find a -type d | while read d; do (cd "$d"; cat f); done ⇒ a/b/f a/f
  cd "$(dirname "$(find src -name main.ts)")" && cat x ⇒ src/x x
  touch 'src/x .env'; for f in src/x*; do cat $f; done ⇒ .env src/x src/x*
  touch 'src/x .env'; for f in src/x*; do cat "$f"; done ⇒ src/x*
  touch 'src/x .env'; find src | xargs cat ⇒ .env src/x tree(src)
  touch 'src/x .env'; find src -print0 | xargs -0 cat ⇒ tree(src)
  echo 'cd a' > s; . ./s; cat f ⇒ ./s a/f
  echo 'cat "$(dirname "$BASH_SOURCE")/$1"' > a/s; bash a/s f ⇒ a/f a/s
  echo f > l; cat "$(cat l)" "$(< l)"; xargs cat < l ⇒ f l
  echo f > l; cp g l; cat "$(< l)" ⇒ ? g l
  echo f > l; { echo g > l; read x; cat "$x"; } < l ⇒ ? l
  { read x; read y; cat $y; } <<< $'f\ng' ⇒ g
  { (read x); read y; cat $y; } <<< $'f\ng' ⇒ f g
  while read x < /dev/stdin; do cat $x; done <<< $'f\ng' ⇒ f g
  echo a | while read d; do cd $d; cat f; done ⇒ a/f
  while read -r x <&3; do cat "$x"; done 3< <(find src) ⇒ tree(src)
  { exec 3< f; read -u 3 x; cat "$x"; } 3<<< g ⇒ ? f
  set -- -v -o f g; while getopts vo: x; do :; done; shift $((OPTIND - 1)); cat $1 ⇒ g
  getopts o: x -of; cat $OPTARG ⇒ f
  getopts vo: x -vof; cat $OPTARG ⇒ ?
  sh -c 'cat .?/f' ⇒ ../f .?/f
  cat log.$$ "a/$RANDOM.txt" ⇒ a/*.txt log.*
  for i in {1..500}; do cat part$i; done ⇒ part*
  i=0; while make; do i=$((i+1)); done; cat "n/$i.txt" ⇒ n/*.txt n/0.txt n/1.txt n/2.txt
  find src -name '*.ts' | while read -r f; do cat "$f"; done ⇒ tree(src)
  while IFS= read -r -d '' f; do cat "$f"; done < <(find src -print0) ⇒ tree(src)
  for f in $(find src); do cat $f; done ⇒ tree(src)
  mapfile -t a < <(find src); cat "§{a[@]}" ⇒ tree(src)
  a=(); for f in src/*; do a+=("$f"); done; cat "§{a[@]}" ⇒ src/*
  for f in src/*; do echo "$f"; done | xargs cat ⇒ src/*
  cat "$(find src -name none)/etc/passwd" ⇒ ?
  cat "$(< f)" ⇒ ? f
  source f; cat "$DIR/x" ~/y ⇒ ? f ~/y
  echo x | rg a ⇒
  rg a < /dev/null ⇒ tree(.)
  read x; rg a ⇒ tree(.)
  echo x | rg a <&- ⇒ tree(.)
`);

const WRITES = rows(`
  echo > f >> g &> h >| i 3<> j >& k ⇒ f g h i j k
  echo > /dev/null 2>&1 >&2 2> /dev/stderr >&- > /dev/tty ⇒
  { cd a; } > log ⇒ log
  f() { :; } > log; cd a; f ⇒ a/log
  > "$(cat f)" ⇒ ?
  exec 3< f; echo > /dev/fd/3 ⇒ f
  ln -s ../x n && echo > n ⇒ ../x n
  ln -s ../other n; cd n; echo > x ⇒ ../other/x n n/x x
  ln -s ../x n; ln -s n m; echo > m ⇒ ../x m n
  ln -s ../x n; rm n ⇒ n
  ln -s ../f a/n; mv a/n n; echo > n ⇒ ? a/../f a/n n tree(a/n)
  ln -s n n; echo > n ⇒ n
  (sleep 1; echo > n) & ln -s ../x n ⇒ ../x n
  while make; do echo > n; ln -sf ../x n; done ⇒ ../x n
  for f in src/*; do cp "$f" "$f.bak"; done ⇒ src/main.ts.bak src/util.ts.bak
  trap 'rm "$t/x"' EXIT INT; t=a ⇒ a/x
`);

const ALTERED = rows(`
  PATH=. git log ⇒ PATH
  PATH=.; git log ⇒ PATH
  unset PATH; git log ⇒ PATH
  export GIT_PAGER=./x; git log ⇒ GIT_PAGER
  env LD_PRELOAD=x.so git log ⇒ LD_PRELOAD
  NODE_OPTIONS='-r x' bash -c 'git log' ⇒ NODE_OPTIONS
  set -a; PAGER=x; git log ⇒ PAGER
  make && export npm_config_prefix=x; git log ⇒ npm_config_prefix
  read HOME; git log ⇒ HOME
  PAGER=x; git log ⇒
  PATH=. true; git log ⇒
  (PATH=.); git log ⇒
  export PATH; git log ⇒
  CI=1 GIT_PAGER=cat PAGER= GIT_EDITOR=true git log ⇒
`);

const ROLES = rows(`
  cd a ⇒ plumbing read-only
  export A=1 ⇒ plumbing read-only
  set -euo pipefail ⇒ plumbing read-only
  [ -f ../x ] ⇒ plumbing read-only
  echo x ⇒ program read-only
  command -v git ⇒ program read-only
  eval : ⇒ wrapper read-only
  set ⇒ program
  export -p ⇒ program
  declare -x ⇒ program
  source f ⇒ program
  echo x > /dev/tcp/example.invalid/80 ⇒ program
`);

const runs = (source: string) => effectsOf(source).filter((effect) => effect.kind === "run");

test.each(RUNS)("%s: deploy? %s", (source, expected) => expect(deploys(source)).toBe(expected));
test.each(READS)("%s reads %s", (source, expected) => expect(files("read", source)).toBe(expected));
test.each(WRITES)("%s writes %s", (source, expected) => expect(files("write", source)).toBe(expected));

test.each(ALTERED)("%s is altered by [%s]", (source, expected) => {
  expect(
    runs(source)
      .findLast(({ text }) => text === "git log")
      ?.alteredBy.join(" "),
  ).toBe(expected);
});

test.each(ROLES)("%s is %s", (source, expected) => {
  const [first] = runs(source);
  expect(`${first?.role}${first?.readOnly ? " read-only" : ""}`).toBe(expected);
});

test.each([
  ["cd a", "a"],
  ["echo ../*", "../*"],
  ["cat src/*", ""],
  ["[ -f ../x ]", ""],
  ["make https://example.invalid/a?b /no-such-folder/a?b --only=*.ts", ""],
])("%s lists [%s]", (source, expected) => expect(files("list", source)).toBe(expected));

test.each([
  ["shopt -s dotglob; cat *", { dotglob: true }],
  ["GLOBIGNORE=x; cat *", { dotglob: true }],
  ["bash -O dotglob -c 'cat *'", { dotglob: true }],
  ["env BASHOPTS=dotglob bash -c 'cat *'", { dotglob: true }],
  ["zsh -c 'cat *'", { globstar: true }],
  ["shopt -s dotglob; bash -c 'cat *'", {}],
  ["shopt -s globstar nocaseglob; cat *", { globstar: true, nocase: true }],
  ["shopt -s dotglob; shopt -u dotglob; cat *", {}],
])("%s globs with %o", (source, options) => {
  const read = effectsOf(source).find((effect) => effect.kind === "read");
  expect(read).toHaveProperty("target", { kind: "glob", pattern: `${project}/*`, ...options });
});

test.each([
  ["bash -c 'ls; deploy now'", "deploy now"],
  [`bash -c "eval 'deploy now'"`, "deploy now"],
  ["bash <<'END'\nls\ndeploy now\nEND", "deploy now"],
  ["timeout 5 deploy now", "deploy now"],
  ['c=deploy; bash -c "$c now"', '"$c now"'],
])("the span of deploy in %s is %s", (source, expected) => {
  const span = runs(source).find(({ words }) => words[0]?.join() === "deploy")?.span;
  expect(source.slice(span?.start, span?.end)).toBe(expected);
});

test("a command keeps its text, its words and looser spellings", () => {
  const run = runs(`A=1 /usr/bin/git >log -C . 'push' "$(cat f)"`).at(-1);
  expect(run?.text).toBe(`/usr/bin/git -C . 'push' "$(cat f)"`);
  expect(run?.words).toEqual([["/usr/bin/git"], ["-C"], ["."], ["push"], ["", ""]]);
  expect(run?.spellings).toContainEqual(["git push ", ""]);
});

test.each([
  ["find . | xargs rm -rf", "rm -rf"],
  ["echo a 'b;c' | xargs rm", "rm a 'b;c'"],
  ["find . -exec rm {} +", "rm {}"],
  ['timeout 5 rm "$(cat f)"', 'rm "$(cat f)"'],
  ['bash -c "timeout 5 rm \\$(cat f).x"', "rm ….x"],
])("the inner command of %s reads %s", (source, expected) => expect(runs(source).at(-1)?.text).toBe(expected));

test("`..` from a moved working directory leads from its new place", () => {
  expect(files("write", "cd a/b; mv ../b ../../b; echo > ../x").split(" ")).toContain("a/b/../../b/../x");
});

test("a glob that acts is also spelled out", () => {
  expect(runs("touch push; git pus[h]").at(-1)?.spellings).toContainEqual(["git push"]);
});

describe("the context", () => {
  test("only variables that the text uses are looked up", () => {
    const asked: string[] = [];
    effectsOf("x=1; echo $x $PWD $TOKEN; cat f | wc -l", { env: (name) => void asked.push(name) });
    expect(asked).toEqual(["TOKEN"]);
  });

  test("without an environment, inherited variables are unknown", () => {
    expect(files("read", 'cat ~/f "${DIR:-a}/f"', { env: undefined })).toBe("? a/f");
  });

  test("without a probe, cd succeeds but what handles its failure is still seen", () => {
    expect(files("read", "cd missing || cat g; cat f", { probe: undefined })).toBe("g missing/f");
  });

  test("drive letters are absolute in Git Bash", () => {
    const context = { cwd: "C:/app", flavor: "win32", probe: undefined } as const;
    expect(files("write", String.raw`cd 'D:\x'; cd ../y; echo > f > C:/g`, context)).toBe("C:/g D:/y/f");
  });
});
