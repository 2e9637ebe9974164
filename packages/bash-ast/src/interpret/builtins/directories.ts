import type { PathSet } from "../../effects.ts";
import { absolute, isAbsolute, joinPath, normalize, UNKNOWN_PATHS, unescapeGlob } from "../../paths.ts";
import type { Span } from "../../syntax/tree.ts";
import { pathsOf } from "../arguments.ts";
import { spellOut } from "../expand/globs.ts";
import { foldersAmong } from "../expand/names.ts";
import { isFolder } from "../files.ts";
import { isName } from "../inherited.ts";
import type { NamedInvocation } from "../invocation.ts";
import { isPermitted } from "../permissions.ts";
import { Attribute, MAX_ALTERNATIVES, Option, type Outcome, scalar, withOptions } from "../state.ts";
import type { Step } from "../step.ts";
import { print } from "../streams.ts";
import {
  ANY_ITEMS,
  concat,
  type Field,
  fieldText,
  type Item,
  knownOrNot,
  namesOf,
  one,
  textOf,
  UNKNOWN,
} from "../value.ts";
import { assigned, DIRECTORY_STACK, put, readVariable, stackOf } from "../variables.ts";
import { readOptions } from "./builtin.ts";
import { printed } from "./printing.ts";

interface Destination {
  /** Undefined if it is not known. */
  folder: string | undefined;
  certain: boolean;
}

function isPhysical(step: Step, flags: string): boolean {
  const last = flags.replace(/[^LP]/g, "").at(-1);
  return last ? last === "P" : (step.state.options & Option.physical) !== 0;
}

export function cd(step: Step, { args, name }: NamedInvocation): Outcome {
  const { flags, operands } = readOptions(args);
  if (/[^LPe]/.test(flags)) return step.done(false);
  const [first, ...others] = operands.flatMap((field) => spellOut(step, field));
  const back = fieldText(first) === "-";
  const value = first && !back ? first.value : readVariable(step, back ? "OLDPWD" : "HOME");
  if (!value) return step.done(false);
  const before = step.state;
  const result = moveTo(
    step,
    name,
    { value, many: first?.many ?? false, span: first?.span ?? step.span },
    isPhysical(step, flags),
    () => {
      if (back) print(step, concat([value, ["\n"]]));
    },
  );
  // With more operands bash fails, where other shells take the first.
  return others.length > 0 ? { ok: result.ok, fail: [before] } : result;
}

/** Changes the working directory, and calls `arrived` in the state where that has succeeded. */
function moveTo(step: Step, program: string, field: Field, physical: boolean, arrived: () => void): Outcome {
  const before = step.state;
  const text = fieldText(field);
  const { folder, certain } =
    text === undefined ? findComputed(step, program, field, physical) : find(step, program, text, field.span, physical);
  const hidden = (assigned(step, "OLDPWD")?.attributes ?? 0) & Attribute.private;
  put(step, "OLDPWD", scalar(readVariable(step, "PWD") ?? knownOrNot(before.cwd), hidden || Attribute.exported));
  put(step, "PWD", scalar(knownOrNot(folder), Attribute.exported));
  step.state = { ...step.state, cwd: folder };
  arrived();
  if (!step.analysis.context.probe) return { ok: [step.state], fail: [withOptions(before, Option.unlikely)] };
  const isSure = certain && folder !== undefined && isPermitted(step, folder, "enter");
  return { ok: [step.state], fail: isSure ? [] : [before] };
}

function list(step: Step, program: string, span: Span, target: PathSet): void {
  step.analysis.touch({ kind: "list", span, target, program });
}

