import type { Command } from "commander";
import type { InstallOptions, TrustOptions } from "../options.ts";

const AGENT = ["<agent>", "claude or codex"] as const;
const CWD = ["--cwd <folder>", "the project's folder (default: the current one)"] as const;

/** The verbs that guard Claude Code and Codex. `exit` is given each one's exit code. */
export function addAgentVerbs(program: Command, exit: (code: number) => void): void {
  program
    .command("install")
    .description("guard Claude Code or Codex: register the hook in its settings")
    .argument(...AGENT)
    .option("--project", "use the project's settings, not the user's")
    .option(...CWD)
    .addHelpText("after", "\nExamples:\n  gatehouse install claude\n  gatehouse install codex --project")
    .action(async (agent: string, options: InstallOptions) =>
      exit(await (await import("./install.ts")).install(agent, options)),
    );

  program
    .command("uninstall")
    .description("take the hook out of an agent's settings")
    .argument(...AGENT)
    .option("--project", "use the project's settings, not the user's")
    .option(...CWD)
    .action(async (agent: string, options: InstallOptions) =>
      exit(await (await import("./install.ts")).uninstall(agent, options)),
    );

  program
    .command("approve")
    .description("answer an ask of Claude Code or Codex, at a terminal")
    .argument("[id]", "the id that the agent was given (default: list those that wait)")
    .action(async (id: string | undefined) => exit(await (await import("./approve.ts")).approve(id)));

  program
    .command("trust")
    .description("let this project's config loosen the policy, until the file changes")
    .option(...CWD)
    .option("--yes", "do not ask for confirmation")
    .option("--revoke", "take the trust back")
    .action(async (options: TrustOptions) => exit(await (await import("./trust.ts")).trust(options)));

  // Only for the help: bin.ts runs the hook without this parser.
  program
    .command("hook")
    .description("judge one event of an agent, from standard input; the agent runs this")
    .argument(...AGENT);
}
