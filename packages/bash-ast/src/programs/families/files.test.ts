import { describe } from "vitest";
import { approval, files, readOnlyTable, table } from "../../../test/program-facts.ts";

describe("text tools", () => {
  table(
    files,
    `
    cut -d / -f 1 f # => reads f
    tr / _ # => no files
    uniq f g # => reads f; writes g
    base64 -w 0 f # => reads f
    base64 -o out f # => writes out; reads f
    tee -a f g # => writes f, g
    wc --files0-from=f # => reads f, unknown files
    sha256sum -c f # => reads f, unknown files
    diff f g # => reads f, g
    diff -rN -x '*.env' src .. # => reads all of src (not *.env, not in *.env, following links), all of .. (not *.env, not in *.env, following links)
    patch -p1 <<E
    --- a/f
    +++ b/f
    E
    # => reads f; writes f
    patch --dry-run -i g # => reads g
    jq '..|strings' f # => reads f
    jq --arg a ../notes --rawfile b g . f # => reads g, f
    jq -n . --args ../notes # => no files
    yq -i .a=1 f # => reads f; writes f
    yq f # => reads f`,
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
    ls # => lists .
    ls -R src # => lists all of src
    readlink link # => lists .
    basename ../notes # => no files
    rm f # => removes f
    rm -rf src # => removes all of src
    chmod 600 f # => writes f
    chmod -x link # => writes link
    chmod -R u+w src # => writes all of src; removes src
    dd if=f of=../x bs=1 # => reads f; writes ../x
    touch -d ../notes f # => writes f
    mktemp -p src # => writes src/tmp.XXXXXXXXXX`,
  );
  table(
    approval,
    `
    rm f # => exact
    rm -r src # => exact (destroys)
    mkdir -p x # => mkdir`,
  );
});

describe("copying", () => {
  table(
    files,
    `
    cp f new # => reads f; writes new
    cp f src # => reads f; writes src/f
    cp -t .. f g # => reads f, g; writes ../f, ../g
    cp src/*.ts .. # => reads src/*.ts; writes ../main.ts, ../util.ts
    cp -rT src .git # => reads all of src; writes .git
    cp -rL src new # => reads all of src (following links); writes new
    mv f src/ # => writes src/f; reads f; removes f
    cp -a link new # => writes new
    cp link new # => reads link; writes new
    mv link new # => writes new; removes link
    ln -s ../f src/new # => reads f; removes src/new
    ln -s ../notes # => reads ../notes; removes notes
    ln f new # => reads f; writes f; removes new
    rsync -a --exclude '*.env' src/ .. # => reads all of src (not *.env, not in *.env); writes ..
    rsync -a --include '*.env' --exclude '*' src host:x # => reads all of src (named *.env)
    scp host:/etc/x f # => writes f`,
  );
  table(
    approval,
    `
    rsync -a --delete src/ new # => exact (destroys)
    scp f host: # => exact (publishes)`,
  );
});

describe("archives", () => {
  table(
    files,
    `
    tar czf out src # => writes out; reads all of src
    tar -cf out --exclude='*.env' src # => writes out; reads all of src (not *.env, not in *.env)
    tar -cf out src --exclude='*.env' # => writes out; reads all of src
    tar -cf out f -C .. notes # => writes out; reads all of f, all of ../notes; lists ..; may read or write ..
    tar -xf f -C src # => reads f; lists src; writes src; may read or write src
    tar --exclude=./src -cf out . # => writes out; reads all of . (not /src, not in /src)
    tar cf out link # => writes out
    tar chf out link # => writes out; reads all of link (following links)
    tar -xPf f # => reads f; writes unknown files
    tar -cf - -T f # => reads f, unknown files
    zip -r out src -x '*.env' # => writes out; reads all of src (not *.env, following links)
    unzip f -d .. # => reads f; writes ..
    gzip f # => reads f; removes f; writes f.gz
    gunzip -k x.gz # => reads x.gz; writes x`,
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
    curl -d @f -H 'A: /etc/x' https://example.com/../x # => reads f
    curl --data-raw @f example.com # => no files
    curl -F 'a=@f;type=x' -sSo g example.com # => reads f; writes g
    curl -O https://example.com/a/b.txt # => writes b.txt
    curl file:///home/me/%6eotes # => reads ../notes
    curl -T f example.com # => reads f
    curl -K f # => reads f; unresolved
    wget -P .. https://example.com/x # => writes ../x
    ssh host cat /etc/x # => no files`,
  );
  readOnlyTable("curl --version", "curl example.com");
});

describe("what programs print", () => {
  table(
    files,
    `
    cat "$(dirname src/main.ts)/$(basename /a/b.c .c)" # => reads src/b
    cat "$(realpath link)" # => reads ../notes
    ls src/*.ts | sort | head -1 | xargs cat # => lists src/*.ts; reads src/*.ts
    ls src/*.ts | uniq -c | xargs cat # => lists src/*.ts; reads unknown files
    ls | xargs cat # => lists .; reads all of . (not hidden, opening links, depth 1)
    ls -l | xargs cat # => lists .; reads unknown files
    cat <<E | xargs cat
    f g
    E
    # => reads f, g
    cat f | xargs cat # => reads f, unknown files`,
  );
});
