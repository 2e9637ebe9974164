/*
 * A pattern is not parsed by itself, since only a command's program knows its syntax. It is read against the parsed
 * command: each option that it names is looked for there, and takes the next word if that option has a value.
 */
import { posix } from "node:path";
import { compileGlob, type Glob, HOLE, ONE, STAR, withBareForm } from "../match/glob.ts";
import type { CommandMeaning } from "../types.ts";
import { unglue } from "./pattern.ts";

type Option = CommandMeaning["options"][number];
type Operand = CommandMeaning["operands"][number];

/** Their last operand has another role than the others, so no operand stands for the whole command. */
const TRANSFERS = new Set(["cp", "mv", "ln", "install", "rsync", "scp"]);
/** From this operand on, each stands for itself: targets, settings, packages, branches. */
const LISTS: readonly [command: RegExp, start: number][] = [
  [/^(?:make|gradlew?|mvn|dd|pkill|killall|\S+ (?:install|add|uninstall|remove))$/, 0],
  [/^git push$/, 1],
];
const GLUED_OPTION = new RegExp(`(?<=[^ ])(?=${STAR}-)|(?<=${STAR})(?=-)`, "g");

const isOption = (word: string): boolean => word.length > 1 && word[0] === "-" && word !== "--" && word[1] !== STAR;

const isOneDashWord = ({ names }: Option): boolean => names.some((name) => /^-\w\w/.test(name));

/** What is left of a pattern once its options have been looked for. */
interface Reading {
  rest: string[];
  found: Set<Option>;
  missing: string[];
}

const absolutePath = (path: string): string => posix.normalize(path).replace(/(?<=.)\/$/, "");

/** An operand as it is typed, as an absolute path, and in its other words. */
function spellingsOf({ text, paths, also = [] }: Operand): string[] {
  const typed = text.join(HOLE);
  return [typed, paths?.path === undefined ? typed : absolutePath(paths.path), ...also];
}

/** `./src/` is `src`, but `./*` is not everything. */
const plainPath = (word: string): string => word.replace(/^\.\/(?=[\w.])|(?<=[\w.])\/$/g, "");

const allTexts = new WeakMap<CommandMeaning, string>();

/** Each text of a command that a pattern's words other than options can meet. */
function allTextOf(meaning: CommandMeaning): string {
  const { names, synonyms = [], options, operands } = meaning;
  const text =
    allTexts.get(meaning) ??
    [...names, ...synonyms, ...options.flatMap(({ value }) => value ?? []), ...operands.flatMap(spellingsOf)].join(
      HOLE,
    );
  allTexts.set(meaning, text);
  return text;
}

/** A pattern, matched by what a command means and not by how it is spelled. */
export class MeaningPattern {
  readonly #encoded: string;
  readonly #words: readonly string[];
  readonly #globs = new Map<string, Glob>();
  /** Text that a matching command must hold, which rules out most of many patterns for one program cheaply. */
  readonly #needle: string;
  readonly hasOptions: boolean;

  constructor(encoded: string) {
    this.#encoded = encoded;
    this.#words = encoded.replace(GLUED_OPTION, " ").split(" ").filter(Boolean);
    const last = this.#words.findLast((word) => word !== STAR && !word.startsWith("-")) ?? "";
    const literals = unglue(plainPath(last)).replaceAll(ONE, " ").replaceAll(STAR, " ").split(" ");
    this.#needle = literals.reduce((longest, text) => (text.length > longest.length ? text : longest));
    this.hasOptions = this.#words.some(isOption);
  }

