import { describe } from "vitest";
import { files, innermost, readOnlyTable, table } from "../../../test/program-facts.ts";

describe("sed", () => {
  table(
    files,
    `
    sed -n '/a/,/w x/p' f # => reads f
    sed '/a/{/b/!s/[/]/w x/;}' f # => reads f
    sed 'a w x' f # => reads f
    sed 's|a|b|gw ../x' f # => writes ../x; reads f
    sed -e p -e '$r g' f # => reads g, f
    sed ':a;w x' f # => writes x; reads f
    sed -i.bak p f # => reads f; writes f, f.bak
    sed -i '' s/a/b/ f # => reads f; writes f
    sed -e p -i .env f # => reads .env, f; writes .env, f
    sed --in-pl p f # => reads f; writes f
    sed -f g f # => reads g, f
    sed -f - f <<< 'w x' # => writes x; reads f
    sed s/a/b/e f # => reads f; unresolved
    sed "s/a/$X/" f # => reads f; unresolved
    sed 's/a' f # => reads f; unresolved`,
  );
  table(innermost, "sed '1e deploy now' f # => deploy now");
  readOnlyTable("sed -n 1,5p f\nsed 'w /dev/stdout' f", "sed -ni p f\nsed 'w x' f\nsed -f g f\nsed p \"$X\"");
});

describe("awk", () => {
  table(
    files,
    `
    awk -F/ '$1 > 2 && /a|b/ { print ($1 > 2), "a > b" }' f # => reads f
    awk '{ print $1 / 2 > "x"; y = 1 / 2 }' f # => writes x; reads f
    awk '{ print $1,
    $2 >> "x" }'
    # => writes x
    awk '{ print
    x > 1 }'
    # => no files
    awk '{ print > "x" $1 }' # => writes unknown files
    awk '{ print > "/dev/stderr" }' a=../x f # => reads f
    awk 'BEGIN { while ((getline line < "g") > 0) n++ }' # => reads g
    awk '{ if ((getline) < 1) exit }' # => no files
    awk '{ if (x) /"/; print > "x" } # "' # => writes x
    awk 'BEGIN { ARGV[1] = "g" }' f # => reads unknown files, f
    awk 'FILENAME == ARGV[1]' f # => reads f
    awk -i inplace 1 f # => reads f; writes f`,
  );
  table(
    innermost,
    `
    awk 'BEGIN { system("deploy now") }' # => deploy now
    awk '{ print | "deploy" }' # => deploy
    awk 'BEGIN { "deploy" | getline x }' # => deploy
    awk '{ system("ls " $1) }' # => unresolved
    awk '{ x "ls" | getline }' # => unresolved
    awk '{ print | "sh" }' # => unresolved
    awk '@load "x"' # => unresolved`,
  );
  readOnlyTable(`awk '/system/ || x { print "|" }' f`, `awk 'BEGIN { print ENVIRON["KEY"] }'\nawk -f g f`);
});
