import type { Context } from "../context.ts";
import { parentOf } from "../syntax.ts";

/** The settings that change what a command line means, by lower-case name. Undefined if git does not say. */
export function settingsIn(start: string, { git, resolver, syntax }: Context): Map<string, string> | undefined {
  let folder = start;
  while (resolver.kind(folder) !== "folder" && parentOf(folder, syntax) !== folder) folder = parentOf(folder, syntax);
  const result = git.ask(folder, ["config", "-z", "--get-regexp", "^(alias|stash)\\."]);
  if (!result || result.status > 1) return undefined;
  const settings = new Map<string, string>();
  for (const entry of result.stdout.split("\0").slice(0, -1)) {
    const [name = "", ...lines] = entry.split("\n");
    // A name with no value is true.
    settings.set(name.toLowerCase(), lines.length > 0 ? lines.join("\n") : "true");
  }
  if (![...settings.keys()].some((name) => name.startsWith("alias."))) return settings;
  // Git passes over an alias that has the name of a command.
  const commands = git.ask(folder, ["--list-cmds=builtins,main,others"]);
  if (commands?.status !== 0) return undefined;
  for (const name of commands.stdout.split("\n")) settings.delete(`alias.${name}`);
  return settings;
}