  /** For an ask or a deny: the command does at least this. */
  isPartOf(meaning: CommandMeaning): boolean {
    if (!allTextOf(meaning).includes(this.#needle)) return false;
    const { rest, missing } = this.#read(meaning);
    return missing.length === 0 && this.#reaches(rest, meaning);
  }

  /** Whether it names each option of this command that `other` names. */
  namesOptionsOf(other: MeaningPattern, meaning: CommandMeaning): boolean {
    const own = this.#read(meaning).found;
    const isShorthand = ({ names }: Option): boolean => names === meaning.shorthands;
    return [...other.#read(meaning).found].every((option) => own.has(option) || (isShorthand(option) && own.size > 0));
  }

  /** The command would match, if one of its computed words were an option. */
  mayBePartOf(meaning: CommandMeaning): boolean {
    const mayBeOption = ({ text, paths }: Operand): boolean =>
      text.length > 1 && /^(?:-|$)/.test(text[0] ?? "") && (!paths || paths.kind === "unknown");
    if (!this.hasOptions || !meaning.uncertain || !meaning.operands.some(mayBeOption)) return false;
    const known = { ...meaning, operands: meaning.operands.filter((operand) => !mayBeOption(operand)) };
    const { rest } = this.#read(meaning);
    return this.#reaches(rest, meaning) || this.#reaches(rest, known);
  }

  /** For an allow: the command has these options and no other. */
  isAllOf(meaning: CommandMeaning): boolean {
    if (!allTextOf(meaning).includes(this.#needle)) return false;
    const { rest, found, missing } = this.#read(meaning);
    if (meaning.uncertain || missing.length > 0) return false;
    if (!meaning.options.every((option) => found.has(option) || option.harmless)) return false;
    return this.#matches(
      rest,
      meaning,
      meaning.operands.map(({ text }) => text.join(HOLE)),
    );
  }

  /** The pattern's text is there, but only inside a value, as `--force` is in `git commit -m "no --force"`. */
  isOnlyInValue(meaning: CommandMeaning): boolean {
    const { found, missing } = this.#read(meaning);
    const holds = (text: readonly string[] | undefined, word: string): boolean =>
      text?.some((piece) => piece.includes(word)) ?? false;
    return missing.some((spelled) => {
      const word = spelled.replaceAll(STAR, "");
      if (meaning.operands.some(({ text }) => holds(text, word))) return false;
      const holders = meaning.options.filter(({ value }) => holds(value, word));
      // `*-wip*` is likelier a part of some text than an option, unlike a `-delete*` of its own beside `-name`.
      const isWordOption = this.#encoded.includes(` ${spelled}`) && holders.every(isOneDashWord);
      if (!word.startsWith("--") && spelled.endsWith(STAR) && word.length > 3 && !isWordOption) return false;
      return holders.length > 0 && !holders.some((option) => found.has(option));
    });
  }

  #test(pattern: string, text: string): boolean {
    if (!pattern.includes(STAR) && !pattern.includes(ONE)) return unglue(pattern) === text;
    const glob = this.#globs.get(pattern) ?? compileGlob(unglue(pattern));
    this.#globs.set(pattern, glob);
    return glob.matches(text);
  }

  #read({ options: given, shorthands }: CommandMeaning): Reading {
    const options = shorthands ? [...given, { names: shorthands }] : given;
    const reading: Reading = { rest: [], found: new Set(), missing: [] };
    const words = this.#words;
    for (let at = 0, ended = false; at < words.length; at++) {
      const word = words[at] ?? "";
      ended ||= word === "--" && at < words.length - 1 && words[at + 1] !== STAR;
      if (ended ? word !== "--" : !isOption(word)) {
        if (word !== STAR || reading.rest.at(-1) !== STAR) reading.rest.push(word);
        continue;
      }
      if (word === "--") continue;
      const { found, tookNext } = this.#find(word, words[at + 1], options);
      if (!found) reading.missing.push(word);
      for (const option of found ?? []) reading.found.add(option);
      // A final star stands for the value and for whatever follows it.
      if (tookNext && !(at + 2 === words.length && words[at + 1] === STAR)) at++;
      if (words[at]?.endsWith(STAR) && at === words.length - 1 && reading.rest.at(-1) !== STAR) reading.rest.push(STAR);
    }
    return reading;
  }

  /** The options that one word of the pattern stands for: one by its name, or several by their letters. */
  #find(word: string, next: string | undefined, options: readonly Option[]): { found?: Option[]; tookNext?: boolean } {
    const named = (name: string): Option[] =>
      options.filter(({ names, mayBeShortened }) =>
        names.some((own) => this.#test(name, own) || (mayBeShortened && name.startsWith(own))),
      );
    const valued = (candidates: Option[], pattern: string): Option[] =>
      candidates.filter(({ value }) => this.#test(pattern, value?.join(HOLE) ?? ""));
    const finish = (before: Option[], candidates: Option[], attached: string | undefined) => {
      const tookNext =
        attached === undefined && next !== undefined && !isOption(next) && candidates.some(({ value }) => value);
      const value = tookNext ? next : attached;
      const last = value === undefined ? candidates : valued(candidates, value);
      return last.length > 0 ? { found: [...before, ...last], tookNext } : { tookNext };
    };

    const equals = word.indexOf("=");
    const name = equals < 0 ? word : word.slice(0, equals);
    // Programs written in Go take a long option after one dash or two.
    const twin = name.startsWith("--") ? name.slice(1) : `-${name}`;
    const whole = [...new Set([...named(name), ...(/^--?\w{3}/.test(name) ? named(twin) : [])])];
    if (whole.length > 0 || word.startsWith("--"))
      return finish([], whole, equals < 0 ? undefined : word.slice(equals + 1));
    const letters = word.endsWith(STAR) ? word.slice(1, -1) : word.slice(1);
    const before: Option[] = [];
    for (let at = 0; at < letters.length; at++) {
      const candidates = named(`-${letters[at]}`);
      if (at === letters.length - 1) return finish(before, candidates, undefined);
      if (candidates.length === 0) break;
      if (candidates.some(({ value }) => value)) return finish(before, candidates, word.slice(at + 2));
      before.push(...candidates);
    }
    return {};
  }

  #matches(rest: readonly string[], { names, synonyms }: CommandMeaning, operands: readonly string[]): boolean {
    const written = rest.join(" ");
    const name = synonyms?.find((each) => `${written} `.startsWith(`${each} `)) ?? names.join(" ");
    const text = [name, ...operands].join(" ");
    return withBareForm(written).some((pattern) => this.#test(pattern, text));
  }

  /** The operands match together, or one file does alone: `rm -rf a /` is `rm -rf /` too. */
  #reaches(rest: readonly string[], meaning: CommandMeaning): boolean {
    const { names, options, operands } = meaning;
    // A bare `git branch` is not `git branch -d`.
    const isBare = !this.hasOptions && rest.length <= names.length && !rest.at(-1)?.includes(STAR);
    if (isBare && options.some(({ global }) => !global)) return false;
    const spellings = operands.map(spellingsOf);
    const most = spellings.reduce((count, { length }) => Math.max(count, length), 1);
    const rows = Array.from({ length: most }, (_, row) => spellings.map((each) => each[row] ?? each[0] ?? ""));
    if (rows.some((row) => this.#matches(rest, meaning, row))) return true;
    const listed = LISTS.find(([command]) => command.test(names.join(" ")))?.[1];
    const start = listed ?? operands.findIndex(({ paths, guess }) => paths && !guess);
    if (start < 0 || TRANSFERS.has(names[0] ?? "")) return false;
    const heads = [...new Set(rows.map((row) => row.slice(0, start).join(" ")))].map((head) => (head ? [head] : []));
    const plain = rest.map(plainPath);
    return operands.some(({ paths, guess }, at) => {
      const isFile = paths !== undefined && !guess;
      if (at < start || (listed === undefined && !isFile)) return false;
      const meets = (text: string): boolean =>
        heads.some((head) => this.#matches(isFile ? plain : rest, meaning, [...head, text]));
      return spellings[at]?.some(meets);
    });
  }
}

/** The texts under which the patterns that may match a command are looked up: each name, up to its second word. */
export function leadsOf({ names, synonyms = [], operands }: CommandMeaning): string[] {
  const leads = new Set<string>();
  for (const name of [names.join(" "), ...synonyms]) {
    if (name.includes(" ")) leads.add(name.split(" ", 2).join(" "));
    else if (operands.length === 0) leads.add(`${name} `);
    else
      for (const { text, also = [] } of operands) {
        leads.add(`${name} ${text.join(HOLE)}`);
        for (const other of also) leads.add(`${name} ${other}`);
      }
  }
  return [...leads];
}
