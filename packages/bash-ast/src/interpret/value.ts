import type { PartialText, PathSet } from "../effects.ts";
import type { Counted } from "../programs/call.ts";
import type { Span } from "../syntax/tree.ts";

/** The name of a file from a known set. */
export interface Names {
  kind: "names";
  paths: PathSet;
  /** The folder that the name is relative to, if it may be relative. */
  relativeTo: string | undefined;
  /** Any number of names, one to a line, rather than exactly one. */
  several: boolean;
  /** It came from a glob of the shell, so a probe can list the names. */
  globbed: boolean;
  shown: PartialText;
  /** A list of these names may be empty although the set is not. */
  sifted?: boolean | undefined;
}

/** Text that is not known. A `token` holds no slash or blank; a `number` is an integer. */
export type Gap = { kind: "unknown" | "token" | "number"; counted?: Counted } | Names;

export type Piece = string | Gap;

/** What is known of a string. No piece is empty, and no two strings are adjacent. */
export type Value = readonly Piece[];

/** A word or an array element. If `many`, it stands for any number of them. */
export interface Item {
  value: Value;
  many: boolean;
}

/** A word after expansion. */
export interface Field extends Item {
  span: Span;
  /** The `(a b)` that ends an argument of `declare` and its kin. */
  elements?: readonly Element[];
}

export interface Element extends Item {
  key?: Value;
}

export const EMPTY: Value = [];
export const UNKNOWN: Value = [{ kind: "unknown" }];
export const TOKEN: Value = [{ kind: "token" }];
export const NUMBER: Value = [{ kind: "number" }];
export const ANY_ITEMS: readonly Item[] = [{ value: UNKNOWN, many: true }];

export function known(text: string): Value {
  return text === "" ? EMPTY : [text];
}

export function knownOrNot(text: string | undefined): Value {
  return text === undefined ? UNKNOWN : known(text);
}

export function one(value: Value): Item {
  return { value, many: false };
}

/** The text, if all of it is known. */
export function textOf(value: Value): string | undefined {
  if (value.length === 0) return "";
  return value.length === 1 && typeof value[0] === "string" ? value[0] : undefined;
}

export function fieldText(field: Item | undefined): string | undefined {
  return field && !field.many ? textOf(field.value) : undefined;
}

export function leadingText(value: Value): string {
  return typeof value[0] === "string" ? value[0] : "";
}

/** The set of names, if the value is one of them and nothing else. */
export function namesOf(value: Value): Names | undefined {
  const [piece] = value;
  return value.length === 1 && typeof piece === "object" && piece.kind === "names" ? piece : undefined;
}

export function append(pieces: Piece[], piece: Piece): void {
  const last = pieces.at(-1);
  if (typeof piece === "string" && typeof last === "string") pieces[pieces.length - 1] = last + piece;
  else if (piece !== "") pieces.push(piece);
}

export function concat(values: readonly Value[], separator: Value = EMPTY): Value {
  const pieces: Piece[] = [];
  values.forEach((value, index) => {
    if (index > 0) for (const piece of separator) append(pieces, piece);
    for (const piece of value) append(pieces, piece);
  });
  return pieces;
}

/** An item as a part of one string, where `many` names become a list of them. */
export function flatten({ value, many }: Item): Value {
  if (!many) return value;
  const names = namesOf(value);
  return names ? [{ ...names, several: true }] : UNKNOWN;
}

/** Whether the value is empty; undefined if it may be either. */
export function isEmpty(value: Value): boolean | undefined {
  if (value.length === 0) return true;
  const solid = (piece: Piece): boolean =>
    typeof piece === "string" || piece.kind === "number" || (piece.kind === "names" && !piece.several);
  return value.some(solid) ? false : undefined;
}

/** Roughly what it costs to handle the value, in characters. */
export function sizeOf(value: Value): number {
  let size = 0;
  for (const piece of value) size += typeof piece === "string" ? piece.length : 64;
  return size;
}

export function partialText(value: Value): PartialText {
  if (value.length === 1 && typeof value[0] === "string") return [value[0]];
  const pieces: string[] = [];
  let current = "";
  for (const piece of value) {
    const shown = typeof piece === "string" ? [piece] : piece.kind === "names" ? piece.shown : ["", ""];
    shown.forEach((text, index) => {
      if (index > 0) pieces.push(current);
      current = index > 0 ? text : current + text;
    });
  }
  return [...pieces, current];
}

export function sameValue(left: Value, right: Value): boolean {
  return left === right || (left.length === right.length && left.every((piece, at) => samePiece(piece, right[at])));
}

function samePiece(left: Piece, right: Piece | undefined): boolean {
  if (left === right) return true;
  if (typeof left !== "object" || typeof right !== "object" || left.kind !== right.kind) return false;
  if (left.kind !== "names" && right.kind !== "names" && left.counted === right.counted) return true;
  return JSON.stringify(left) === JSON.stringify(right);
}

/** The distinct sets of names in values that hold nothing else but blanks between them. */
export function listedNames(values: readonly Value[]): Names[] | undefined {
  const sets = new Map<string, Names>();
  for (const value of values) {
    for (const [index, piece] of value.entries()) {
      if (typeof piece === "string") {
        if (/[^ \n\0]/.test(piece)) return undefined;
      } else if (piece.kind !== "names" || typeof value[index + 1] === "object") return undefined;
      else sets.set(JSON.stringify([piece.paths, piece.relativeTo, piece.sifted]), piece);
    }
  }
  return sets.size > 0 ? [...sets.values()] : undefined;
}

/** One value that stands for all of the given ones. */
export function generalize(values: readonly Value[]): Value {
  if (values.every((value) => sameValue(value, NUMBER) || /^-?\d+$/.test(textOf(value) ?? ""))) return NUMBER;
  const lists = listedNames(values)?.map((names): Value => [{ ...names, several: true }, "\n"]);
  return lists ? concat(lists) : UNKNOWN;
}
