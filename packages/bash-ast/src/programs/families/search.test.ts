import { describe } from "vitest";
import { approval, files, innermost, readOnlyTable, table } from "../../../test/program-facts.ts";

describe("grep and ripgrep", () => {
  table(
    files,
    `
    grep /api f → r:f
    grep -e /a -e /b f → r:f
    grep -f../notes f → r:../notes r:f
    grep -r x → r:.{}
    grep -d recurse x src → r:src{}
    grep -R x src → r:src{follow}
    grep -r x . --include=*.ts --exclude-dir=dist → r:.{*.ts -dist/}
    grep -r x . --exclude='*.env' → r:.{-*.env}
    grep -r x . --exclude='*.env' --include='a*' → r:.{}
    grep -r x . --include='*.ts' --include="$X" → r:.{}
    grep -rl x src | xargs cat → r:src{} r:src{files}
    rg x → r:.{visible unignored}
    cat f | rg x → r:f
    rg x < f →
    rg -u x → r:.{visible}
    rg -uu x → r:.{}
    rg --hidden --no-hidden -L x src → r:src{visible unignored follow}
    rg -g '*.env' x → r:.{g:*.env visible unignored}
    rg -g "$X" x → r:.{}
    rg -tgo x → r:.{*.go -.*/ unignored}
    rg -t sh x → r:.{-.*/ unignored}
    rg --files src → l:src{visible unignored}
    RIPGREP_CONFIG_PATH=f rg x → r:.{}
    ag x → r:.{visible}`,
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
const reached = (command: string): string => files(command).replace(/^(?:l:\S+?\{.*?\} ?)+/, "");

describe("find", () => {
  table(
    reached,
    String.raw`
    find . -name '*.env' →
    find src -exec cat {} + → r:src{open}
    find -L src -maxdepth 2 -type f -exec cat {} \; → r:src{follow files 2}
    find . -name '*.ts' | xargs cat → r:.{*.ts open}
    find . -type f \( -name '*.a' -o -name '*.b' \) | xargs cat → r:.{*.a *.b files}
    find . -name '*.a' -o -size +1 | xargs cat → r:.{open}
    find . -name '*.a' -o -name '*.b' -exec cat {} + → r:.{*.b -*.a open}
    find . -exec cat {} + -name '*.ts' → r:.{open}
    find . -name '*.ts' , -exec cat {} + → r:.{open}
    find . ! -name '*.env' -type f | xargs cat → r:.{-*.env files}
    find . -type f -not -path '*/dist/*' -not -path './src/*' | xargs cat → r:.{-dist/ -/src/ files}
    find . -name dist -prune -o -type f -print | xargs cat → r:.{-dist -dist/ files}
    find . -path ./src -prune -o -type f -print | xargs cat → r:.{-/src/ files}
    find . -name dist -prune -o -type f | xargs cat → r:.{open}
    find . -depth -path ./src -prune -o -type f -print | xargs cat → r:.{files}
    find . -name "$X" | xargs cat → r:.{open}
    find . -new -name '*.ts' -exec cat {} + → r:.{open}
    find . -printf '%f\n' | xargs cat → r:?
    find src -name '*.o' -delete → x:src{*.o}
    find src -fprint ../x → w:../x
    find src -exec cp {} {}.bak \; → r:src{open} w:?
    find src -execdir cat f \; → r:?
    find . $X → l:?`,
  );
  table(innermost, String.raw`find . -new -ok deploy + {} \; → deploy + …`);
  table(approval, "find . -delete → exact (destroys)");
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
    fd -e ts | xargs cat → r:.{*.ts visible unignored open}
    fd -HI -tf env src -x cat → r:src{*env* files}
    fd -u 'a|b' -X cat {} \; -tf → r:.{files}
    fd -u x -x cat {.} → r:?`,
  );
  readOnlyTable("fd x src", "fd -Hx rm\nfd --exec=rm");
});
