import type { PathSet } from "../effects.ts";
import { absolute, UNKNOWN_PATHS } from "../paths.ts";
import type { Argument, Stream } from "../programs/call.ts";
import { concretize, pathsOfNames, pathsOfValue } from "./expand/globs.ts";
import type { Step } from "./step.ts";
import {
  concat,
  EMPTY,
  type Field,
  type Item,
  known,
  leadingText,
  listedNames,
  type Names,
  namesOf,
  one,
  partialText,
  TOKEN,
  textOf,
  UNKNOWN,
  type Value,
} from "./value.ts";

/** Translates between the interpreter's values and what the descriptions of programs take and give. */
export function toArgument(step: Step, field: Field): Argument {
  const { span, many } = field;
  const word = field.value.length > 1 ? belowFolder(step, field) : field.value;
  const value = word.length > 1 && !many ? concretize(step, word) : word;
  const text = textOf(value);
  if (text !== undefined) return { kind: "text", text, span };
  const pieces = partialText(value);
  const token = value.every((piece) => typeof piece === "string" || piece.kind === "token" || piece.kind === "number");
  const named = token ? looksLikePath(pieces.join("")) : !leadingText(value).startsWith("-");
  const paths = named ? pathsOf(step, { value, many }) : UNKNOWN_PATHS;
  if (paths.kind !== "unknown")
    return { kind: "paths", paths, many, shown: pieces, span, sifted: namesOf(value)?.sifted };
  return { kind: "unknown", pieces: pieces.length > 1 ? pieces : ["", ""], many, token, span };
}

/**
 * For `folder/$(list)`, one of the words that it may make: the folder alone, or with a name of the list in it, or,
 * once the list is split, a later name alone.
 */
function belowFolder(step: Step, { value, many }: Item): Value {
  const [folder, names] = value;
  if (value.length !== 2 || typeof folder !== "string" || !folder.endsWith("/")) return value;
  if (typeof names !== "object" || names.kind !== "names" || names.globbed || !(names.several || many)) return value;
  const { paths: set } = names;
  if (set.kind === "tree" && (set.root.kind !== "path" || step.analysis.disk.kind(set.root.path) === "file"))
    return value;
  const paths =
    names.relativeTo === undefined ? UNKNOWN_PATHS : pathsOfValue(step, one([folder, { ...names, several: false }]));
  if (paths.kind === "unknown") return value;
  const inside: Names = { ...names, paths, relativeTo: undefined, several: false, shown: [folder, ""], sifted: false };
  return step.choose<Value>([[inside], [folder], ...(many ? [[{ ...names, sifted: false }]] : [])]) ?? value;
}

/** Tells `log.$$` and `part$i` from `-$n`, `1,${n}p` and `s/a/$n/`, given the text around the gaps. */
function looksLikePath(text: string): boolean {
  return /^\.{0,2}\/|\/\.\.\//.test(text) || /^(?!-|s\/)[\w./@+\u00c0-\uffff-]{2,}$/.test(text);
}

/** The files that a word names. */
export function pathsOf(step: Step, item: Item): PathSet {
  const names = namesOf(item.value);
  if (names) return pathsOfNames(step, names);
  const value = item.many ? item.value : concretize(step, item.value);
  const text = textOf(value);
  if (text === undefined) return pathsOfValue(step, { value, many: item.many });
  const path = absolute(text, step.state.cwd, step.analysis.context.flavor);
  return path === undefined ? UNKNOWN_PATHS : { kind: "path", path };
}

export function toField(argument: Argument): Field {
  const { span } = argument;
  if (argument.kind === "text") return { value: known(argument.text), many: false, span };
  if (argument.kind === "unknown")
    return { value: concat(argument.pieces.map(known), argument.token ? TOKEN : UNKNOWN), many: argument.many, span };
  const { paths, shown, many, sifted } = argument;
  return {
    value: [{ kind: "names", paths, relativeTo: undefined, several: false, globbed: false, shown, sifted }],
    many,
    span,
  };
}

export function toStream(step: Step, value: Value): Stream {
  const text = textOf(value);
  if (text !== undefined) return { kind: "text", text };
  const [first, second = "\n"] = value;
  if (
    value.length <= 2 &&
    second === "\n" &&
    typeof first === "object" &&
    (first.kind === "token" || first.kind === "number")
  ) {
    return { kind: "token" };
  }
  const lists = listedNames([value]);
  const counted = value.length === 1 && typeof first === "object" && first.kind === "unknown" && first.counted;
  if (!lists) return counted ? { kind: "unknown", counted } : { kind: "unknown" };
  const relative = lists.some(({ relativeTo }) => relativeTo !== undefined);
  return {
    kind: "paths",
    paths: lists.map((names) => pathsOfNames(step, names)),
    relativeTo: relative ? step.state.cwd : undefined,
    whole: lists.some(({ sifted }) => !sifted),
  };
}

/** `exists` tells whether a single path is sure to be printed, where the program could also fail and print nothing. */
export function fromStream(stream: Stream, exists: (path: string) => boolean): Value {
  if (stream.kind === "none") return EMPTY;
  if (stream.kind === "text") return known(stream.text);
  if (stream.kind === "token") return concat([TOKEN, ["\n"]]);
  if (stream.kind === "unknown") return stream.counted ? [{ kind: "unknown", counted: stream.counted }] : UNKNOWN;
  const { relativeTo } = stream;
  const line = (paths: PathSet): [Names, string] => [
    {
      kind: "names",
      paths,
      relativeTo,
      several: paths.kind !== "path" || !exists(paths.path),
      globbed: false,
      shown: ["", ""],
      sifted: !stream.whole,
    },
    "\n",
  ];
  return concat(stream.paths.map(line));
}
