import { posix } from "node:path";
import type { ParsedCommand, PartialText, RunEffect } from "@gatehouse/bash-ast";

export type Words = readonly PartialText[];

export const textOf = (word: PartialText | undefined): string | undefined => (word?.length === 1 ? word[0] : undefined);

/** The words without the options before the subcommand that change nothing of the act, such as `--no-pager`. */
function withoutHarmlessOptions(words: Words, { options }: ParsedCommand): Words | undefined {
  if (!options.some(({ harmless }) => harmless)) return undefined;
  const [name, ...args] = words;
  let at = 0;
  for (let word = args[0]?.[0]; word?.startsWith("-"); word = args[at]?.[0]) {
    const spelled = word.split("=", 1)[0] ?? "";
    const option = options.find(({ names, harmless }) => harmless && names.includes(spelled));
    if (!option) break;
    at += option.value && spelled === word ? 2 : 1;
  }
  return name && at > 0 ? [name, ...args.slice(at)] : undefined;
}

/** `npm install` and its other names for `npm i`. */
function byOtherNames(words: Words, { names, synonyms = [] }: ParsedCommand): Words[] {
  if (synonyms.length === 0) return [];
  const all = [names, ...synonyms.map((name) => name.split(" "))];
  const typed = all.find((name) => name.every((word, at) => word === textOf(words[at])));
  if (!typed) return [];
  // `python3` need not be `python`, but `docker-compose` is `docker compose`.
  const program = ([first = ""]: readonly string[]): string | undefined => first.split("-")[0];
  return all
    .filter((name) => name !== typed && program(name) === program(typed))
    .map((name) => [...name.map((word) => [word]), ...words.slice(typed.length)]);
}

/** An action by its other names. */
export function sameActions(action: readonly string[], { command }: RunEffect): string[][] {
  const words = action.map((word) => [word]);
  return command ? byOtherNames(words, command).map((other) => other.flat()) : [];
}

/** `npm run test` for `npm test` or `npm t`, and the other way round. */
function otherScriptForms(words: Words, { names, synonyms, operands }: ParsedCommand): Words[] {
  const script = operands[0]?.text;
  if (!script || !/^(?:p?npm|yarn) run$/.test(names.join(" "))) return [];
  const [name = [], first, ...args] = words;
  if (textOf(name) !== names[0]) return [];
  const typed = `${names[0]} ${textOf(first)}`;
  if (typed === names.join(" ") || synonyms?.includes(typed))
    return /^(?:test|start)$/.test(textOf(args[0]) ?? "") ? [[name, ...args]] : [];
  const isScript = first?.join("\0") === script.join("\0") || /^npm t(?:st)?$/.test(typed);
  return isScript
    ? [
        [name, ["run"], script, ...args],
        [name, script, ...args],
      ]
    : [];
}

/** `rm -r dist` for `rm -r ./dist/`. To other programs a final slash may mean a folder's contents. */
function withPlainPaths(words: Words, { names, operands }: ParsedCommand): Words[] {
  if (!operands.some(({ text }) => text[0]?.startsWith("./") || text[0]?.endsWith("/"))) return [];
  const files = new Set(operands.flatMap(({ text, paths, guess }) => (paths && !guess ? (textOf(text) ?? []) : [])));
  const padding = /^(?:rm|rmdir|mkdir)$/.test(names[0] ?? "") ? /^\.\/(?=[\w.])|(?<=\w)\/$/g : /^\.\/(?=[\w.])/;
  const plain = words.map((word, at) => {
    const text = textOf(word) ?? "";
    const bare = at > 0 && files.has(text) && !/[:=]/.test(text) ? text.replace(padding, "") : text;
    return bare === text ? word : [bare];
  });
  return plain.some((word, at) => word !== words[at]) ? [plain] : [];
}

/** `./scripts/a` for `scripts/a`, and the other way round. */
function otherScriptPath(words: Words): Words[] {
  const name = textOf(words[0]) ?? "";
  if (!/^(?:\.\/)?\w[\w.-]*\/.+$/.test(name)) return [];
  return [[[name.startsWith("./") ? name.slice(2) : `./${name}`], ...words.slice(1)]];
}

/** The same act in other words, which an allow covers too. */
export function sameActs({ words, plainWords, command }: RunEffect): Words[] {
  if (!command) return [];
  // Only a program that is known to be what its name says has plain words.
  const acts: Words[] = plainWords ? [plainWords, [[posix.basename(words[0]?.[0] ?? "")], ...words.slice(1)]] : [];
  const usual = plainWords ?? words;
  const shorter = withoutHarmlessOptions(usual, command);
  if (shorter) acts.push(shorter);
  const base = shorter ?? usual;
  return acts.concat(
    byOtherNames(base, command),
    otherScriptForms(base, command),
    withPlainPaths(base, command),
    otherScriptPath(base),
  );
}
