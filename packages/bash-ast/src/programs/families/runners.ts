import { startOf, textArgument, textOf } from "../argument.ts";
import type { Argument } from "../call.ts";
import type { Entry, Table } from "../entry.ts";
import { guessArguments } from "../guess.ts";
import { existsNearby } from "../nearby.ts";
import { delegate } from "../running.ts";
import type { Use } from "../use.ts";
import { FETCHES, PUBLISHES } from "./common.ts";

/** A runner whose command follows `--`, as in `mise exec node@20 -- node x.js`. */
export function delegateAfterSeparator(use: Use): void {
  const own = use.separator ?? use.operands.findIndex((word) => !startOf(word).includes("@"));
  guessArguments(use, use.operands.slice(0, Math.max(0, own)));
  if (use.separator !== undefined) use.action?.push(...use.operands.slice(0, own).map(startOf), "--");
  delegate(use, own < 0 ? [] : use.operands.slice(own));
}

/** `uv run x.py` and `uv run -` go to Python. */
export function asPythonScript(words: readonly Argument[]): readonly Argument[] | undefined {
  const [first] = words;
  return first && /\.py$|^-$/.test(textOf(first) ?? "") ? [textArgument("python", first.span), ...words] : undefined;
}

function fetchUnlessInstalled(use: Use): void {
  const name = textOf(use.operands[0]);
  if (name === undefined || use.has("--no", "--no-install", "--offline")) return;
  if (use.has("--package") || !existsNearby(use, `node_modules/.bin/${name}`)) use.needs ??= "network";
}

export const NPX: Entry = {
  style: "exact",
  about: "-v",
  flags: `-q|--quiet -y|--yes --no --no-install --silent --offline --prefer-offline --bun --workspaces
      --ignore-existing`,
  values: "-c|--call -p|--package -w|--workspace --registry --loglevel",
  chdir: "--prefix",
  operands: "command",
  shellMode: "--call",
  describe: fetchUnlessInstalled,
};

export const UV_RUN_OPTIONS: Entry = {
  style: "exact",
  flags: `-m|--module -n|--no-cache -q|--quiet -U|--upgrade -v|--verbose --script --frozen --locked --no-sync
    --no-project --isolated --active --all-extras --no-dev --dev --all-groups --all-packages --offline --refresh
    --exact`,
  values: `-p|--python -w|--with --from --spec --extra --group --only-group --package --index --index-url
    --extra-index-url`,
  reads: "--env-file --with-requirements",
  guesses: "--project --with-editable",
  chdir: "--directory",
};

/** Programs that fetch or set up a tool and then run it. */
export const runners: Table = {
  // npx tsc -b # => starts tsc; needs the network
  "npx bunx pnpx": NPX,
  // uvx ruff check f # => may read f; starts ruff check; needs the network
  uvx: { ...UV_RUN_OPTIONS, needs: "network", operands: "command" },
  // corepack pnpm install # => starts pnpm install; needs the network
  "corepack xcrun": { operands: "command" },
  // dotenv -e .env cat f # => reads .env, f; starts cat
  dotenv: { flags: "-o|--override", values: "-cv", reads: "-e -f|--file", operands: "command" },
  // direnv exec . cat f # => reads f; starts cat
  direnv: { subcommands: { exec: { operands: ["text", "command"] } } },
  // gatehouse run --network -- cat f # => reads f; starts cat
  gatehouse: {
    subcommands: {
      run: { flags: "--network --trust", values: "--agent", reads: "--config", chdir: "--cwd", operands: "command" },
    },
  },
  // bundle exec cat f # => reads f; starts cat
  "bundle asdf rbenv pyenv": { subcommands: { exec: { operands: "command" }, "install update add outdated": FETCHES } },
  "poetry pipenv pdm hatch rye pixi pipx": {
    chdir: "-C|--directory",
    subcommands: {
      // poetry run cat f # => reads f; starts cat
      run: { values: "-e|--environment --spec", operands: "command" },
      publish: PUBLISHES,
      "install add update upgrade sync lock inject": { ...FETCHES, widens: "--global --system" },
      "self global": { ...FETCHES, exact: true },
    },
  },
  "conda mamba micromamba": {
    subcommands: {
      "install update|upgrade": { ...FETCHES, widens: "-n|--name=values -p|--prefix=guesses" },
      "create search": FETCHES,
      // conda run -n base cat f # => reads f; starts cat
      run: {
        flags: "--no-capture-output --live-stream",
        values: "-n|--name",
        guesses: "-p|--prefix",
        operands: "command",
      },
    },
  },
};
