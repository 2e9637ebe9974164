import { piecesOf, splitQuoted, textArgument, textOf } from "../../argument.ts";
import { lookUp, type Table } from "../../entry.ts";
import type { Use } from "../../use.ts";
import { repository } from "./pathspec.ts";

/** Git refuses aliases that go round in a circle, so a longer chain is not worth following. */
const LONGEST_CHAIN = 10;

/** A setting from git's config files. Without a probe that asks git, there is none. */
function storedSetting(use: Use, name: string): string | undefined {
  const { probe, project } = use.context;
  const folder = use.cwd ?? project;
  if (!probe?.gitSettings || folder === undefined) return undefined;
  const settings = probe.gitSettings(folder);
  if (!settings) use.cannotTell("git does not say what its config makes of this command");
  return settings?.get(name.toLowerCase());
}

export function isSwitchedOn(use: Use, name: string): boolean {
  return !/^(?:false|no|off|0|)$/i.test(storedSetting(use, name) ?? "");
}

/** Puts what an alias stands for in its place, or runs it as git does if it is shell text. */
export function expandAlias(use: Use, subcommands: Table): void {
  const before = use.call.args.slice(0, use.call.args.length - use.operands.length);
  for (let turn = 0; turn < LONGEST_CHAIN; turn++) {
    const [word, ...rest] = use.operands;
    const name = textOf(word);
    if (!word || name === undefined || lookUp(subcommands, name)) return;
    const text = storedSetting(use, `alias.${name}`)?.trim();
    if (!text) return;
    if (/^[!-]|\\/.test(text)) {
      const isShell = text.startsWith("!");
      const script = (isShell ? text.slice(1) : `git ${text}`) + (rest.length > 0 ? ' "$@"' : "");
      const cwd = { path: isShell ? repository(use) : use.cwd };
      use.runScript(textArgument(script, word.span), [word, ...rest], { cwd });
      return;
    }
    // An operand is told from the others by its span, so each word gets one of its own.
    use.operands = [...splitQuoted(text).map((each) => textArgument(each, { ...word.span })), ...rest];
    use.plainWords = [[use.program], ...[...before, ...use.operands].map(piecesOf)];
  }
}
