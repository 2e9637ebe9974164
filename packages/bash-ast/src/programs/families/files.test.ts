import { describe } from "vitest";
import { approval, files, readOnlyTable, table } from "../../../test/program-facts.ts";

describe("text tools", () => {
  table(
    files,
    `
    cut -d / -f 1 f → r:f
    tr / _ →
    uniq f g → r:f w:g
    base64 -w 0 f → r:f
    base64 -o out f → w:out r:f
    tee -a f g → w:f w:g
    wc --files0-from=f → r:f r:?
    sha256sum -c f → r:f r:?
    diff f g → r:f r:g
    diff -rN -x '*.env' src .. → r:src{-*.env -*.env/ follow} r:..{-*.env -*.env/ follow}
    patch -p1 <<E⏎--- a/f⏎+++ b/f⏎E → r:f w:f
    patch --dry-run -i g → r:g
    jq '..|strings' f → r:f
    jq --arg a ../notes --rawfile b g . f → r:g r:f
    jq -n . --args ../notes →
    yq -i .a=1 f → r:f w:f
    yq f → r:f`,
  );
  readOnlyTable(
    `
    nl -ba f | tail -20 | uniq -c
    jq '.env | select(. == "env")' f
    date +%s; uname -a; ps aux; which git
    tee /dev/null`,
    String.raw`
    uniq f g
    xxd -r f g
    sort --compress-program=gzip f
    jq -n env
    jq -n '"\($ENV.KEY)"'
    jq "$X" f
    date -s tomorrow
    date 01010000
    hostname other
    ps eww
    printenv
    env`,
  );
});

describe("file tools", () => {
  table(
    files,
    `
    ls → l:.
    ls -R src → l:src{}
    readlink link → l:.
    basename ../notes →
    rm f → x:f
    rm -rf src → x:src{}
    chmod 600 f → w:f
    chmod -x link → w:link
    chmod -R u+w src → w:src{} x:src
    dd if=f of=../x bs=1 → r:f w:../x
    touch -d ../notes f → w:f
    mktemp -p src → w:src/tmp.XXXXXXXXXX`,
  );
  table(
    approval,
    `
    rm f → exact
    rm -r src → exact (destroys)
    mkdir -p x → mkdir`,
  );
});

describe("copying", () => {
  table(
    files,
    `
    cp f new → r:f w:new
    cp f src → r:f w:src/f
    cp -t .. f g → r:f r:g w:../f w:../g
    cp src/*.ts .. → r:src/*.ts w:../main.ts w:../util.ts
    cp -rT src .git → r:src{} w:.git
    cp -rL src new → r:src{follow} w:new
    mv f src/ → w:src/f r:f x:f
    cp -a link new → w:new
    cp link new → r:link w:new
    mv link new → w:new x:link
    ln -s ../f src/new → r:f x:src/new
    ln -s ../notes → r:../notes x:notes
    ln f new → r:f w:f x:new
    rsync -a --exclude '*.env' src/ .. → r:src{-*.env -*.env/} w:..
    rsync -a --include '*.env' --exclude '*' src host:x → r:src{*.env}
    scp host:/etc/x f → w:f`,
  );
  table(
    approval,
    `
    rsync -a --delete src/ new → exact (destroys)
    scp f host: → scp (publishes)`,
  );
});

describe("archives", () => {
  table(
    files,
    `
    tar czf out src → w:out r:src{}
    tar -cf out --exclude='*.env' src → w:out r:src{-*.env -*.env/}
    tar -cf out src --exclude='*.env' → w:out r:src{}
    tar -cf out f -C .. notes → w:out r:f{} l:.. r:../notes{} r~.. w~..
    tar -xf f -C src → r:f l:src w:src r~src w~src
    tar --exclude=./src -cf out . → w:out r:.{-/src -/src/}
    tar cf out link → w:out
    tar chf out link → w:out r:link{follow}
    tar -xPf f → r:f w:?
    tar -cf - -T f → r:f r:?
    zip -r out src -x '*.env' → w:out r:src{-*.env follow}
    unzip f -d .. → r:f w:..
    gzip f → r:f x:f w:f.gz
    gunzip -k x.gz → r:x.gz w:x`,
  );
  readOnlyTable(
    `
    tar tzf f
    unzip -l f
    gzip -dc f; zcat f`,
    `
    tar xf f
    tar tf host:f
    tar tf f -I ./x
    unzip f
    gzip f`,
  );
});

describe("network clients", () => {
  table(
    files,
    `
    curl -d @f -H 'A: /etc/x' https://example.com/../x → r:f
    curl --data-raw @f example.com →
    curl -F 'a=@f;type=x' -sSo g example.com → r:f w:g
    curl -O https://example.com/a/b.txt → w:b.txt
    curl file:///home/me/%6eotes → r:../notes
    curl -T f example.com → r:f
    curl -K f → r:f unresolved
    wget -P .. https://example.com/x → w:../x
    ssh host cat /etc/x →`,
  );
  readOnlyTable("curl --version", "curl example.com");
});

describe("what programs print", () => {
  table(
    files,
    `
    cat "$(dirname src/main.ts)/$(basename /a/b.c .c)" → r:src/b
    cat "$(realpath link)" → r:../notes
    ls src/*.ts | sort | head -1 | xargs cat → l:src/*.ts r:src/*.ts
    ls src/*.ts | uniq -c | xargs cat → l:src/*.ts r:?
    ls | xargs cat → l:. r:.{visible open 1}
    ls -l | xargs cat → l:. r:?
    cat <<E | xargs cat⏎f g⏎E → r:f r:g
    cat f | xargs cat → r:f r:?`,
  );
});
