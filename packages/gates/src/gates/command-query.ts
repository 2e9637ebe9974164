import { posix } from "node:path";
import type { ParsedCommand, PartialText, RunEffect } from "@gatehouse/bash-ast";
import type { CommandQuery, CommandText } from "@gatehouse/rule-engine";
import type { Paths } from "../ports.ts";
import { sameActs, textOf, type Words } from "./same-acts.ts";

function joinWords(words: Words): PartialText {
  const pieces: string[] = [];
  let current: string | undefined;
  for (const word of words) {
    current = current === undefined ? (word[0] ?? "") : `${current} ${word[0] ?? ""}`;
    for (let index = 1; index < word.length; index++) {
      pieces.push(current);
      current = word[index] ?? "";
    }
  }
  pieces.push(current ?? "");
  return pieces;
}

/** Whether each folder of a list is spelled as one of the project, and no link leads out of it. */
function isProjectFolders(value: string, { cwd }: RunEffect, paths: Paths): boolean {
  // `$PWD/src` is `src`.
  const folders = value
    .split(":")
    .map((part) => (`${part}/`.startsWith(`${cwd}/`) ? `.${part.slice(cwd?.length)}` : part));
  if (cwd === undefined || /(?:^|:)(?:\/|~|[A-Za-z]:)|\.\./.test(folders.join(":"))) return false;
  const real = (path: string): string => paths.resolve(paths.fromShell(path)).resolved;
  const roots = [paths.cwd.resolved, real(cwd)];
  return folders.every((folder) => roots.some((root) => paths.contains(root, real(`${cwd}/${folder}`))));
}

const LINT_FLAGS =
  /^(?:(?:^| +)(?:-[ADFW] ?[\w:-]+|--(?:allow|deny|forbid|warn|cfg)[ =][\w:-]+|-C ?(?:opt-level|debuginfo|target-cpu)=[\w-]+))* *$/;

/** Variables that lead only to the project's own code, for programs that run that code anyway. */
const ADDS_NOTHING: ReadonlyMap<string, [action: RegExp, isTame: typeof isProjectFolders]> = new Map([
  ["PYTHONPATH", [/^(?:pytest|tox|nox|mypy|pylint|python[\d.]* (?:-m unittest|\S+\.py))(?: |$)/, isProjectFolders]],
  [
    "NODE_PATH",
    [/^(?:jest|vitest|mocha|(?:node|tsx) \S+\.[cm]?[jt]s|(?:npm|pnpm|yarn) (?:run|test))(?: |$)/, isProjectFolders],
  ],
  ["RUBYLIB", [/^(?:rspec|rake|ruby \S+\.rb)(?: |$)/, isProjectFolders]],
  ["PERL5LIB", [/^(?:prove|perl \S+\.(?:pl|t))(?: |$)/, isProjectFolders]],
  ["RUSTFLAGS", [/^cargo /, (value) => LINT_FLAGS.test(value)]],
  ["GOFLAGS", [/^go /, (value) => /^(?: *-(?:(?:mod|count|tags|buildvcs|p)=[\w,]+|race|trimpath|v))* *$/.test(value)]],
  ["PYTEST_ADDOPTS", [/^pytest/, (value) => /^(?: *(?:-[qvxs]+|--(?:tb|color|maxfail)=\w+))* *$/.test(value)]],
]);

/** The variables that make the command do more than it could without them. */
export function alteringVariables(run: RunEffect, paths: Paths): readonly string[] {
  const { alteredBy, variables, action, readOnly } = run;
  if (alteredBy.length === 0 || !action || readOnly) return alteredBy;
  return alteredBy.filter((name) => {
    const [actions, isTame] = ADDS_NOTHING.get(name) ?? [];
    const [value, unknown] = variables?.[name] ?? [];
    if (value === undefined || unknown !== undefined || !actions?.test(action.join(" "))) return true;
    return !isTame?.(value, run, paths);
  });
}

/** `npm run test` is `npm test` too, and the other package managers need no `run` for any script. */
function withoutRun(command: ParsedCommand | undefined): ParsedCommand[] {
  const program = command?.names[0] ?? "";
  if (command?.names[1] !== "run" || !/^(?:p?npm|yarn|bun)$/.test(program)) return [];
  const isShort = program !== "npm" || /^(?:test|start|stop|restart)$/.test(command.operands[0]?.text[0] ?? "");
  return isShort ? [{ ...command, names: [program], synonyms: [] }] : [];
}

/** A script is the same one from any folder. */
function fromAnyFolder({ words, cwd }: RunEffect): PartialText[] {
  const path = textOf(words[0]);
  if (cwd === undefined || !path?.includes("/") || path.startsWith("/")) return [];
  return [joinWords([[posix.join(cwd, path)], ...words.slice(1)])];
}

function commandText(run: RunEffect): CommandText {
  return {
    typed: run.text,
    words: joinWords(run.words),
    loose: run.spellings.concat(fromAnyFolder(run)),
    meaning: run.command,
    inner: [...(run.innerCommands ?? []), ...withoutRun(run.command)],
    variables: run.variables,
    interpreter: run.interpreter,
  };
}

/** All that the rules for commands can match of one that will run. */
export function commandQuery(run: RunEffect, paths: Paths): CommandQuery {
  const { pipedFrom } = run;
  const alteredBy = alteringVariables(run, paths);
  return Object.assign(commandText(run), {
    kind: "command" as const,
    argv: run.words,
    sameAs: sameActs(run),
    pipedFrom: pipedFrom && (() => pipedFrom.map(commandText)),
    role: run.role,
    readOnly: run.readOnly,
    onlyEdits: run.onlyEdits,
    ordinary: run.action !== undefined,
    risk: run.risk,
    altered: alteredBy.length > 0,
    alteredBy,
  });
}
