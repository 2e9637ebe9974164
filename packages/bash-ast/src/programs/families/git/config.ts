import { joinPath } from "../../../paths.ts";
import { dropStart, splitAssignment, startOf, textOf } from "../../argument.ts";
import { connect, guessAddress } from "../../connections.ts";
import type { Entry } from "../../entry.ts";
import { guessFile } from "../../guess.ts";
import { mayRun } from "../../inline-code.ts";
import { pathSet } from "../../paths.ts";
import type { Use } from "../../use.ts";
import { repository } from "./pathspec.ts";

/** Settings that cannot make git run or send anything. */
const HARMLESS =
  /^(?:user\.(?:name|email)|color\..*|advice\..*|(?:commit|tag)\.gpgsign|init\.defaultbranch|core\.(?:quotepath|autocrlf|abbrev))=/i;
const DOES_NOTHING = /^(?:core\.(?:pager|editor)|sequence\.editor|pager\..*)=(?:cat|true|false|:)?$/i;
/** Settings whose value is a shell command, or is one after a `!`. */
const COMMAND =
  /^(?:core\.(?:pager|editor|sshcommand|askpass|fsmonitor|gitproxy)|sequence\.editor|diff\.external|pager\..*|.*\.(?:command|cmd|textconv|driver|clean|smudge|process|program|uploadpack|receivepack))$/i;

/** `git -c name=value`. */
export function applySettings(use: Use): void {
  if (use.has("--config-env")) use.cannotTell("a git setting comes from the environment");
  const settings = use.values("-c", "--config");
  if (settings.length === 0) return;
  const others = settings.filter((each) => !HARMLESS.test(startOf(each)) && !DOES_NOTHING.test(textOf(each) ?? ""));
  if (others.length === 0) use.command.markHarmless("-c");
  for (const setting of others) {
    use.acted = true;
    use.action = undefined;
    const { name, value } = splitAssignment(setting) ?? {};
    if (value && /\.proxy$/i.test(name ?? "")) connect(use, value);
    else if (value && /\.(?:push)?url$/i.test(name ?? "")) guessAddress(use, value);
    else if (/^url\..*insteadof$/i.test(name ?? "")) guessAddress(use, dropStart(setting, "url.".length));
    if (name === undefined || !value) {
      if (setting.kind !== "text") use.cannotTell("a git setting is computed", setting.span);
    } else if (startOf(value).startsWith("!")) use.runHelper(dropStart(value, 1));
    else if (/^alias\./i.test(name)) {
      use.cannotTell("a git alias stands for another command", setting.span);
      use.destroy();
    } else if (COMMAND.test(name) && !/^(?:true|false)?$/.test(textOf(value) ?? "?")) use.runHelper(value);
    else if (/(?:file|path|dir|tree|template)$/i.test(name)) guessFile(use, value, ["read"]);
  }
}

/** By subcommand, the variables that hold a command which it may run. */
const COMMAND_VARIABLES = new Map(
  Object.entries({
    "diff log show": ["GIT_EXTERNAL_DIFF"],
    "commit merge rebase revert tag config notes": ["GIT_EDITOR", "GIT_SEQUENCE_EDITOR", "VISUAL", "EDITOR"],
    "clone fetch pull push ls-remote": ["GIT_SSH_COMMAND", "GIT_SSH", "GIT_ASKPASS"],
  }).flatMap(([subcommands, names]) => subcommands.split(" ").map((subcommand) => [subcommand, names])),
);

export function applyEnvironment(use: Use): void {
  const { env } = use.context;
  const subcommand = textOf(use.operands[0]) ?? "";
  const hasMessage = (): boolean =>
    use.operands.some((word) => /^-[a-z]*[mF]|^--(?:message|file|no-edit)/.test(startOf(word)));
  for (const name of COMMAND_VARIABLES.get(subcommand) ?? [])
    if (name.startsWith("GIT_") || !hasMessage()) mayRun(use, env(name));
  for (const name of ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"]) {
    const path = env(name);
    if (path) guessFile(use, use.word(path), ["read"]);
  }
}

function configFile(use: Use): string | undefined {
  if (use.has("--system")) return "/etc/gitconfig";
  const folder = use.has("--global") ? use.context.env("HOME") : repository(use);
  return folder && joinPath(folder, use.has("--global") ? ".gitconfig" : ".git/config");
}

const READS = ["-l", "--list", "--get", "--get-all", "--get-regexp", "--get-urlmatch"];
const CHANGES = "-e --edit --add --replace-all --unset --unset-all --rename-section --remove-section";

function describe(use: Use): void {
  const [first] = use.operands;
  const verb = textOf(first) ?? "";
  const namesOneKey = use.operands.length === 1 && verb.includes(".");
  const reads =
    !use.has(...CHANGES.split(" ")) && (use.has(...READS) || namesOneKey || verb === "get" || verb === "list");
  const file = use.value("--file");
  if (reads) use.read(file);
  else {
    if (file) use.write(file);
    else use.touch("write", pathSet(configFile(use)), use.call.span);
    use.acted = true;
    if (!HARMLESS.test(`${verb}=`)) use.action = undefined;
  }
}

export const config: Entry = {
  readOnly: true,
  flags: `${READS.join(" ")} -z|--null --global --system --local --worktree --show-origin --show-scope --name-only
    --bool --int --path --includes --no-includes --all --regexp`,
  values: "-f|--file --type --default",
  acts: CHANGES,
  describe,
};