function find(step: Step, program: string, text: string, span: Span, physical: boolean): Destination {
  const { flavor } = step.analysis.context;
  const searched = !isAbsolute(text, flavor) && !/^(?:\.\.?(?:\/|$)|$)/.test(text);
  const searchPath = searched ? searchPathOf(step) : "";
  const prefixes = searchPath === "" ? [] : (searchPath?.split(":") ?? []);
  const byVariable = step.state.options & Option.cdableVars && isName(text);
  let destination: Destination = { folder: undefined, certain: false };
  if (searchPath !== undefined && !byVariable) {
    // zsh looks in the working directory first, unless the list gives it a place.
    const isHereFirst =
      step.frame.shell.name === "zsh" && prefixes.length > 0 && !prefixes.some((prefix) => /^\.?$/.test(prefix));
    for (const prefix of [...(isHereFirst ? [""] : []), ...prefixes, ""]) {
      const path = absolute(prefix === "" ? text : joinPath(prefix, text), step.state.cwd, flavor);
      destination = path === undefined ? { folder: undefined, certain: false } : locate(step, path, physical);
      destination.certain &&= isPermitted(step, destination.folder ?? "/", "enter");
      const possible =
        (destination.folder !== undefined && isFolder(step, destination.folder)) ||
        !step.analysis.context.probe ||
        step.analysis.disk.version > 0 ||
        step.analysis.disk.hasWrites;
      if (prefix === "" ? destination.certain : destination.certain || (possible && step.either())) {
        if (prefix !== "") print(step, concat([knownOrNot(destination.folder), ["\n"]]));
        break;
      }
    }
  }
  const { folder } = destination;
  list(step, program, span, folder === undefined ? UNKNOWN_PATHS : { kind: "path", path: folder });
  return destination;
}

/** `CDPATH`, which is taken to be unset where the environment is not known. */
function searchPathOf(step: Step): string | undefined {
  const set = assigned(step, "CDPATH");
  if (set) return textOf(set.items[0]?.value ?? []);
  return step.state.options & Option.cleanEnvironment ? "" : (step.analysis.context.env?.("CDPATH") ?? "");
}

/** Bash first drops each `name/..` as text, and only if that leads nowhere lets the kernel follow the links. */
function locate(step: Step, path: string, physical: boolean): Destination {
  const { disk, context } = step.analysis;
  const logical = normalize(path);

  const climbs = [...path.matchAll(/\/\.\.(?=\/|$)/g)];
  step.analysis.budget.spendCharacters(path.length * 8 * (climbs.length + 1));
  // A link that the text made is not on the disk yet, so the path is kept for its effects to be led through it.
  const throughNewLink = (physical || climbs.length > 0) && disk.aliasesOfSet({ kind: "path", path }).length > 0;
  if (throughNewLink && (physical || step.either())) return { folder: physical ? undefined : path, certain: false };
  if (!context.probe) return { folder: logical, certain: false };
  if (!physical) {
    const { cwd } = step.state;
    const exists = (folder: string): boolean => (disk.clock === 0 && folder === cwd) || isFolder(step, folder);
    const passable = climbs.every(({ index }) => exists(normalize(path.slice(0, index) || "/")));
    const certain = passable && exists(logical);
    if (certain || climbs.length === 0) return { folder: logical, certain };
  }
  const resolved = disk.resolve(path);
  const differs = !physical && resolved !== disk.resolve(logical);
  if (physical || (differs && step.either())) return { folder: resolved, certain: physical && isFolder(step, path) };
  return { folder: logical, certain: false };
}

function findComputed(step: Step, program: string, field: Field, physical: boolean): Destination {
  const names = field.value.find((piece) => typeof piece === "object" && piece.kind === "names");
  // With no word at all, `cd` goes home.
  const vanishes = field.many && !names?.globbed;
  const paths = vanishes ? UNKNOWN_PATHS : pathsOf(step, field);
  list(step, program, field.span, paths);
  if (paths.kind === "path") return locate(step, paths.path, physical);
  const found = namesOf(field.value);
  const folders = found && foldersAmong(step, paths);
  if (found && folders) {
    // An empty list leaves the shell where it is, and a longer one is no folder.
    const folder = step.choose([...folders, ...(found.several || folders.length === 0 ? [step.state.cwd] : [])]);
    const destination = folder === undefined ? { folder, certain: false } : locate(step, folder, physical);
    return { ...destination, certain: destination.certain && !found.several };
  }
  if (paths.kind !== "glob" || paths.globstar) return { folder: undefined, certain: false };
  // The pattern stands for a folder that does not exist yet, as it does in an effect.
  const placeholder = normalize(unescapeGlob(paths.pattern));
  const existing = step.analysis.context.probe ? step.analysis.disk.glob(paths) : [];
  if (!existing || existing.length >= MAX_ALTERNATIVES) return { folder: undefined, certain: false };
  return { folder: step.choose([placeholder, ...existing.map(normalize)]), certain: false };
}

