import type { EffectContext, Shell } from "../../effects.ts";
import { baseName } from "../../paths.ts";
import { Option } from "../state.ts";

/** The shells that read a construct as bash 5.2 does: bash from this version on, and perhaps zsh. */
export interface Support {
  /** 4.3 is `403`. */
  bash: number;
  zsh?: true;
}

export const CURRENT_BASH: Shell = { name: "bash", version: [5, 2] };
const OLDEST_BASH: Shell = { name: "bash", version: [3, 2] };

export const ANY_BASH: Support = { bash: 302 };
export const BASH_AND_ZSH: Support = { bash: 302, zsh: true };

export function supports(shell: Shell, { bash, zsh }: Support): boolean {
  return shell.name === "bash"
    ? shell.version[0] * 100 + shell.version[1] >= bash
    : shell.name === "zsh" && zsh === true;
}

/** The reason given for something that the shell does not read as the interpreter would. */
export function readsDifferently(shell: Shell, what: string): string {
  if (shell.name === "unknown") return `the shell is not a known one, and may read ${what} in its own way`;
  return `${shell.name === "bash" ? `bash ${shell.version.join(".")}` : `\`${shell.name}\``} reads ${what} in its own way`;
}

/** The options that stand for how the shell differs from bash 5.2 when it starts. */
export function startOptions(shell: Shell): number {
  if (shell.name === "zsh") return Option.echoEscapes | Option.globstar;
  if (shell.name === "bash") return supports(shell, { bash: 502 }) ? 0 : Option.globDots;
  const posix = Option.echoEscapes | Option.globDots;
  return shell.name === "sh" ? posix : posix | Option.lastpipe | Option.dotglob;
}

/** The shell that a program such as `sh` or `/bin/bash` is. One that only starts a shell, as `watch` does, uses `sh`. */
export function shellNamed(
  name: string,
  { shell = CURRENT_BASH, nestedBash }: Pick<EffectContext, "shell" | "nestedBash">,
): Shell {
  const program = baseName(name)
    .toLowerCase()
    .replace(/\.exe$/, "");
  if (/^r?bash$/.test(program)) {
    const found = nestedBash ? nestedBash(name) : shell;
    return found.name === "bash" ? found : OLDEST_BASH;
  }
  if (program === "zsh") return { name: "zsh" };
  return /^m?ksh$/.test(program) ? { name: "unknown" } : { name: "sh" };
}

/** Before bash 5.0, `[a-c]` follows the locale, and so may take in capitals. */
export function rangeFollowsLocale(shell: Shell, pattern: string): boolean {
  return (
    !supports(shell, { bash: 500, zsh: true }) &&
    pattern.includes("[") &&
    /[a-z]-[a-z]/i.test(pattern.slice(pattern.indexOf("[")))
  );
}

const SHELL_VARIABLES: [RegExp, Support][] = [
  [/^(?:RANDOM|SECONDS|LINENO|E?UID|SHLVL|OSTYPE|MACHTYPE|COLUMNS|LINES)$/, BASH_AND_ZSH],
  [/^BASHPID$/, { bash: 400 }],
  [/^(?:EPOCHSECONDS|EPOCHREALTIME|BASH_ARGV0)$/, { bash: 500 }],
  [/^SRANDOM$/, { bash: 501 }],
  [/^(?:BASH(?:_\w+|OPTS)?|SHELLOPTS|HOSTNAME|HOSTTYPE|PIPESTATUS|GROUPS|FUNCNAME|DIRSTACK|_)$/, ANY_BASH],
];

/** Variables through which zsh finds, changes or runs commands. */
export const ZSH_CONTROLS: RegExp =
  /^(?:path|cdpath|fpath|manpath|module_path|argv|dirstack|commands|options|(?:dis_)?(?:functions|[gs]?aliases)|\w+_functions|nameddirs|histchars|HISTCHARS|(?:READ)?NULLCMD|ARGV0|STTY)$/;
const ZSH_VALUES =
  /^(?:ZSH_\w+|status|pipestatus|match|MATCH|HOST|USERNAME|LOGNAME|TTY|TMPPREFIX|E?GID|VENDOR|CPUTYPE|prompt|PROMPT)$/;

/** Whether the shell gives the variable a meaning that bash 5.2 does not, or lacks the one that it has there. */
export function variableDiffers(shell: Shell, name: string): boolean {
  if (supports(shell, { bash: 501 })) return false;
  if (shell.name === "zsh" && (ZSH_CONTROLS.test(name) || ZSH_VALUES.test(name))) return true;
  return SHELL_VARIABLES.some(([names, support]) => names.test(name) && !supports(shell, support));
}

/** Outside bash, the rarer operators have another precedence or are missing, and `010` may be ten. */
export function arithmeticDiffers({ name }: Shell, expression: string): boolean {
  if (name === "bash") return false;
  const rare = /\*\*|<<|>>|(?<![&|])[&|^](?![&|])|\b0\d|[,.[#]/;
  return rare.test(expression) || (name !== "zsh" && /\+\+|--/.test(expression));
}
