import { describe, expect, test } from "vitest";
import { approval, effectsOf, files, innermost, readOnlyTable, spellings, table } from "../../../test/program-facts.ts";

describe("wrappers", () => {
  table(
    innermost,
    `
    timeout -k 1 --signal=INT 5 deploy -k # => deploy -k
    nice -5 nohup stdbuf -oL setsid -f deploy # => deploy
    env -i -u A B=1 deploy # => deploy
    env -S 'A=1 deploy "a b"' c # => deploy a b c
    env -S 'deploy $A' # => unresolved
    /usr/bin/time -f %e deploy # => deploy
    flock f -c 'deploy now' # => deploy now
    watch -n1 'ls; deploy' # => deploy
    sudo -u me A=1 deploy # => deploy
    su me -c deploy # => deploy
    timeout --new 5 deploy # => unresolved
    timeout $X deploy # => unresolved
    echo a b | xargs deploy # => deploy a b
    echo a b | xargs -n1 deploy # => deploy b
    echo a b | xargs -I% deploy x% # => deploy xa b
    echo "'a'" | xargs deploy # => deploy a
    echo 'a\\ b' | xargs deploy # => deploy …
    printf a,b | xargs -d, deploy # => deploy a b
    seq 2 | xargs deploy # => deploy 1 2
    rbash -c deploy # => deploy
    strace -o '|deploy' true # => deploy
    capsh -- -c deploy # => deploy
    sg staff -c deploy # => deploy
    cmake -E env A=1 deploy # => deploy
    zip out f -T -TT deploy # => deploy
    perl -ne print 'deploy|' # => deploy
    TAR_OPTIONS=-h tar cf out src # => unresolved
    cat f | xargs -I{} sh -c 'ls {}' # => unresolved
    parallel deploy ::: a # => deploy a
    parallel ::: deploy # => deploy
    parallel deploy {.} ::: a # => unresolved
    tmux new-session -d -s x 'deploy now' # => deploy now
    ssh -o ProxyCommand=deploy host # => deploy`,
  );
  table(
    files,
    `
    env -C .. cat notes # => lists ..; may read ..; reads ../notes
    xargs -a f cat # => reads f, unknown files`,
  );
  table(approval, "sudo ls # => exact (elevates)");
  readOnlyTable("timeout 5 env A=1 ls", "./timeout 5 ls\nsudo ls\n/usr/bin/time -o x ls\ntaskset -p 1 2");
});

describe("shells", () => {
  table(
    innermost,
    `
    bash -lc 'deploy "$1"' _ now # => deploy now
    bash +x -euo pipefail -c deploy # => deploy
    sh -c -- deploy # => deploy
    echo deploy | sh # => deploy
    bash -s now <<< 'deploy $1' # => deploy now
    bash /dev/stdin <<< deploy # => deploy
    cat f | bash # => unresolved
    bash <(cat f) # => unresolved
    bash -c "$X" # => unresolved
    bash "$X" # => unresolved
    fish -c deploy # => unresolved
    bash -n -c deploy # => bash -n -c deploy`,
  );
  table(files, "bash f # => reads f");
  table(approval, "bash -x f a # => bash f");
  readOnlyTable("bash -c ls\nbash -n f", "bash f\nbash --rcfile f -ic ls");
});

describe("interpreters", () => {
  table(
    files,
    `
    python3 -c "print(open('../notes').read())" # => may read or write ../notes
    python3 - <<E
    # it's
    open("g")
    E
    # => may read or write g
    node -e '// add up
    console.log(1 + 2)'
    # => no files
    python3.12 -u f -c g # => reads f; may read or write g
    perl -e 'open F, "<g"' # => may read or write g
    perl -pi -e s/a/b/ f # => reads f; writes f`,
  );
  table(
    approval,
    `
    python3 -u x.py a # => python3 x.py
    python3 -m pytest -c x # => pytest
    python3 -Bc 1 # => exact
    python3 # => exact
    node --new value x.js # => exact
    node -pe 1 # => exact
    node --import tsx x.ts # => node --import tsx x.ts
    perl '-Mstrict;exit' x.pl # => exact
    psql -c 'select 1' # => exact
    vim -c q f # => exact
    java -jar x.jar a # => java x.jar
    node --test a # => node --test
    bun x.ts a # => bun x.ts
    bun -e 1 # => exact
    deno eval 1 # => exact`,
  );
});

