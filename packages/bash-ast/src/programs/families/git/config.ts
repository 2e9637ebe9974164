import { dropStart, splitAssignment, startOf, textOf } from "../../argument.ts";
import type { Entry } from "../../entry.ts";
import { joinPath, pathSet } from "../../paths.ts";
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
  for (const setting of use.values("-c", "--config")) {
    if (HARMLESS.test(startOf(setting)) || DOES_NOTHING.test(textOf(setting) ?? "")) continue;
    use.action = undefined;
    const { name, value } = splitAssignment(setting) ?? {};
    if (name === undefined || !value) {
      if (setting.kind !== "text") use.cannotTell("a git setting is computed", setting.span);
    } else if (startOf(value).startsWith("!")) use.runHelper(dropStart(value, 1));
    else if (/^alias\./i.test(name)) use.cannotTell("a git alias stands for another command", setting.span);
    else if (COMMAND.test(name) && !/^(?:true|false)?$/.test(textOf(value) ?? "?")) use.runHelper(value);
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
  const file = use.value("-f", "--file");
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
  flags: `${READS.join(" ")} -z --global --system --local --worktree --show-origin --show-scope --name-only --null --bool
    --int --path --includes --no-includes --all --regexp`,
  values: "-f --file --type --default",
  acts: CHANGES,
  describe,
};
