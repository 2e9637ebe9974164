import type { WordPart } from "../../syntax/tree.ts";
import { type Budget, LIMITS, LimitReached } from "../limits.ts";

/** Unquoted text, in which each of `{`, `,` and `}` stands alone, or any other part of a word. */
type Atom = string | WordPart;

interface Group {
  end: number;
  commas: number[];
}

/** The words that `a{b,c}` and `{1..3}` stand for. */
export function expandBraces(budget: Budget, parts: readonly WordPart[]): readonly (readonly WordPart[])[] {
  const first = parts.find((part) => part.kind === "literal" && !part.quoted && part.text.includes("{"));
  if (!first) return [parts];
  const atoms = parts.flatMap((part): Atom[] =>
    part.kind === "literal" && !part.quoted ? part.text.split(/([{,}])/).filter(Boolean) : [part],
  );
  budget.spendElements(atoms.length * 4);
  const words = expandRange(budget, atoms, findGroups(atoms), 0, atoms.length);
  return words.map((word) => {
    const joined: WordPart[] = [];
    for (const atom of word) {
      const last = joined.at(-1);
      if (typeof atom !== "string") joined.push(atom);
      else if (last?.kind === "literal" && !last.quoted) last.text += atom;
      else if (last?.kind === "parameter" && isBare(last) && /^\w/.test(atom)) {
        // Braces expand first, so `$a{b,c}` is `$ab $ac`.
        const [name = ""] = /^\w+/.exec(atom) ?? [];
        joined[joined.length - 1] = { ...last, name: last.name + name };
        joined.push({ kind: "literal", span: first.span, text: atom.slice(name.length), quoted: false });
      } else joined.push({ kind: "literal", span: first.span, text: atom, quoted: false });
    }
    return joined;
  });
}

function isBare({ name, quoted, span }: Extract<WordPart, { kind: "parameter" }>): boolean {
  return !quoted && /^[A-Za-z_]/.test(name) && span.end - span.start === name.length + 1;
}

function findGroups(atoms: readonly Atom[]): Map<number, Group> {
  const groups = new Map<number, Group>();
  const open: { start: number; commas: number[] }[] = [];
  for (const [index, atom] of atoms.entries()) {
    if (atom === "{") open.push({ start: index, commas: [] });
    else if (atom === ",") open.at(-1)?.commas.push(index);
    else if (atom === "}") {
      const group = open.at(-1);
      if (!group) continue;
      groups.set(group.start, { end: index, commas: group.commas });
      // An outermost brace that has no comma yet may still be closed later: `{a},b}` is `a} b`.
      const stays = open.length === 1 && group.commas.length === 0 && !isSequence(atoms, group.start, index);
      if (!stays || (group.start === 0 && index === 1)) open.pop();
    }
  }
  return groups;
}

const SEQUENCE = /^(?:([-+]?\d+)\.\.([-+]?\d+)|([A-Za-z])\.\.([A-Za-z]))(?:\.\.([-+]?\d+))?$/;

function isSequence(atoms: readonly Atom[], start: number, end: number): boolean {
  const inside = atoms[start + 1];
  return end === start + 2 && typeof inside === "string" && SEQUENCE.test(inside);
}

function expandRange(
  budget: Budget,
  atoms: readonly Atom[],
  groups: Map<number, Group>,
  start: number,
  end: number,
): Atom[][] {
  budget.enter();
  let words: Atom[][] = [[]];
  for (let index = start; index < end; index++) {
    const group = groups.get(index);
    let options: Atom[][] | undefined;
    if (group && group.commas.length > 0) {
      const stops = [index, ...group.commas];
      options = [];
      for (const [at, stop] of stops.entries()) {
        for (const option of expandRange(budget, atoms, groups, stop + 1, stops[at + 1] ?? group.end))
          options.push(option);
        if (options.length > LIMITS.words) throw new LimitReached("words");
      }
    } else if (group && isSequence(atoms, index, group.end)) options = sequence(String(atoms[index + 1]));
    if (group && options) {
      if (words.length * options.length > LIMITS.words) throw new LimitReached("words");
      words = words.flatMap((word) =>
        options.map((option) => {
          budget.spendElements(word.length / 4 + option.length + 4);
          return word.concat(option);
        }),
      );
      index = group.end;
    } else {
      budget.spendElements(words.length);
      for (const word of words) word.push(atoms[index] ?? "");
    }
  }
  budget.leave();
  return words;
}

function sequence(text: string): Atom[][] {
  const [, low = "", high = "", from, to, increment = "1"] = SEQUENCE.exec(text) ?? [];
  const [first, last] = from && to ? [from.charCodeAt(0), to.charCodeAt(0)] : [Number(low), Number(high)];
  const stride = (Math.abs(Number(increment)) || 1) * (first <= last ? 1 : -1);
  const length = Math.floor((last - first) / stride) + 1;
  if (!(length <= LIMITS.words) || text.length > 64) throw new LimitReached("words");
  const width = /^-?0\d/.test(low) || /^-?0\d/.test(high) ? Math.max(low.length, high.length) : 0;
  return Array.from({ length }, (_, index) => {
    const number = first + index * stride;
    if (from) return [String.fromCharCode(number)];
    return [number < 0 ? `-${String(-number).padStart(width - 1, "0")}` : String(number).padStart(width, "0")];
  });
}
