export type Environment = Readonly<Record<string, string | undefined>>;

/** What a command may do with a file, or with a folder and all that is in it. */
export interface PlanPath {
  /** Absolute. */
  path: string;
  /** `list` shows the names in a folder, and opens nothing. */
  access: "write" | "read" | "list" | "hidden";
  /**
   * For a path that does not exist, which is otherwise skipped.
   * - `reserve`: a read-only folder holds the name for as long as a confined process lives. In a folder that holds
   *   nothing but `.git`, which `git clone` and project generators insist on, it acts as `set-aside`.
   * - `set-aside`: if the command makes it, it is renamed when the command ends.
   * - `create`: the command may make it, and nothing beside it.
   * - `inert-repository`: for a `.git`. If the command makes it, its hooks and all but its plain settings are set aside.
   */
  ifMissing?: "reserve" | "set-aside" | "create" | "inert-repository";
  /** The folders above it may be renamed. Right for a file that is guarded by its name, wherever it lies. */
  movable?: boolean;
}

/** Where one command's walls stand. What neither this nor the sandbox's `base` names is out of reach. */
export interface Plan {
  /** The deepest entry decides about a file. Of two entries for one path, the later one does. */
  paths: readonly PlanPath[];
  /** Paths as the command spells them. The links on their way exist inside too, and open nothing. */
  links?: readonly string[];
  /** The host's network, in place of the session's own loopback. */
  network?: boolean;
  /** Where `paths` lets a cache be read, the command sees the user's own and not the session's. */
  hostCaches?: boolean;
  /** Secret variables to pass on all the same. */
  variables?: readonly string[];
}

/** What every command of a session gets. A cache takes writes, which last for the session and never reach the host. */
export type BasePath =
  | { path: string; access: "read" | "hidden" }
  /** A cache that starts empty. */
  | { path: string; access: "scratch" }
  /** A cache that starts with the user's own. Where the system cannot do that, it is as `otherwise` says. */
  | { path: string; access: "cache"; otherwise: "read" | "scratch" };

export interface Command {
  /** The program and its arguments. */
  argv: readonly string[];
  cwd: string;
  /** Default: that of the sandbox. */
  env?: Environment;
  /** Set this unless you spawn it `detached`. It keeps the command from typing into your terminal. */
  terminal?: boolean;
}

/** A program to spawn. Killing its process group ends the command. */
export interface Launch {
  file: string;
  args: string[];
  env: Record<string, string>;
}

export interface ConfinedCommand extends Launch {
  /** Call it once the process has ended, or if it never starts. Returns the paths that were set aside. */
  finish(): string[];
}

/** Why there is no sandbox. */
export interface Problem {
  code: "unsupported" | "not-installed" | "not-permitted" | "failed" | "leaks" | "project";
  message: string;
  /** A shell command that mends it, where one is known. */
  mend?: string;
}

export interface Sandbox {
  /** The name of the back end. */
  readonly backend: string;
  /** The session's temp folder, which is `$TMPDIR` inside. */
  readonly tempDir: string;
  readonly base: readonly BasePath[];
  /** What works less well on this machine, in sentences. */
  readonly limits: readonly string[];
  confine(plan: Plan, command: Command): Promise<ConfinedCommand>;
  /** Whether this very file was `hidden` in an earlier plan, wherever it lay then. */
  hasHidden(file: string): boolean;
  /** Lets the host see what commands have made at this path in their `/tmp`, if it has nothing there itself. */
  shareTemp(path: string): void;
  /** Ends every confined process and removes the session's files. The same happens if this process dies. */
  close(): Promise<void>;
}

export type Opened = { sandbox: Sandbox; problem?: undefined } | { sandbox?: undefined; problem: Problem };

export interface SandboxOptions {
  /** Where commands will write. No program in it is trusted to build the walls. */
  project: string;
  /** Default: `process.env`. */
  env?: Environment;
  /** Default: the user's. */
  home?: string;
  /** Default: the one for this platform. */
  backend?: Backend;
}

/** What a back end is told about the session. */
export interface Site {
  project: string;
  home: string;
  env: Environment;
  base: readonly BasePath[];
  /** A private folder for the session's files. The back end removes it when it stops. */
  stateDir: string;
  /** A folder in `stateDir`. */
  tempDir: string;
}

/** One way to have an OS confine commands. It need not be trusted: `openSandbox` puts it to a trial. */
export interface Backend {
  name: string;
  start(site: Site): Promise<Enclosure | Problem>;
}

/** A back end's running session. */
export interface Enclosure {
  limits: readonly string[];
  /** `command.env` is final: secrets are gone, and `TMPDIR` is set. */
  confine(plan: Plan, command: Command & { env: Record<string, string> }): Promise<ConfinedCommand>;
  /** For a back end whose `/tmp` is not the host's. */
  shareTemp?(path: string): void;
  stop(): Promise<void>;
}
