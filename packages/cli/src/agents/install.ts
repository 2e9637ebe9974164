import { realpathSync } from "node:fs";
import { homedir } from "node:os";
import { visibleText } from "@gatehouse/gates";
import { hookAgent, hookStatus, installHooks, type Place, uninstallHooks } from "@gatehouse/hook-adapter";
import { withTilde } from "@gatehouse/runtime";
import { projectFolder } from "../machine.ts";
import type { InstallOptions } from "../options.ts";
import { print } from "../terminal/output.ts";

const placeOf = ({ cwd }: InstallOptions): Place => ({ home: homedir(), cwd: projectFolder(cwd), env: process.env });

/** By absolute paths, so that neither a project's `PATH` nor its choice of Node decides what judges it. */
function thisProgram(): [node: string, script: string] {
  // Homebrew removes a release's own folder at the next upgrade, and keeps this link.
  const node = process.execPath.replace(/\/Cellar\/(node[^/]*)\/[^/]+\//, "/opt/$1/");
  return [node, realpathSync(process.argv[1] ?? "")];
}

export async function install(id: string, options: InstallOptions): Promise<number> {
  const [agent, place, program] = [hookAgent(id), placeOf(options), thisProgram()];
  const { name } = agent.profile;
  const { file, changed } = installHooks(agent, options.project ? "project" : "user", place, program);
  const shown = withTilde(file, place.home);
  const lines = [changed ? `Registered Gatehouse's hook in ${shown}.` : `Gatehouse's hook is already in ${shown}.`];
  if (options.project) lines.push("It names paths of this machine, so keep that change out of a shared repository.");
  if (/[\\/](?:_npx|dlx)[\\/]/.test(program[1]))
    lines.push(
      "This copy of Gatehouse is in a cache. When that is cleared, every call is blocked: install it for good, and run this again.",
    );
  const { obstacles } = hookStatus(agent, place);
  if (obstacles.length === 0) lines.push(`${name} is guarded from its next start.`);
  else
    lines.push("", "Left for you to do:", ...obstacles.flatMap(({ message, mend }) => [`- ${message}.`, `  ${mend}`]));
  await print(lines.map((line) => visibleText(line)));
  return 0;
}

export async function uninstall(id: string, options: InstallOptions): Promise<number> {
  const [agent, place] = [hookAgent(id), placeOf(options)];
  const { file, changed } = uninstallHooks(agent, options.project ? "project" : "user", place);
  const shown = withTilde(file, place.home);
  const other = `gatehouse uninstall ${agent.id}${options.project ? "" : " --project"}`;
  const lines = [
    changed ? `Removed Gatehouse's hook from ${shown}.` : `Gatehouse's hook is not in ${shown}.`,
    ...hookStatus(agent, place).files.map(
      (left) => `It is still in ${withTilde(left, place.home)}: \`${other}\` removes that.`,
    ),
  ];
  await print(lines.map((line) => visibleText(line)));
  return 0;
}
