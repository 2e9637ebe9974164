import type { Shell } from "../../effects.ts";
import type { NamedInvocation } from "../invocation.ts";
import { fieldText, leadingText } from "../value.ts";
import { ANY_BASH, BASH_AND_ZSH, type Support, supports } from "./dialect.ts";

const DECLARE = "declare typeset local";

/** The builtins and options that POSIX lacks. With no letters, the row is about the builtin itself. */
const BEYOND_POSIX: readonly [names: string, letters: string, support: Support][] = [
  ["source builtin let declare typeset pushd popd dirs disown", "", BASH_AND_ZSH],
  ["shopt enable compgen complete bind caller help history", "", ANY_BASH],
  ["mapfile readarray", "", { bash: 400 }],
  ["mapfile readarray", "d", { bash: 404 }],
  [DECLARE, "arx", BASH_AND_ZSH],
  [DECLARE, "fFipt", ANY_BASH],
  [DECLARE, "Alu", { bash: 400 }],
  [DECLARE, "g", { bash: 402 }],
  [`${DECLARE} unset`, "n", { bash: 403 }],
  [DECLARE, "I", { bash: 501 }],
  ["export readonly", "aAfn", ANY_BASH],
  ["printf", "v", BASH_AND_ZSH],
  ["read", "ds", BASH_AND_ZSH],
  ["read", "aenptu", ANY_BASH],
  ["read", "i", { bash: 400 }],
  ["read", "N", { bash: 401 }],
  ["wait", "p", { bash: 501 }],
  ["exec", "acl", BASH_AND_ZSH],
  ["pushd popd", "n", ANY_BASH],
  ["cd", "e", { bash: 402 }],
];

const SHOPT_SINCE = new Map([
  ["globstar", 400],
  ["lastpipe", 402],
  ["globskipdots", 502],
]);

/** The only options that zsh's builtins share with bash's, where they have others that matter. */
const ZSH_LETTERS = new Map(
  Object.entries({
    cd: "LP",
    pushd: "",
    popd: "",
    dirs: "clpv",
    read: "rds",
    unset: "fv",
    alias: "",
    hash: "r",
    export: "p",
    readonly: "p",
    declare: "arx",
    typeset: "arx",
    local: "arx",
  }),
);

/** Words that run a command or change the shell in zsh, and are mere programs to bash. */
const ZSH_WORDS =
  /^(?:-|noglob|nocorrect|repeat|foreach|end|(?:un)?setopt|emulate|print|pushln|getln|getopts|autoload|zmodload|functions|unfunction|unhash|disable|integer|float|private|chdir|bye|logout|r|sched|vared|z(?:parseopts|style|compile|format|regexparse))$/;

/** The builtins that mean the same in fish, csh and ksh too. */
const UNIVERSAL = /^(?:cd|pwd|echo|printf|true|false|test)$/;

const PORTABLE_SET = /^(?:[-+][aeuvxCo]+|errexit|nounset|xtrace|verbose|pipefail|allexport|noclobber|noglob)$/;

/** What to call the command, if the shell gives it another meaning than bash 5.2 does. */
export function commandDifference(shell: Shell, call: NamedInvocation, isBuiltin: boolean): string | undefined {
  const { name, args } = call;
  if (supports(shell, { bash: 502 })) return undefined;
  if (shell.name === "zsh" && ZSH_WORDS.test(name)) return `\`${name}\``;
  if (shell.name === "sh" && name === "chdir") return "`chdir`";
  if (!isBuiltin) return undefined;
  if (shell.name === "unknown" && !UNIVERSAL.test(name)) return `\`${name}\``;
  const words = args.map(({ value }) => leadingText(value));
  const options = name === "printf" ? words.slice(0, 1) : words;
  const given = [
    ...options
      .filter((word) => /^[-+]./.test(word) && word !== "--")
      .map((word) => word.slice(1))
      .join(""),
  ];
  for (const [names, letters, support] of BEYOND_POSIX) {
    if (supports(shell, support) || !names.split(" ").includes(name)) continue;
    if (letters === "") return `\`${name}\``;
    const letter = given.find((each) => letters.includes(each));
    if (letter) return `\`${name} -${letter}\``;
  }
  const shared = shell.name === "zsh" ? ZSH_LETTERS.get(name) : undefined;
  const foreign = shared !== undefined && given.some((letter) => !shared.includes(letter));
  return foreign || useDiffers(shell, call, words) ? `this use of \`${name}\`` : undefined;
}

function useDiffers(shell: Shell, { name, args }: NamedInvocation, words: readonly string[]): boolean {
  const isZsh = shell.name === "zsh";
  switch (name) {
    case "shopt":
      return words.some((word) => !supports(shell, { bash: SHOPT_SINCE.get(word) ?? 0 }));
    case "source":
    case ".":
      // Bash 3.2 reads nothing from a pipe, and dash passes no arguments.
      return (
        (shell.name === "sh" && args.length > 1) ||
        (/^\/dev\/(?:fd|stdin)/.test(words[0] ?? "") && !supports(shell, { bash: 400, zsh: true }))
      );
    case "cd":
    case "pushd":
      // With an empty stack, zsh's `pushd` goes home.
      if (isZsh && name === "pushd" && args.length === 0) return true;
      // zsh and ksh replace the first word by the second in the name of the folder.
      return (isZsh || shell.name === "unknown") && words.filter((word) => !word.startsWith("-")).length > 1;
    case "command":
      // In zsh it passes over builtins too.
      return isZsh && /^(?:cd|pushd|popd|eval|source|\.|export|set|unset|read|exit|exec)$/.test(words[0] ?? "");
    case "shift":
      return isZsh && args.some((field) => !/^\d+$/.test(fieldText(field) ?? ""));
    case "set": {
      const settings = words.slice(0, words.includes("--") ? words.indexOf("--") : undefined);
      return isZsh && /^[-+]/.test(words[0] ?? "") && !settings.every((word) => PORTABLE_SET.test(word));
    }
    default:
      return false;
  }
}