export function pwd(step: Step, { args }: NamedInvocation): Outcome {
  const { cwd } = step.state;
  const physical = cwd !== undefined && step.frame.stdout && isPhysical(step, readOptions(args).flags);
  print(step, concat([knownOrNot(physical ? step.analysis.disk.resolve(cwd) : cwd), ["\n"]]));
  return args.length === 0 ? printed(step) : step.done();
}

function setStack(step: Step, items: readonly Item[]): void {
  put(step, DIRECTORY_STACK, { items, attributes: Attribute.array });
  print(step, UNKNOWN);
}

/** Goes to the first of `folders` and keeps the rest on the stack. */
function enterStack(step: Step, program: string, [top, ...rest]: readonly Item[]): Outcome {
  if (!top) return step.done(false);
  const field = { ...top, span: step.span };
  return moveTo(step, program, field, isPhysical(step, ""), () => setStack(step, top.many ? ANY_ITEMS : rest));
}

/** The entry that `+N` or `-N` picks out of `size`. */
function entryIndex(text: string | undefined, size: number): number | undefined {
  if (!/^[-+]\d+$/.test(text ?? "")) return undefined;
  return text?.startsWith("+") ? Number(text) : size - 1 + Number(text);
}

export function pushd(step: Step, { args, name }: NamedInvocation): Outcome {
  const [here, stack] = [one(knownOrNot(step.state.cwd)), stackOf(step)];
  const stays = args.some((field) => fieldText(field) === "-n");
  const [first] = args
    .filter((field) => !/^-[-n]$/.test(fieldText(field) ?? ""))
    .flatMap((field) => spellOut(step, field));
  const all = [here, ...stack];
  const index = entryIndex(fieldText(first), all.length);
  if (stays) {
    setStack(step, first && index === undefined ? [one(first.value), ...stack] : ANY_ITEMS);
    return step.done();
  }
  if (!first) return enterStack(step, name, stack.length === 0 ? [] : [...stack.slice(0, 1), here, ...stack.slice(1)]);
  if (index !== undefined) {
    if (stack.some(({ many }) => many)) return enterStack(step, name, ANY_ITEMS);
    return enterStack(step, name, all[index] ? [...all.slice(index), ...all.slice(0, index)] : []);
  }
  const value = fieldText(first) === "-" ? readVariable(step, "OLDPWD") : first.value;
  if (!value) return step.done(false);
  const before = step.state;
  const result = moveTo(step, name, { ...first, value }, isPhysical(step, ""), () => setStack(step, all));
  return args.length > 1 ? { ok: result.ok, fail: [before] } : result;
}

export function popd(step: Step, { args, name }: NamedInvocation): Outcome {
  const stack = stackOf(step);
  if (args.length === 0) return enterStack(step, name, stack);
  const [text] = args.map(fieldText);
  const index =
    args.length > 1 || stack.some(({ many }) => many)
      ? undefined
      : text === "-n"
        ? 1
        : entryIndex(text, stack.length + 1);
  if (index === undefined) return enterStack(step, name, ANY_ITEMS);
  if (index === 0) return enterStack(step, name, stack);
  setStack(
    step,
    stack.filter((_, position) => position !== index - 1),
  );
  return step.done();
}

export function dirs(step: Step, { args }: NamedInvocation): Outcome {
  if (readOptions(args).flags.includes("c")) setStack(step, []);
  else print(step, UNKNOWN);
  return step.done();
}
