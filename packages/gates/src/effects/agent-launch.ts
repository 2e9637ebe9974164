import { posix } from "node:path";
import type { PartialText, RunEffect } from "@gatehouse/bash-ast";
import type { AgentCommand } from "../hosts/profile.ts";
import type { GateContext } from "../ports.ts";

/** An agent's own command that a command starts, and the arguments that it gets. */
export interface Launch {
  command: AgentCommand;
  args: readonly PartialText[];
}

type Where = Pick<GateContext, "paths" | "places">;

const RUNS_JAVASCRIPT = /^(?:node|nodejs|tsx|ts-node|bun|deno)$/;
const SCRIPT = /\.[cm]?[jt]s$/;
/** A package's script lies at most this far below its manifest. */
const MANIFEST_DEPTH = 3;

function packageOf(script: string, { paths }: Where): string | undefined {
  for (let folder = script, depth = 0; depth < MANIFEST_DEPTH; depth++) {
    folder = posix.dirname(folder);
    const name = /"name"\s*:\s*"([^"]+)"/.exec(paths.readText(`${folder}/package.json`) ?? "")?.[1];
    if (name !== undefined) return name;
  }
  return undefined;
}

/** The command that a word names: as a program, as a package with or without a version, or by the path of its script. */
function commandNamed(word: PartialText, cwd: string | undefined, where: Where): AgentCommand | undefined {
  const { paths, places } = where;
  const commands = places.agents.flatMap(({ command }) => command ?? []);
  const text = word.join("*").replaceAll("\\", "/");
  const bare = text.toLowerCase().replace(/^npm:|(?<=[^/:])@[^/]*$|\.(?:exe|cmd)$/g, "");
  const named = commands.find(({ program, packages }) => program === posix.basename(bare) || packages.includes(bare));
  if (named || !SCRIPT.test(text)) return named;
  const spelled = /^(?:\/|\w:)/.test(text) ? text : `${cwd ?? ""}/${text}`;
  const script = paths.resolve(paths.fromShell(spelled)).resolved.replaceAll("\\", "/");
  const owner = packageOf(script, where);
  return commands.find(
    (command) =>
      command.packages.some((name) => name === owner || script.includes(`/node_modules/${name}/`)) ||
      (owner === undefined && command.script?.test(script)),
  );
}

/** A quick test, since it is made of every command. */
function mayStartAgent(name: string, { places }: Where): boolean {
  if (RUNS_JAVASCRIPT.test(name) || /^(?:p?npm|yarn)$|[.A-Z]/.test(name)) return true;
  return places.agents.some(({ command }) => command?.program === name);
}

/** Where a command's own words may name what it starts. */
function startsIn(words: readonly PartialText[], names: readonly string[] = []): number[] {
  const isIndirect = RUNS_JAVASCRIPT.test(names[0] ?? "") || /^(?:p?npm|yarn) (?:run|workspace)$/.test(names.join(" "));
  return isIndirect ? [...words.keys()].slice(0, 8) : [0];
}

/** The agents' commands that one command starts, itself or through a runner such as `npx` or `node`. */
export function launchesOf(run: RunEffect, where: Where): Launch[] {
  if (run.readOnly || !run.command) return [];
  if (!run.innerCommands && !mayStartAgent(run.command.names[0] ?? "", where)) return [];
  return [{ words: run.words, names: run.command.names }, ...(run.innerCommands ?? [])].flatMap(
    ({ words = [], names }) =>
      startsIn(words, names).flatMap((start) => {
        const word = words[start];
        const command = word && commandNamed(word, run.cwd, where);
        if (!command) return [];
        // A runner keeps a leading `--` for itself.
        return { command, args: words.slice(start + (words[start + 1]?.[0] === "--" ? 2 : 1)) };
      }),
  );
}
