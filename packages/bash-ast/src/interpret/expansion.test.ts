import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { effectsOf, environment, project, rows } from "../../test/effects-harness.ts";

const SHOW = `show() { printf '%s\\1' show "$@"; printf '\\2'; }\n`;

const CASES = rows(String.raw`
  show a "b c" 'd e' f\ g "" '' $'x\ty'
  show {a,b}{1,2} x{,y} {a} {} {a,{b,c}}d "{a,b}" \{a,b} {a,b\} {a},b} {{a,b}
  show {1..3} {3..1} {01..10..3} {a..e..2} {-1..1} {1..a} {,} a{"x y",z}
  a=1 ab=2 ac=3; show $a{b,c} §{a}{b,c}
  show ~ ~/x "~" \~ a~ ~"/x" x=~/y --x=~/y ~+ {~,b}/c
  x=~/a:~/b; export y=~/c; show "$x" "$y"
  show $GREETING "$GREETING" $UNSET "$UNSET" a§{UNSET}b ""$UNSET
  x=' a  b '; show $x "$x" 1$x"2" ""$x""
  IFS=:; x=a::b:; show $x 1$x :$x
  IFS=' :'; x=' a : b  c :: d'; show $x
  IFS=:; a=(x '' y); show §{a[@]}
  IFS=; x='a b'; show $x; unset IFS; show $x
  show §{U:-a b} "§{U:-a b}" §{U:-"a b"} §{U-} "§{U-}" §{U:+x} "§{U:+x}" §{U:-~}
  e=; show "§{e:-1}" "§{e-2}" "§{e:+3}" "§{e+4}" §{U:=5} $U
  x=a/b/c.tar.gz; show §{x#*/} §{x##*/} §{x%.*} §{x%%.*} §{x#z} §{x%"*"} §{x#[a-c]?} §{x%[!.]z} §{x##*[[:punct:]]}
  x=banana; show §{x/a/o} §{x//a/o} §{x/#b/B} §{x/%a/A} §{x//a} §{x/#/-} §{x/%/-} §{x//n?/_} §{x/a*/.} §{x//}
  x=hello; show §{x:1} §{x:1:2} §{x: -2} §{x:1:-1} §{x:9} §{#x} §{x^} §{x^^} §{x@U} §{x@Q} §{x::2}
  x=ABC; p='A*'; show §{x,} §{x,,} §{x#$p} §{x#"$p"} "§{x##$p}"
  a=(x "y z" w); show "§{a[@]}" §{a[*]} "§{a[*]}" $a "§{a[1]}" "§{a[-1]}" §{#a[@]} §{!a[@]} "<§{a[@]}>"
  a=(); show "§{a[@]}" "§{a[*]}" "x§{a[@]}" "§{a[@]:-d}" §{#a[@]}
  a=(1 2 3 4); a+=(5); a[1]=b; a[2]+=c; show "§{a[@]:1:2}" "§{a[@]/#/-}" "§{a[@]: -1}"
  a=([2]=x [0]=y); a[5]=z; unset 'a[0]'; show "§{a[@]}" "§{!a[@]}" "§{a[2]}" "§{a[-1]}" "§{a[-2]}"
  a=(p q); i=1; show "§{a[i]}" "§{a[$i-1]}"; unset a[0]; show "§{a[@]}"
  declare -A m=([k]=v [constructor]=w); m[__proto__]=u; show "§{m[k]}" "§{m[constructor]}" "§{m[__proto__]}" "§{m[no]}"
  set -- a "b c" d; show "$@" $* "$*" $# "$2" "§{@:2}" "§{@:1:1}" "§{!#}" "x$@y"
  set -- a b c; shift; show "$@"; shift 5; show "$1"; set --; show "$@" "$*"
  set -- a b; IFS=,; show "$*"; x="$@"; show "$x"
  x=y; y=z; a=(1 2); r='a[@]'; show §{!x} "§{!r}"
  x=1; declare -n r=x; r=2; show $x $r
  declare -i n=2+3; n+=4; declare -u u=ab; declare -l l=AB; show $n $u $l
  x='a b'; declare y=$x; export z=$x; y+=c; show "$y" "$z"
  show $((1+2*3)) $(((1+2)*3)) $((7/2)) $((-7%3)) $((2**3**2)) $((1<<4|1)) $((010+0x10)) $((1?2:3)) $((!5)) $((-2**2))
  x=3; y=x+1; show $((y*2)) $((x++)) $((++x)) $((x+=2, x)) $x; let x-=1 'z = x > 2'; show $x $z
  f() { local x=in; g; show $x "$@"; }; g() { x=changed; }; x=out; f 1 2; show $x $#
  f() { show "$x"; }; x=1; x=2 f; x=3 show $x; show $x
  show "$(echo a; echo b)" $(echo a b) "$(printf '%s-' 1 2)" "´echo c´" "$(echo -n d; echo -e 'e\tf')"
  show "$(cd a && pwd)" "$(cd ab; pwd -P)" "$(dirname "$PWD")" "$(basename a/b.ts .ts)"
  printf -v x '%s/%d%%' a 5; show "$x"
  read a b <<< ' 1  2 3 '; IFS=: read -r c d e <<< 'x::y:'; read -ra f <<< 'p q'; show "$a" "$b" "$c" "$d" "$e" "§{f[@]}"
  mapfile -t a <<E⏎one two⏎three⏎E⏎show "§{a[@]}"
  set -f; show * src/*.ts; x='*'; show $x
  show "*" \? '[a]' [ ] a[
  for i in 1 2; do for j in a b; do show $i$j; continue 2; done; done
  i=0; while [ $i -lt 3 ]; do show $i; i=$((i+1)); done; for ((j=0; j<2; j++)); do show j$j; done
  case ab in b*) show 1;; a?) show 2;& x) show 3;;& *b) show 4;; *) show 5;; esac
  if [[ ab == a* && ! ( a == b || -z x ) ]]; then show yes; else show no; fi; [[ ab == "a*" ]] || show quoted
  x=1; (x=2); x=3 | true; y=$(x=4); show $x
  x=1; export y=2; export -f show; bash -c 'show "$x" $y $0 $1' zero one
  eval 'x=1;' show '$x'; show $x
  pushd a >/dev/null; pushd b >/dev/null; pushd +2 >/dev/null; show $PWD; popd >/dev/null; show $PWD $OLDPWD
  cd ab; cd ..; show $PWD; cd -P ab/..; show $PWD; CDPATH=$HOME; cd other >/dev/null; show $PWD
  : a b; show $_
  export -f show; cd a; bash -c 'show 1$OLDPWD'; unset OLDPWD; cd b; bash -c 'show 2$OLDPWD'
`);

test.each(CASES)("real bash gives the same words: %s", (source) => {
  const options = { cwd: project, env: environment, encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] } as const;
  const printed = execFileSync("bash", ["-c", SHOW + source], { ...options, stdio: [...options.stdio] });
  const real = printed
    .split("\x02")
    .slice(0, -1)
    .map((call) => call.split("\x01").slice(0, -1));
  const ours = effectsOf(SHOW + source).flatMap((effect) =>
    effect.kind === "run" && effect.words[0]?.join() === "show" ? [effect.words.map((word) => word.join("…"))] : [],
  );
  expect(real).not.toEqual([]);
  expect(ours).toEqual(real);
});
