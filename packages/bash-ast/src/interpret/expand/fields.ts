import type { Step } from "../step.ts";
import { append, isEmpty, type Names, type Piece, sizeOf, textOf, UNKNOWN, type Value } from "../value.ts";
import { readVariable } from "../variables.ts";
import { namesThatSplit } from "./names.ts";

/** More names with blanks than this are split as one list. */
const MAX_SPLITTING_NAMES = 16;

export interface Segment {
  piece: Piece;
  /** Wildcards in it are plain text. */
  quoted: boolean;
}

/** A word after splitting and before globbing. */
export interface RawField {
  segments: Segment[];
  many: boolean;
}

export function joinSegments(segments: readonly Segment[]): Value {
  const pieces: Piece[] = [];
  for (const { piece } of segments) append(pieces, piece);
  return pieces;
}

/** Collects the expansions within one word, splitting those that are not quoted. */
export class Fields {
  /** False where a word stays one word, as in an assignment. */
  readonly splits: boolean;
  private readonly step: Step;
  private readonly finished: RawField[] = [];
  private current: RawField | undefined;
  /** The last word ended at a blank, so a delimiter that follows is part of the same gap. */
  private afterBlank = false;
  private hasList = false;
  private hasJoinedList = false;

  constructor(step: Step, splits: boolean) {
    this.step = step;
    this.splits = splits;
  }

  add(piece: Piece, quoted: boolean, many = false): void {
    if (piece === "" && !quoted) return;
    this.current ??= { segments: [], many: false };
    this.current.segments.push({ piece, quoted });
    this.current.many ||= many;
    this.afterBlank = false;
  }

  addExpansion(value: Value, quoted: boolean, many = false): void {
    this.step.analysis.budget.spendCharacters(sizeOf(value) + 8);
    if (quoted || !this.splits) {
      this.add("", quoted);
      for (const piece of value) this.add(piece, quoted, many);
      return;
    }
    const separators = textOf(readVariable(this.step, "IFS") ?? [" \t\n"]);
    for (const piece of value) {
      if (typeof piece === "string" && separators !== undefined) this.split(piece, separators);
      else if (typeof piece === "object" && piece.kind !== "unknown" && survives(piece.kind, separators)) {
        if (piece.kind === "names") this.addNames(piece, many, separators ?? "");
        else this.add(piece, false, many);
      } else for (const unknown of UNKNOWN) this.add(unknown, false, true);
    }
  }

  /** zsh neither splits a variable's value nor takes it for a pattern, but still drops an empty one. */
  addParameter(value: Value, quoted: boolean, many = false): void {
    if (quoted || this.step.frame.shell.name !== "zsh") this.addExpansion(value, quoted, many);
    else if (value.length > 0) this.addExpansion(value, true, many || (this.splits && isEmpty(value) === undefined));
  }

  /** Ends the word in progress, if there is one. */
  separate(): void {
    if (!this.current) return;
    this.step.analysis.budget.spendWords(1);
    this.finished.push(this.current);
    this.current = undefined;
  }

  /** Notes a quoted `"$@"` or `"$*"`, which changes how bash treats the rest of the word. */
  noteList(marker: "@" | "*", length: number): void {
    this.hasList ||= marker === "@";
    this.hasJoinedList ||= marker === "*" && length > 1;
  }

  finish(): RawField[] {
    if (this.hasList && this.splits) {
      // Beside `"$@"`, bash may split `"$*"` too, and may drop a word that is otherwise empty.
      if (this.hasJoinedList) return [{ segments: UNKNOWN.map((piece) => ({ piece, quoted: true })), many: true }];
      const segments = this.finished.length === 0 ? (this.current?.segments ?? []) : [];
      if (segments.length > 0 && segments.every(({ piece }) => piece === "") && this.step.either()) return [];
    }
    if (this.current) this.finished.push(this.current);
    return this.finished;
  }

  /** Names stay a set, and those that fall apart or are patterns themselves each get a turn of their own. */
  private addNames(names: Names, many: boolean, separators: string): void {
    const odd = namesThatSplit(this.step, names);
    const together = odd.length > 0 && (many || names.several || odd.length > MAX_SPLITTING_NAMES);
    const spelled = this.step.choose([undefined, ...(together ? [odd.join(separators.charAt(0))] : odd)], names);
    if (spelled === undefined) this.add({ ...names, several: false }, false, many || names.several);
    else this.split(spelled, separators);
  }

  private split(text: string, separators: string): void {
    this.step.analysis.budget.spendCharacters(text.length * (separators.length >> 4));
    let start = 0;
    for (let index = 0; index < text.length; index++) {
      const char = text.charAt(index);
      if (!separators.includes(char)) continue;
      this.add(text.slice(start, index), false);
      start = index + 1;
      const blank = " \t\n".includes(char);
      if (!blank && !this.current && !this.afterBlank) this.add("", true);
      this.afterBlank = blank && (this.afterBlank || this.current !== undefined);
      this.separate();
    }
    this.add(text.slice(start), false);
  }
}

/** Whether splitting leaves such a piece whole, but for file names with blanks. */
function survives(kind: "names" | "token" | "number", separators: string | undefined): boolean {
  return separators !== undefined && !(kind === "number" ? /[\d-]/ : /[^ \t\n]/).test(separators);
}
