import type { PathBase } from "@gatehouse/path-normalizer";

/** Where the user's folders are. */
export interface HostMachine {
  home: string;
  /** Pi's agent folder. */
  agentDir: string;
  env: Readonly<Record<string, string | undefined>>;
}

/** A file or folder whose contents decide what an agent may do, or run when it starts. */
export interface Controls {
  path: string;
  /** What counts most in the folder. Each may be a link into, say, a dotfiles repository. */
  entries?: readonly string[];
  /** Subfolders that hold the agent's work and control nothing. `*` stands for one name. */
  except?: readonly string[];
}

/** The absolute paths that a tool's `path` argument could mean. */
export interface PathMeanings {
  /** What the tool takes it for, whether or not it exists. Never empty. */
  taken: readonly string[];
  /** Other spellings, which count if they exist. */
  possible: readonly string[];
}

/** What an agent reads of its own, which needs no leave although it is outside the project. */
export interface OwnFiles {
  folders: readonly string[];
  /** What stays private, as credentials do, even inside these or inside a folder that the config lists. */
  private?: readonly string[];
  /** The names of files that it leaves for the model in the temp folder. */
  inTemp?: RegExp;
}

/** An agent's own command, and the uses of it that change what controls the agent. */
export interface AgentCommand {
  program: string;
  /** The npm packages that hold it. */
  packages: readonly string[];
  /** Its script in a clone, where no manifest says whose that is. */
  script?: RegExp;
  /** The subcommands that change its settings. `*` stands for any word but one that only looks, such as `list`. */
  changes: readonly string[];
  /** Those among them that change nothing. */
  looks?: readonly string[];
  /** The options that start it with other controls, or none. `--option=text` counts if its value holds the text. */
  loosens?: readonly string[];
  /** The variables that start it with other settings. */
  variables?: readonly string[];
}

/** The files and the command of one agent. They are guarded under every host. */
export interface AgentFiles {
  command?: AgentCommand;
  /** What controls the agent in any project, by relative path. */
  projectControls: readonly Controls[];
  machineControls(machine: HostMachine): Controls[];
  credentials(machine: HostMachine): string[];
}

/** All that is particular to one agent. Its tools reach the gates in the config's words: `bash`, `read`, `write`, … */
export interface HostProfile extends AgentFiles {
  name: string;
  /** `tool` is `write` for one that creates its file. */
  pathMeanings(spelled: string, tool: string, base: PathBase): PathMeanings;
  /** The shells that it looks for, as paths or names on the `PATH`. It runs commands in the first that exists. */
  shells(machine: HostMachine): string[];
  /** Its model can type into a running command, unseen. So a shell that waits for input could run anything. */
  typesIntoCommands?: boolean;
  ownFiles(machine: HostMachine): OwnFiles;
  /** For an agent that may cut an MCP tool's name and end it with a hash: the name that the tool then gets. */
  hashedMcpName?(server: string, tool: string): string;
}