describe("a command that another program may run", () => {
  test.each([
    "setarch x86_64 -R deploy now",
    "linux64 deploy now",
    "fakeroot -- deploy now",
    "valgrind -q --tool=none deploy now",
    "logsave log deploy now",
    "perf stat -e cycles deploy now",
    "gdb -batch -ex 'shell deploy now'",
    "gcc -wrapper deploy,now f",
    "make 'A:=$(shell deploy now)'",
    "GIT_EDITOR='deploy now' git commit",
    "RSYNC_RSH='deploy now' rsync f host:",
    "ed f <<< '!deploy now'",
    "tclsh <<< 'exec deploy now'",
    `python3 -c 'os.system("ls; timeout 5 deploy now")'`,
    `python3 -c 'subprocess.run(["/bin/deploy", "now"], check=True)'`,
    `node -e 'execSync("A=1 deploy now")'`,
    `node -e 'spawnSync("sh", ["-c", "deploy now"])'`,
    "perl -e 'print `deploy now`'",
  ])("answers to its rules in %s", (command) => expect(spellings(command)).toContain("deploy now"));
  test.each([
    `python3 -c 'print("deploy now")'`,
    `python3 -c 'os.system("echo deploy now")'`,
    "node -e 'console.log(`deploy now`)'",
    "EDITOR='deploy now' git commit -m x",
    "GIT_EDITOR='deploy now' git status",
  ])("is not in %s", (command) => expect(spellings(command)).not.toContain("deploy now"));
  table(
    files,
    `
    fakeroot cat ../notes # => reads ../notes
    ed f <<< 'w ../x' # => may read ../x; may write ../x, f; reads f
    python3 -c 'os.system("cat ../notes")' # => may read or write cat ../notes, ../notes`,
  );
  test.each([
    ['open("../new", "w")', true],
    ['print("../new")', false],
  ])("%s opens a file that need not exist: %s", (code, opens) => {
    const guesses = effectsOf(`python3 -c '${code}'`).flatMap((effect) =>
      "guess" in effect ? effect.guess?.from : [],
    );
    expect(guesses.includes("operand")).toBe(opens);
  });
});

describe("runners and build tools", () => {
  table(
    approval,
    `
    npx -y tsc -b # => npx tsc
    npx tsx -e 1 # => exact
    npx rimraf x # => exact (destroys)
    npx --new value tsc # => exact
    uv run --with x pytest -q # => uv run pytest
    uv run x.py # => uv run x.py
    uv run python -c 1 # => exact
    mise exec -- git push # => mise exec -- git push (publishes)
    npm run dev -- --port 1 # => npm run dev
    npm -w a test # => npm test
    npm run "$X" # => exact
    npm # => exact
    npm publish # => npm publish (publishes)
    pnpm --new value publish # => pnpm publish (publishes)
    cargo +nightly test x # => cargo test
    go mod tidy # => go mod tidy
    make -j 4 lint test A=1 # => make lint test
    make lint SHELL=./x # => exact
    make -f g lint # => make -f g lint
    npm pub # => npm publish (publishes)
    npm "$X" # => exact (destroys)
    mvn clean deploy # => exact (publishes)
    mvn clean test # => mvn clean
    docker buildx build --push . # => exact (publishes)
    docker build . # => docker build
    aws s3 sync . s3://x # => exact (publishes)
    aws s3 sync s3://x . # => aws s3 sync
    docker compose -f f up # => docker compose up
    docker system prune # => exact (destroys)
    kubectl -n x delete pod y # => exact (destroys)
    terraform apply # => terraform apply (publishes)
    aws s3 rm x # => exact (destroys)`,
  );
  table(
    files,
    `
    uv run cat ../notes # => reads ../notes
    make -C .. # => lists ..; may read or write ..
    go test -run /a/b # => no files
    docker run -v ..:/x image ls /etc # => may read or write ..`,
  );
  table(
    innermost,
    `
    npx -c deploy # => deploy
    uv run sh -c deploy # => deploy
    go test -exec deploy # => deploy`,
  );
  test.each([
    "npx deploy@1 now",
    "pnpm exec deploy now",
    "yarn deploy now",
    "mise x node@20 -- deploy now",
    "uv run npx deploy now",
    "npx --new value deploy now",
    "python3 -m deploy now",
  ])("a rule on the program holds for %s", (command) => expect(spellings(command)).toContain("deploy now"));
  readOnlyTable(
    "go env GOPATH\nnpm ls\nnpm view left-pad version\ndocker ps -a\ncargo test --help\ngofmt -l .",
    "go env -w A=1\ngo env\nnpm view https://example.com/x\nnpx cat f\npnpm test --help\ncargo other --help\ngofmt -w .",
  );
});
