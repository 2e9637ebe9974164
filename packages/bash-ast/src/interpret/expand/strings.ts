import type { Word } from "../../syntax/tree.ts";
import type { Source } from "../state.ts";
import type { Step } from "../step.ts";
import { EMPTY, known, type Value } from "../value.ts";
import { Fields, joinSegments, type Segment } from "./fields.ts";

export interface Expansion {
  /** The text that the word's spans point into, if that is not the frame's. */
  source?: Source;
  /** In an assignment, `~` also expands after `:`, and in a word that looks like one after its `=`. */
  assignment?: "value" | "word";
  /** The word is the default of a parameter, so its plain text is split too. */
  operand?: boolean;
}

const SPECIAL = /[{~*?[(]/;
export const PLAIN: Expansion = {};

/** The text of a word that needs no expansion. */
export function plainText({ parts }: Word): string | undefined {
  const [part] = parts;
  return parts.length === 1 && part?.kind === "literal" && (part.quoted || !SPECIAL.test(part.text))
    ? part.text
    : undefined;
}

/** Expands a word to one string, with no splitting or globbing. */
export function expandValue(step: Step, word: Word | undefined, how: Expansion = PLAIN): Value {
  if (!word) return EMPTY;
  const text = plainText(word);
  return text === undefined ? joinSegments(expandSegments(step, word, how)) : known(text);
}

export function expandSegments(step: Step, word: Word | undefined, how: Expansion = PLAIN): Segment[] {
  const fields = new Fields(step, false);
  step.interpreter.expandParts(step, word?.parts ?? [], fields, how);
  return fields.finish()[0]?.segments ?? [];
}

/** The segments as a pattern, if they are known. */
export function patternOf(segments: readonly Segment[]): string | undefined {
  let pattern = "";
  for (const { piece, quoted } of segments) {
    if (typeof piece !== "string") return undefined;
    pattern += quoted ? piece.replace(/[\\*?[\]()!^-]/g, "\\$&") : piece;
  }
  return pattern;
}
