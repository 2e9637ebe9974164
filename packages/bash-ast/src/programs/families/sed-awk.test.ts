import { describe } from "vitest";
import { files, innermost, readOnlyTable, table } from "../../../test/program-facts.ts";

describe("sed", () => {
  table(
    files,
    `
    sed -n '/a/,/w x/p' f → r:f
    sed '/a/{/b/!s/[/]/w x/;}' f → r:f
    sed 'a w x' f → r:f
    sed 's|a|b|gw ../x' f → w:../x r:f
    sed -e p -e '$r g' f → r:g r:f
    sed ':a;w x' f → w:x r:f
    sed -i.bak p f → r:f w:f w:f.bak
    sed -i '' s/a/b/ f → r:f w:f
    sed -e p -i .env f → r:.env w:.env r:f w:f
    sed --in-pl p f → r:f w:f
    sed -f g f → r:g r:f
    sed -f - f <<< 'w x' → w:x r:f
    sed s/a/b/e f → r:f unresolved
    sed "s/a/$X/" f → r:f unresolved
    sed 's/a' f → r:f unresolved`,
  );
  table(innermost, "sed '1e deploy now' f → deploy now");
  readOnlyTable("sed -n 1,5p f\nsed 'w /dev/stdout' f", "sed -ni p f\nsed 'w x' f\nsed -f g f\nsed p \"$X\"");
});

describe("awk", () => {
  table(
    files,
    `
    awk -F/ '$1 > 2 && /a|b/ { print ($1 > 2), "a > b" }' f → r:f
    awk '{ print $1 / 2 > "x"; y = 1 / 2 }' f → w:x r:f
    awk '{ print $1,⏎$2 >> "x" }' → w:x
    awk '{ print⏎x > 1 }' →
    awk '{ print > "x" $1 }' → w:?
    awk '{ print > "/dev/stderr" }' a=../x f → r:f
    awk 'BEGIN { while ((getline line < "g") > 0) n++ }' → r:g
    awk '{ if ((getline) < 1) exit }' →
    awk '{ if (x) /"/; print > "x" } # "' → w:x
    awk 'BEGIN { ARGV[1] = "g" }' f → r:? r:f
    awk 'FILENAME == ARGV[1]' f → r:f
    awk -i inplace 1 f → r:f w:f`,
  );
  table(
    innermost,
    `
    awk 'BEGIN { system("deploy now") }' → deploy now
    awk '{ print | "deploy" }' → deploy
    awk 'BEGIN { "deploy" | getline x }' → deploy
    awk '{ system("ls " $1) }' → unresolved
    awk '{ x "ls" | getline }' → unresolved
    awk '{ print | "sh" }' → unresolved
    awk '@load "x"' → unresolved`,
  );
  readOnlyTable(`awk '/system/ || x { print "|" }' f`, `awk 'BEGIN { print ENVIRON["KEY"] }'\nawk -f g f`);
});
