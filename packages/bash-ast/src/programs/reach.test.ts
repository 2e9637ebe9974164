import { describe } from "vitest";
import { files, table } from "../../test/program-facts.ts";

describe("names that flow from one program to the next", () => {
  table(
    files,
    `
    find src -name '*.ts' -exec touch {}.bak \\; → l:src{} w:src{*.ts.bak open} w:src/*.ts.bak w:src{*.ts open}
    find . -exec cat {}./notes \\; → l:.{} r:?
    find src -exec touch {}.bak \\; → l:src{} w:?
    ls src | xargs -I{} cat src/{} → l:src r:src/* r:src/src/*
    find src -type f -printf '%p\\n' | xargs cat → l:src{} r:src{files}
    find src -type f -printf '%h\\n' | xargs cat → l:src{} r:?
    find . -path './src/*' -exec cat {} + → l:.{} r:src{open}
    find . -regex '.*\\.\\(ts\\|md\\)' -exec cat {} + → l:.{} r:.{*.ts *.md open}
    find src -exec grep -l x {} + | xargs rm → l:src{} r:src{open} x:src{}
    find . -type f | grep -E '\\.(ts|md)$' | xargs cat → l:.{} r:.{*.ts *.md files}
    find . -type f | grep -v env | xargs cat → l:.{} r:.{-*env* -*env*/ files}
    find . -type f | grep -E 'env|ts$' | xargs cat → l:.{} r:.{files}
    find . -type f | grep -vx env | xargs cat → l:.{} r:.{files}
    find src -name '*.ts' | xargs grep -r x → l:src{} r:src{*.ts open}{}
    find src -name '*.go' | xargs grep -r x → l:src{} r:src{*.go open}{} r:.{}
    find src -type f | tar cf out -T - → l:src{} w:out r:src{files}
    find src -type f -print0 | wc --files0-from=- → l:src{} r:src{files}
    echo g | zip out -@ → w:out r:g
    echo g | git hash-object --stdin-paths → r:g
    echo 'ab12  g' | md5sum -c → r:g`,
  );
});

describe("options and variables that change which files are reached", () => {
  table(
    files,
    `
    tar cf out --anchored --exclude=a src → w:out r:src{}
    tar cf out --exclude='src/*.ts' . → w:out r:.{-/src/*.ts -/src/*.ts/}
    tar cf out --exclude=main.ts src/* → w:out r:src/util.ts{-main.ts -main.ts/}
    tar cf out --no-recursion src → w:out l:src
    zip -r out . -i '*.ts' → w:out r:.{*.ts follow} l:.{follow folders}
    zip -ry out . -x 'src/*' → w:out r:.{-/src/* -/src/*/}
    jar cf out src → r~cf w~cf r~out w~out r~src w~src r:src{follow}
    gzip -S .env f → r:f x:f w:f.env
    split --additional-suffix=.env f → r:f w:x w:xaa.env
    cp -b -S .env f g → r:f w:g w:g.env
    rsync -a --include='*/' --include='*.ts' --exclude='*' src host: → r:src{*.ts}
    rsync -a --exclude=a --exclude='!' src host: → r:src{}
    grep -R x --include='*.[tj]s' src → r:src{*.[tj]s follow} l:src{follow folders}
    grep -r x --exclude=a --new src → r:src{} r:.{} r~x w~x r~src w~src
    rg x --iglob '*.md' src → r:src{g:*.[mM][dD] visible unignored}
    diff f src → r:f r:src/f
    realpath ../x →
    realpath -e ../x → l:../x
    file link → l:.
    file -L link → r:link
    git apply <<E⏎--- a/g⏎+++ b/g⏎E → r:g w:g
    git -c core.excludesFile=../notes status → r~../notes
    GIT_WORK_TREE=.. git status → r~..
    POSIXLY_CORRECT=1 grep x f -e ../notes → r~x w~x r~f w~f r~../notes w~../notes r:x r:f
    ls -ld src/*.ts → l:src/*.ts`,
  );
});
