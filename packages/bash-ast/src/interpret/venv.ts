import type { Effect } from "../effects.ts";
import { baseName, contains, escapeGlob } from "../paths.ts";
import type { Analysis } from "./analysis.ts";
import { canAlter, exportedText } from "./environment.ts";
import type { Table } from "./slots.ts";
import type { State, States } from "./state.ts";
import type { Step } from "./step.ts";

/** What the scripts of venv, virtualenv and uv run, beside the shell's own plumbing. */
const HELPERS = /^(?:uname|basename|dirname|realpath|cygpath|command|echo|pwd)$/;

/** What was seen while a file was sourced. */
interface Sourcing {
  effects: readonly Effect[];
  searchPaths: readonly (string | undefined)[];
  before: State;
  after: States;
}

/** The `bin` folder of a Python environment in the project, if the file is that environment's `activate`. */
function binFolderOf({ analysis }: Step, path: string): string | undefined {
  const { disk, startFolder } = analysis;
  const [, root] = /^(.*)\/bin\/activate$/.exec(disk.resolve(path)) ?? [];
  if (root === undefined || startFolder === undefined || !contains(disk.resolve(startFolder), root)) return undefined;
  return disk.kind(`${root}/pyvenv.cfg`) === "file" ? `${root}/bin` : undefined;
}

/**
 * Whether sourcing the file was seen to do nothing but put an environment's `bin` on the `PATH`. It then needs no
 * allow, so all of this is checked: a repository or the agent may have written the file.
 */
export function onlyActivates(step: Step, path: string, { effects, searchPaths, before, after }: Sourcing): boolean {
  const { analysis } = step;
  const { disk } = analysis;
  const bin = binFolderOf(step, path);
  const oldPath = exportedText(analysis, before, "PATH");
  if (bin === undefined || oldPath === undefined || !effects.every(isHarmless)) return false;
  // The branch for Git Bash, where `cygpath` prints nothing, adds `/bin`.
  const isBin = (folder: string): boolean =>
    folder === "/bin" || (/^\/[^:]*$/.test(folder) && disk.resolve(folder) === bin);
  const addsBin = (text = ""): boolean =>
    text === oldPath || (text.endsWith(`:${oldPath}`) && isBin(text.slice(0, -oldPath.length - 1)));
  if (!searchPaths.every(addsBin) || !after.every((state) => keepsTheRest(analysis, before, state))) return false;

  const programs = disk.glob({ kind: "glob", pattern: `${escapeGlob(bin)}/*` })?.map(baseName);
  // Read-only programs start helpers such as `gzip` from the `PATH`.
  const hidesSystemProgram = (name: string): boolean =>
    HELPERS.test(name) ||
    (!/py|pip|wheel/.test(name) && ["/usr/bin", "/bin"].some((folder) => disk.kind(`${folder}/${name}`)));
  if (!programs || programs.some(hidesSystemProgram)) return false;
  for (const name of programs) disk.activatedPrograms.add(name);
  return true;
}

function isHarmless(effect: Effect): boolean {
  if (effect.kind !== "run") return effect.kind === "list";
  const isHelper = HELPERS.test(effect.words[0]?.join() ?? "") && effect.alteredBy.every((name) => name === "PATH");
  return effect.role === "plumbing" || isHelper;
}

/** Whether the folder, traps, aliases, functions and the variables that alter programs are as they were, or unset. */
function keepsTheRest(analysis: Analysis, before: State, after: State): boolean {
  analysis.budget.spendElements(analysis.slots.size * 4);
  const added = <T>(old: Table<T>, now: Table<T>, name: string): T[] =>
    analysis.get(now, name).flatMap((each) => (each && !analysis.get(old, name).includes(each) ? [each] : []));
  const isKept = (name: string): boolean =>
    (/^(?:deactivate|pydoc)$/.test(name) || added(before.functions, after.functions, name).length === 0) &&
    (name === "PATH" ||
      !canAlter(name) ||
      added(before.variables, after.variables, name).every(({ items }) => items.length === 0));
  return after.cwd === before.cwd && after.scripts === before.scripts && [...analysis.slots.keys()].every(isKept);
}
