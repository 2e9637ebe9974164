import { describe, expect, test } from "vitest";
import { approval, effectsOf, files, isReadOnly, readOnlyTable, spellings, table } from "../../test/program-facts.ts";
import type { EffectContext } from "../effects.ts";
import type { Argument } from "./call.ts";
import { describeCall } from "./describe.ts";

describe("options", () => {
  table(
    files,
    `
    sort -o out f # => writes out; reads f
    sort -roout f # => writes out; reads f
    sort f --output=out # => writes out; reads f
    sort --out out f # => writes out; reads f
    sort -t / -k2 f # => reads f
    sort -- -o # => reads -o
    sort -o"$X" f # => writes unknown files; reads f
    sort --output="$X" f # => writes unknown files; reads f
    head -n $X f # => reads f, unknown files
    head -n "$X" f # => reads f
    head -5 - f /dev/null '' # => reads f
    cat --new f # => reads f; may read or write f
    cat --new=../x # => may read or write ../x`,
  );
  readOnlyTable(
    `
    cat "$X"
    sort "src/$X"
    sort -- "$X"
    sort *.ts
    rm --help
    node --version
    git -c color.ui=never log
    git apply --check f
    xxd -l64 f
    java -version
    /usr/bin/cat f`,
    `
    cat --new f
    cat -Y f
    sort "$X"
    sort src/$X
    sort --r f
    rm --help f
    git stash -- list
    git apply --check --apply f
    jq -n '$ ENV'
    cat /proc/self/environ
    awk 1 /inet/tcp/0/host/80
    tool --version
    ./cat f
    /tmp/cat f
    ./node --version`,
  );
});

describe("an unknown program", () => {
  table(
    files,
    `
    tool f -v # => may read or write f
    tool --in=../x # => may read or write ../x
    tool -I../x # => may read or write ../x
    tool '--in=~/x' # => may read or write ../x
    tool src/*.ts # => may read or write src/*.ts
    tool "$X" https://example.com/a 'two
    lines' /dev/null
    # => no files
    ../tool # => may read ../tool
    /opt/tools/tool # => no files
    constructor f # => may read or write f`,
  );
  table(
    approval,
    `
    tool build x # => tool
    tool --force # => exact
    ./git log # => ./git log
    ./git reset --hard # => exact (destroys)`,
  );
});

test("looser spellings drop global options and make paths absolute", () => {
  expect(spellings("git -C . -c a.b=c push origin")).toContain("git push origin");
  expect(spellings("rm -r src/../f")).toContain("rm -r /home/me/project/f");
  expect(spellings("grep f g")).toEqual(["grep f /home/me/project/g"]);
});

test("Windows programs and paths", () => {
  const effects = effectsOf("CAT.exe 'D:\\x\\y'", { flavor: "win32" });
  expect(effects).toContainEqual(expect.objectContaining({ kind: "read", target: { kind: "path", path: "D:/x/y" } }));
});

describe("commandEffects", () => {
  const context: Partial<EffectContext> = {
    commandEffects: {
      viewer: { effects: "read", unlessOption: ["-w", "--write"] },
      say: { effects: [] },
      store: { subcommands: { get: "read", put: ["read", "write"], cat: { effects: "read" } } },
      retry: { wrapper: { valueOptions: ["-n"], operands: 1 } },
      cat: { effects: [] },
      sed: { effects: "read" },
      timeout: { effects: [] },
    },
  };
  table(
    (command) => `${files(command, context)}${isReadOnly(command, context) ? "; read-only" : ""}`,
    `
    viewer -v f # => reads f; read-only
    viewer -vw f # => may read or write f
    viewer --wr f # => may read or write f
    viewer "$X" # => no files
    say ../notes # => no files
    store get f # => reads f; read-only
    store put f # => reads f; writes f
    store drop # => may read or write drop
    retry -n 3 label cat f # => reads f; read-only
    retry --new label cat f # => may read or write label, cat, f; unresolved; reads f
    cat f # => reads f; read-only
    sed -i p f # => reads f; writes f
    timeout 1 cat f # => reads f; read-only`,
  );
});

test("arguments that combine in too many ways are past a limit", () => {
  const effects = effectsOf(`git ${"-C a ".repeat(2000)}status`);
  expect(effects).toContainEqual(expect.objectContaining({ kind: "unresolved", cause: "limit" }));
});

test.each([true, false])("a script with a computed part is followed only if that is a token: %s", (token) => {
  const span = { start: 0, end: 0 };
  const paths = { kind: "glob", pattern: "/1,*p" } as const;
  const script: Argument = { kind: "paths", paths, shown: ["1,", "p"], many: false, token, span };
  const call = { name: "sed", args: [script], stdin: { kind: "none" }, span } as const;
  expect(describeCall(call, { cwd: "/", env: () => undefined }).readOnly).toBe(token);
});
