import { describe } from "vitest";
import { approval, files, innermost, readOnlyTable, table } from "../../../test/program-facts.ts";

describe("grep and ripgrep", () => {
  table(
    files,
    `
    grep /api f # => reads f
    grep -e /a -e /b f # => reads f
    grep -f../notes f # => reads ../notes, f
    grep -r x # => reads all of .
    grep -d recurse x src # => reads all of src
    grep -R x src # => reads all of src (following links)
    grep -r x . --include=*.ts --exclude-dir=dist # => reads all of . (named *.ts, not in dist)
    grep -r x . --exclude='*.env' # => reads all of . (not *.env)
    grep -r x . --exclude='*.env' --include='a*' # => reads all of .
    grep -r x . --include='*.ts' --include="$X" # => reads all of .
    grep -rl x src | xargs cat # => reads all of src, all of src (files only)
    rg x # => reads all of . (not hidden, not ignored)
    cat f | rg x # => reads f
    rg x < f # => no files
    rg -u x # => reads all of . (not hidden)
    rg -uu x # => reads all of .
    rg --hidden --no-hidden -L x src # => reads all of src (not hidden, not ignored, following links)
    rg -g '*.env' x # => reads all of . (matching *.env, not hidden, not ignored)
    rg -g "$X" x # => reads all of .
    rg -tgo x # => reads all of . (named *.go, not in .*, not ignored)
    rg -t sh x # => reads all of . (not in .*, not ignored)
    rg --files src # => lists all of src (not hidden, not ignored)
    RIPGREP_CONFIG_PATH=f rg x # => reads all of .
    ag x # => reads all of . (not hidden)`,
  );
  readOnlyTable(
    `
    grep -rniE -A3 "$X" src
    rg -n -e "$X" src`,
    `
    rg --pre ./x y
    rg "$X"
    grep --new x f`,
  );
});

/** What the command after `find` or `fd` gets. */
const reached = (command: string): string => files(command).replace(/^lists all of [^;]*(?:; |$)/, "") || "only lists";

describe("find", () => {
  table(
    reached,
    String.raw`
    find . -name '*.env' # => only lists
    find src -exec cat {} + # => reads all of src (opening links)
    find -L src -maxdepth 2 -type f -exec cat {} \; # => reads all of src (following links, files only, depth 2)
    find . -name '*.ts' | xargs cat # => reads all of . (named *.ts, opening links)
    find . -type f \( -name '*.a' -o -name '*.b' \) | xargs cat # => reads all of . (named *.a *.b, files only)
    find . -name '*.a' -o -size +1 | xargs cat # => reads all of . (opening links)
    find . -name '*.a' -o -name '*.b' -exec cat {} + # => reads all of . (named *.b, not *.a, opening links)
    find . -exec cat {} + -name '*.ts' # => reads all of . (opening links)
    find . -name '*.ts' , -exec cat {} + # => reads all of . (opening links)
    find . ! -name '*.env' -type f | xargs cat # => reads all of . (not *.env, files only)
    find . -type f -not -path '*/dist/*' -not -path './src/*' | xargs cat # => reads all of . (not in dist /src, files only)
    find . -name dist -prune -o -type f -print | xargs cat # => reads all of . (not dist, not in dist, files only)
    find . -path ./src -prune -o -type f -print | xargs cat # => reads all of . (not in /src, files only)
    find . -name dist -prune -o -type f | xargs cat # => reads all of . (opening links)
    find . -depth -path ./src -prune -o -type f -print | xargs cat # => reads all of . (files only)
    find . -name "$X" | xargs cat # => reads all of . (opening links)
    find . -new -name '*.ts' -exec cat {} + # => reads all of . (opening links)
    find . -printf '%f\n' | xargs cat # => reads unknown files
    find src -name '*.o' -delete # => removes all of src (named *.o)
    find src -fprint ../x # => writes ../x
    find src -exec cp {} {}.bak \; # => reads all of src (opening links); writes unknown files
    find src -execdir cat f \; # => reads unknown files
    find . $X # => only lists`,
  );
  table(innermost, String.raw`find . -new -ok deploy + {} \; # => deploy + …`);
  table(approval, "find . -delete # => exact (destroys)");
  readOnlyTable(
    `
    find . -name -delete
    find "src/$X" -newer f -exec wc -l {} +`,
    String.raw`
    find "$X"
    find . -new
    find . -fls x
    find . -exec make \;`,
  );
});

describe("fd", () => {
  table(
    reached,
    String.raw`
    fd -e ts | xargs cat # => reads all of . (named *.ts, not hidden, not ignored, opening links)
    fd -HI -tf env src -x cat # => reads all of src (named *env*, files only)
    fd -u 'a|b' -X cat {} \; -tf # => reads all of . (files only)
    fd -u x -x cat {.} # => reads unknown files`,
  );
  readOnlyTable("fd x src", "fd -Hx rm\nfd --exec=rm");
});
