import { describe, expect, test } from "vitest";
import { approval, effectsOf, files, readOnlyTable, runsOf, spellings, table } from "../../test/program-facts.ts";

const first = (command: string) => runsOf(effectsOf(command))[0];

function parsed(command: string): string {
  const { names = [], options = [], operands = [] } = first(command)?.command ?? {};
  const shown = options.map(
    ({ names, value, harmless }) =>
      `${names.join("|")}${value ? `=${value.join("…")}` : ""}${harmless ? " (harmless)" : ""}`,
  );
  const words = operands.map(({ text, paths, guess }) => `${text.join("…")}${paths && !guess ? " (file)" : ""}`);
  return [names.join(" "), shown.join(" "), words.join(" ")].filter(Boolean).join("; ");
}

describe("the command as its program reads it", () => {
  table(
    parsed,
    `
    rm -fr a # => rm; -f|--force -r|-R|--recursive; a (file)
    rm a --rec # => rm; -r|-R|--recursive; a (file)
    rm -- -r # => rm; -r (file)
    git commit -m --amend # => git commit; -m|--message=--amend
    git --no-pager -C src log # => git log; -P|--no-pager (harmless) -C=src (harmless)
    git -c a=b log # => git log; -c=a=b
    git push origin +topic # => git push; -f|--force; origin +topic
    git branch -D topic # => git branch; -d|--delete -f|--force; topic
    npm run-script deploy # => npm run; deploy
    npm t # => npm run; test
    pnpm deploy now # => pnpm run; deploy now
    grep -e -r f # => grep; -e|--regexp=-r; f (file)
    /usr/bin/python3.12 -u f # => python; -u; f (file)
    tool -ab --level=2 drop -- -c # => tool; -a -b --level=2; drop -c`,
  );
});

test("a command lists its other names", () => {
  expect(first("npm install")?.command?.synonyms).toContain("npm i");
  expect(first("docker container remove a")?.command?.synonyms).toEqual(["docker container remove", "docker rm"]);
  expect(first("git status")?.command?.synonyms).toBeUndefined();
});

describe("what a command needs", () => {
  table(
    (command) => first(command)?.needs ?? "nothing",
    `
    curl example.com # => network
    curl -s http://127.0.0.1:3000/a "localhost:$X/b" # => nothing
    curl localhost example.com # => network
    curl http://localhost@example.com # => network
    curl "http://localhost$X" # => network
    curl -x example.com localhost # => network
    curl --version # => nothing
    npm ci # => network
    npm ci --offline # => nothing
    npm test # => nothing
    npx create-app # => network
    npx --no-install tsc # => nothing
    python3 -m pip install x # => network
    git pull # => network
    git clone ../other # => nothing
    git clone git@example.com:a/b # => credentials
    git push # => credentials
    git push --help # => nothing
    git status # => nothing
    rsync -a src host: # => credentials
    rsync -a src new # => nothing
    terraform fmt # => nothing`,
  );
});

describe("what GNU and BSD read differently is read both ways", () => {
  table(
    files,
    `
    tar -cf out -L src # => writes out; reads all of src (following links)
    tar cLf out src # => writes src, out; reads all of src (following links)
    grep --context 1 f # => reads f
    grep --context=2 1 f # => reads f
    head f -n g # => reads f, -n, g
    head f -n 5 # => reads f
    ls -I .. # => lists ., ..
    base64 -i.env # => reads .env
    cp -R src/ .git # => reads all of src; writes .git/src, .git
    cp -R src .git # => reads all of src; writes .git/src
    sed -l 'w out' f # => writes out; reads f; unresolved
    sed -i p 'w out' f # => writes out, w out, f; reads w out, f
    sed -i p f g # => reads f, g; writes f, g`,
  );
});

describe("read-only that is not", () => {
  readOnlyTable(
    `
    unzip -l f
    xz -d -t f
    yq .upload f
    strings f
    git --help
    rtk git log`,
    `
    unzip -o f g -v
    unzip -l --l f
    xz -t -d f
    bzip2 -t -z f
    pytest --help
    yq -n 'strload("f")'
    strings @f
    Cat f
    cat.exe f
    rtk test make`,
  );
  table(
    files,
    `
    nm @f # => reads f, unknown files, @f
    aws s3 cp --recursive src s3://b --exclude '*.env' # => may read or write s3, cp, src; reads all of src (not *.env, following links)
    aws s3 sync s3://b src # => may read or write s3, sync, src
    black . # => may read .; may write ., all of . (named *.py *.pyi *.ipynb, not in .git node_modules, files only)
    black --check . # => may read .
    eslint --fix 'src/**/*.ts' # => may read src/**/*.ts; may write src/**/*.ts, all of src (named *.ts, not in .git node_modules, files only)`,
  );
});

describe("an approval does not grow from the project to the machine", () => {
  table(
    approval,
    `
    npm install ms # => npm install
    npm i -Dg ms # => exact
    npm install --location=global ms # => exact
    npm install "$X" # => exact
    pnpm add -g ms # => exact
    bun add --global ms # => exact
    yarn global add ms # => exact
    pip install --user x # => exact
    uv pip install --system x # => exact
    conda install -n base x # => exact
    tool install --global x # => exact
    kill -9 4242 # => kill
    kill -1 4242 # => kill
    kill -9 -1 # => exact (destroys)
    kill -s KILL -- -1 # => exact (destroys)
    kill 0 # => exact
    kill -- -4242 # => exact`,
  );
});

describe("a name in another case, or with .exe, answers to the program's rules", () => {
  table(
    (command) => `${spellings(command).includes("git push")} ${first(command)?.risk}`,
    "Git -C . push # => true publishes\ngit.exe push # => true publishes\ngit2 status # => false undefined",
  );
});

describe("a call that only edits", () => {
  table(
    (command) => (first(command)?.onlyEdits ? "only edits" : "may do more"),
    `
    cp f new # => only edits
    sed -i s/a/b/ f # => only edits
    sed -i s/a/b/e f # => may do more
    cp --new f new # => may do more
    ./cp f new # => may do more`,
  );
});
