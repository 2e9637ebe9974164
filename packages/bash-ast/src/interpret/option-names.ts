import { escapeGlob, joinPath } from "../paths.ts";
import type { CallDescription } from "../programs/call.ts";
import { matches } from "./expand/pattern.ts";
import type { Step } from "./step.ts";
import { type Field, fieldText, namesOf, UNKNOWN } from "./value.ts";

/** How many names that start with a dash are tried for one word. */
const MAX_NAMES = 16;

/**
 * The arguments as they are or, in another replay, with the files spelled out whose names a program would take for
 * options: with a file named `-i`, `sed p *` edits the others.
 */
export function withOptionNames(step: Step, args: readonly Field[]): readonly Field[] {
  if (!args.some(({ value }) => namesOf(value))) return args;
  const end = args.findIndex((field) => fieldText(field) === "--");
  const found = args.map((field, index) => (end < 0 || index < end ? dashedNames(step, field) : []));
  if (found.every((names) => names.length === 0) || !step.either()) return args;
  return args.flatMap((field, index) => {
    const names = found[index] ?? [];
    const spell = (name: string): Field => ({ value: [name], many: false, span: field.span });
    if (names.length > MAX_NAMES) return [{ ...field, value: UNKNOWN, many: true }, field];
    if (field.many) return [...names.map(spell), field];
    const name = step.choose(names);
    return name === undefined ? field : spell(name);
  });
}

function dashedNames(step: Step, { value }: Field): string[] {
  const { disk, context, budget } = step.analysis;
  const names = namesOf(value);
  const folder = names?.relativeTo ?? step.state.cwd;
  if (!names || folder === undefined || !context.probe || disk.prefixed.has(names.paths)) return [];
  // Only a word that starts with a wildcard, or that a program printed, can start with a dash unseen.
  if (!/^(?:[*?[]|[+@!]\(|$)/.test(names.shown[0] ?? "")) return [];
  const relative = (path: string): string => path.slice(joinPath(folder, "").length);
  const dashed = disk.glob({ kind: "glob", pattern: joinPath(escapeGlob(folder), "-*") }) ?? [];
  if (dashed.length === 0) return [];
  const { paths } = names;
  if (paths.kind !== "tree") {
    const members =
      paths.kind === "path" ? [paths.path] : paths.kind === "glob" ? (disk.glob(paths) ?? dashed) : dashed;
    return members.filter((path) => path.startsWith(joinPath(folder, "-"))).map(relative);
  }
  const { include = ["*"], ignoreCase } = paths.filter;
  const isBelowRoot = disk.memberTest(paths.root);
  const fits = (path: string): boolean =>
    disk.kind(path) === "folder" ||
    ignoreCase === true ||
    include.some((pattern) => matches(budget, pattern, relative(path)) !== false);
  return dashed.filter((path) => isBelowRoot(disk.resolve(path)) && fits(path)).map(relative);
}

/** Notes the sets of names that the call gives out in a form that cannot start with a dash. */
export function notePrefixedNames({ analysis }: Step, { output, nested, handling }: CallDescription): void {
  const { prefixed } = analysis.disk;
  if (output.kind === "paths" && (handling.prefixesNames || output.relativeTo === undefined))
    for (const paths of output.paths) prefixed.add(paths);
  if (!handling.prefixesNames) return;
  for (const inner of nested)
    for (const word of inner.kind === "command" ? inner.words : inner.args)
      if (word.kind === "paths") prefixed.add(word.paths);
}
