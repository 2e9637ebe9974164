import { describe } from "vitest";
import { files, table } from "../../test/program-facts.ts";

describe("names that flow from one program to the next", () => {
  table(
    files,
    `
    find src -name '*.ts' -exec touch {}.bak \\; # => lists all of src; writes all of src (named *.ts.bak, opening links), src/*.ts.bak, all of src (named *.ts, opening links)
    find . -exec cat {}./notes \\; # => lists all of .; reads unknown files
    find src -exec touch {}.bak \\; # => lists all of src; writes unknown files
    ls src | xargs -I{} cat src/{} # => lists src; reads src/*, src/src/*
    find src -type f -printf '%p\\n' | xargs cat # => lists all of src; reads all of src (files only)
    find src -type f -printf '%h\\n' | xargs cat # => lists all of src; reads unknown files
    find . -path './src/*' -exec cat {} + # => lists all of .; reads all of src (opening links)
    find . -regex '.*\\.\\(ts\\|md\\)' -exec cat {} + # => lists all of .; reads all of . (named *.ts *.md, opening links)
    find src -exec grep -l x {} + | xargs rm # => lists all of src; reads all of src (opening links); removes all of src
    find . -type f | grep -E '\\.(ts|md)$' | xargs cat # => lists all of .; reads all of . (named *.ts *.md, files only)
    find . -type f | grep -v env | xargs cat # => lists all of .; reads all of . (not *env*, not in *env*, files only)
    find . -type f | grep -E 'env|ts$' | xargs cat # => lists all of .; reads all of . (files only)
    find . -type f | grep -vx env | xargs cat # => lists all of .; reads all of . (files only)
    find src -name '*.ts' | xargs grep -r x # => lists all of src; reads all of all of src (named *.ts, opening links)
    find src -name '*.go' | xargs grep -r x # => lists all of src; reads all of all of src (named *.go, opening links), all of .
    find src -type f | tar cf out -T - # => lists all of src; writes out; reads all of src (files only)
    find src -type f -print0 | wc --files0-from=- # => lists all of src; reads all of src (files only)
    echo g | zip out -@ # => writes out; reads g
    echo g | git hash-object --stdin-paths # => reads g
    echo 'ab12  g' | md5sum -c # => reads g`,
  );
});

describe("options and variables that change which files are reached", () => {
  table(
    files,
    `
    tar cf out --anchored --exclude=a src # => writes out; reads all of src
    tar cf out --exclude='src/*.ts' . # => writes out; reads all of . (not /src/*.ts, not in /src/*.ts)
    tar cf out --exclude=main.ts src/* # => writes out; reads all of src/util.ts (not main.ts, not in main.ts)
    tar cf out --no-recursion src # => writes out; lists src
    zip -r out . -i '*.ts' # => writes out; reads all of . (named *.ts, following links); lists all of . (following links, folders only)
    zip -ry out . -x 'src/*' # => writes out; reads all of . (not /src/*, not in /src/*)
    jar cf out src # => may read or write cf, out, src; reads all of src (following links)
    gzip -S .env f # => reads f; removes f; writes f.env
    split --additional-suffix=.env f # => reads f; writes x, xaa.env
    cp -b --suffix .env f g # => reads f; writes g, g.env
    rsync -a --include='*/' --include='*.ts' --exclude='*' src host: # => reads all of src (named *.ts)
    rsync -a --exclude=a --exclude='!' src host: # => reads all of src
    grep -R x --include='*.[tj]s' src # => reads all of src (named *.[tj]s, following links); lists all of src (following links, folders only)
    grep -r x --exclude=a --new src # => reads all of src, all of .; may read or write x, src
    rg x --iglob '*.md' src # => reads all of src (matching *.[mM][dD], not hidden, not ignored)
    diff f src # => reads f, src/f
    realpath ../x # => no files
    realpath -e ../x # => lists ../x
    file link # => lists .
    file -L link # => reads link
    git apply <<E
    --- a/g
    +++ b/g
    E
    # => reads g; writes g
    git -c core.excludesFile=../notes status # => may read ../notes
    GIT_WORK_TREE=.. git status # => may read ..
    POSIXLY_CORRECT=1 grep x f -e ../notes # => may read or write x, f, ../notes; reads x, f
    ls -ld src/*.ts # => lists src/*.ts`,
  );
});
