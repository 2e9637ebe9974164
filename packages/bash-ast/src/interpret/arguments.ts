import type { PathSet } from "../effects.ts";
import type { Argument, Stream } from "../programs/call.ts";
import { concretize, pathsOfValue, placeNames } from "./expand/globs.ts";
import { absolute, UNKNOWN_PATHS } from "./paths.ts";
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
  partialText,
  TOKEN,
  textOf,
  UNKNOWN,
  type Value,
} from "./value.ts";

/** Translates between the interpreter's values and what the descriptions of programs take and give. */
export function toArgument(step: Step, field: Field): Argument {
  const { span, many } = field;
  const value = field.value.length > 1 && !many ? concretize(step, field.value) : field.value;
  const text = textOf(value);
  if (text !== undefined) return { kind: "text", text, span };
  const pieces = partialText(value);
  const token = value.every((piece) => typeof piece === "string" || piece.kind === "token" || piece.kind === "number");
  const named = token ? looksLikePath(pieces.join("")) : !leadingText(value).startsWith("-");
  const paths = named ? pathsOf(step, { value, many }) : UNKNOWN_PATHS;
  if (paths.kind !== "unknown") return { kind: "paths", paths, many, shown: pieces, span };
  return { kind: "unknown", pieces: pieces.length > 1 ? pieces : ["", ""], many, token, span };
}

/** Tells `log.$$` and `part$i` from `-$n`, `1,${n}p` and `s/a/$n/`, given the text around the gaps. */
function looksLikePath(text: string): boolean {
  return /^\.{0,2}\/|\/\.\.\//.test(text) || /^(?!-|s\/)[\w./@+\u00c0-\uffff-]{2,}$/.test(text);
}

/** The files that a word names. */
export function pathsOf(step: Step, item: Item): PathSet {
  const names = namesOf(item.value);
  if (names) return placeNames(step, names);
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
  const { paths, shown, many } = argument;
  return {
    value: [{ kind: "names", paths, relativeTo: undefined, several: false, globbed: false, shown }],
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
  if (!lists) return { kind: "unknown" };
  const relative = lists.some(({ relativeTo }) => relativeTo !== undefined);
  return {
    kind: "paths",
    paths: lists.map((names) => placeNames(step, names)),
    relativeTo: relative ? step.state.cwd : undefined,
  };
}

/** `exists` tells whether a single path is sure to be printed, where the program could also fail and print nothing. */
export function fromStream(stream: Stream, exists: (path: string) => boolean): Value {
  if (stream.kind === "none") return EMPTY;
  if (stream.kind === "text") return known(stream.text);
  if (stream.kind === "token") return concat([TOKEN, ["\n"]]);
  if (stream.kind === "unknown") return UNKNOWN;
  const { relativeTo } = stream;
  const line = (paths: PathSet): [Names, string] => [
    {
      kind: "names",
      paths,
      relativeTo,
      several: paths.kind !== "path" || !exists(paths.path),
      globbed: false,
      shown: ["", ""],
    },
    "\n",
  ];
  return concat(stream.paths.map(line));
}
