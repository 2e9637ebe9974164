import { piecesOf, startOf, textArgument, textOf } from "../argument.ts";
import type { Argument } from "../call.ts";
import type { Entry, Table } from "../entry.ts";
import { guessArguments } from "../guess.ts";
import { baseName } from "../paths.ts";
import type { Use } from "../use.ts";

const DEEPEST = 16;
let depth = 0;

/**
 * Runs a command under the runner's own name: `npx tsc` is approved as `npx tsc`, never as `tsc`.
 * It has the command's effects, and answers to the deny and ask rules that name the command.
 */
export function delegate(use: Use, words: readonly Argument[]): void {
  const [first, ...args] = words;
  const spelled = textOf(first);
  if (!first) {
    use.action = undefined;
    use.interpreter = true;
    return;
  }
  if (spelled === undefined) {
    use.cannotTell(`the command given to \`${use.program}\` is computed`, first.span);
    return;
  }
  if (use.unknownOptions > 0 && !use.affords(args.length, DEEPEST ** 3 / 4)) return;
  if (depth >= DEEPEST) {
    use.cannotTell(`runners are nested more than ${DEEPEST} deep`, first.span, "limit");
    return;
  }

  // `@scope/tool@1.2` is the program `tool`.
  const name = /^[./~]/.test(spelled) ? spelled : spelled.replace(/^@[^/]+\//, "").replace(/(?<=.)(?:@|==).*/, "");
  const moved = use.cwd !== use.context.cwd;
  const call = {
    ...use.call,
    name,
    args: args.map((word) => (moved && word.kind === "paths" ? { ...word, paths: use.paths(word) } : word)),
  };
  depth++;
  try {
    const inner = use.describeOther(call, { ...use.context, cwd: use.cwd });
    for (const each of [args.map(piecesOf), ...inner.looseArgs]) use.looseCommands.push([[baseName(name)], ...each]);
    for (const each of inner.looseCommands ?? []) use.looseCommands.push(each);
    for (const each of inner.files) use.files.push(each);
    for (const each of inner.nested) use.nested.push(moved ? { cwd: { path: use.cwd }, ...each } : each);
    for (const each of inner.unresolved) use.unresolved.push(each);
    for (const each of inner.changes) use.changes.push(each);
    use.risk ??= inner.risk;
    use.interpreter ||= Boolean(inner.interpreter);
    use.action = use.action && inner.action && [...use.action, spelled, ...inner.action.slice(1)];
  } finally {
    depth--;
  }

  if (use.unknownOptions === 0) return;
  // The first word may be the value of an unknown option, and any of the next few the command.
  use.action = undefined;
  for (let at = 0; at < Math.min(args.length, DEEPEST); at++) use.looseCommands.push(args.slice(at).map(piecesOf));
}

/** A runner whose operands are the command. `scriptOptions` give it as shell text instead. */
export function runner(options: Entry = {}, ...scriptOptions: string[]): Entry {
  return {
    inOrder: true,
    describe(use) {
      const script = use.last(...scriptOptions);
      if (!script) delegate(use, use.operands);
      else for (const text of script.value ? [script.value] : use.operands.slice(0, 1)) use.runHelper(text);
    },
    ...options,
  };
}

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

export const NPX: Entry = runner(
  {
    style: "exact",
    about: "-v",
    flags:
      "-qy --yes --no --no-install --quiet --silent --offline --prefer-offline --bun --workspaces --ignore-existing",
    values: "-cpw --call --package --workspace --registry --loglevel",
    chdir: "--prefix",
  },
  "-c",
  "--call",
);

export const UV_RUN_OPTIONS: Entry = {
  style: "exact",
  flags: `-mnqUv --module --script --frozen --locked --no-sync --no-project --isolated --active --all-extras --no-dev
    --dev --all-groups --all-packages --offline --quiet --verbose --no-cache --refresh --upgrade --exact`,
  values:
    "-pw --python --with --from --spec --extra --group --only-group --package --index --index-url --extra-index-url",
  reads: "--env-file --with-requirements",
  guesses: "--project --with-editable",
  chdir: "--directory",
};

/** Programs that fetch or set up a tool and then run it. */
export const runners: Table = {
  "npx bunx pnpx": NPX,
  uvx: runner(UV_RUN_OPTIONS),
  "corepack xcrun": runner(),
  dotenv: runner({ flags: "-o --override", values: "-cv", reads: "-ef --file" }),
  direnv: { subcommands: { exec: { inOrder: true, describe: (use) => delegate(use, use.operands.slice(1)) } } },
  "bundle asdf rbenv pyenv": { subcommands: { exec: runner() } },
  "poetry pipenv pdm hatch rye pixi pipx": {
    chdir: "-C --directory",
    subcommands: { run: runner({ values: "-e --spec --environment" }), publish: { risk: "publishes" } },
  },
  "conda mamba micromamba": {
    subcommands: {
      run: runner({ flags: "--no-capture-output --live-stream", values: "-n --name", guesses: "-p --prefix" }),
    },
  },
};
