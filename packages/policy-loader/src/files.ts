import { isAbsolute, join, relative, resolve, sep } from "node:path";
import type { Origin, PresetName } from "@gatehouse/rule-engine";
import { gatehouseFiles, legacyFiles, piProjectDir } from "./pi-files.ts";
import { policyFolders } from "./policy-folders.ts";

/** Whose policy to load. */
export interface LoadOptions {
  /** Pi's agent folder. */
  agentDir: string;
  cwd: string;
  home: string;
  tempDir: string;
  /** The active agent, whose frontmatter adds rules. */
  agentName?: string;
  /** The folder of the user's settings, from `configHome`. The default is `~/.config`. */
  configHome?: string;
  /** Pi trusts the working folder. Otherwise the files in its `.pi` can only make decisions stricter. */
  projectMayLoosen: boolean;
  /** Project files to take as trusted, beside those that `trustConfig` has recorded. */
  trustedFiles?: readonly string[] | "all";
  /** Takes the place of the preset that the trusted configs name. */
  preset?: PresetName;
  /** More files for a preset to ask about, such as an agent's credentials. */
  secrets?: readonly string[];
  /** Stands in place of all other files. It must exist. */
  configFile?: string;
}

export interface PolicyFile {
  file: string;
  origin: Origin;
  kind: "config" | "agent" | "legacy";
  required?: boolean;
  /** The folder above the working folder that it belongs to. */
  root?: string;
  /** Set if it may only make decisions stricter: what would change that. */
  trustAdvice?: string;
}

/** `$XDG_CONFIG_HOME`, or `~/.config`. A relative value is invalid by the XDG specification. */
export function configHome(env: Readonly<Record<string, string | undefined>>, home: string): string {
  const configured = env.XDG_CONFIG_HOME;
  return configured && isAbsolute(configured) ? configured : join(home, ".config");
}

/** The configs that belong to no one agent. */
export function sharedConfigs(options: Pick<LoadOptions, "cwd" | "home" | "configHome">): {
  global: string;
  project: string;
} {
  return {
    global: join(options.configHome ?? configHome({}, options.home), "gatehouse", "config.json"),
    project: join(options.cwd, ".gatehouse", "config.json"),
  };
}

/** An agent's name comes from the session, so it may not lead out of the folder. */
function agentFile(folder: string, name: string | undefined, origin: Origin): PolicyFile[] {
  if (!name || name.includes("\0") || isAbsolute(name)) return [];
  const file = join(folder, `${name}.md`);
  return relative(folder, file).startsWith(`..${sep}`) ? [] : [{ file, origin, kind: "agent" }];
}

/** The files of one of the project's folders, each marked if it is not trusted. */
function inFolder(folder: string, options: LoadOptions): { configs: PolicyFile[]; agents: PolicyFile[] } {
  const { agentDir, cwd, agentName, projectMayLoosen, trustedFiles = [] } = options;
  const isHere = folder === cwd;
  const shared = sharedConfigs({ ...options, cwd: folder }).project;
  const placed = (source: PolicyFile): PolicyFile => {
    const isPis = source.file !== shared;
    const trusted =
      (isPis && isHere && projectMayLoosen) || trustedFiles === "all" || trustedFiles.includes(source.file);
    const inPi = `Trust the project when Pi starts${isHere ? "" : ` in ${folder}`}`;
    const advice = isPis
      ? `${inPi}${source.kind === "config" ? ", run `gatehouse trust`" : ""}`
      : "Run `gatehouse trust`";
    return { ...source, ...(!isHere && { root: folder }), ...(!trusted && { trustAdvice: advice }) };
  };
  const legacy: PolicyFile = { file: legacyFiles(agentDir, cwd).project, origin: "project", kind: "legacy" };
  const configs: PolicyFile[] = [
    ...(isHere ? [legacy] : []),
    { file: shared, origin: "project", kind: "config" },
    { file: gatehouseFiles(agentDir, folder).projectConfig, origin: "project", kind: "config" },
  ];
  const agents = agentFile(join(piProjectDir(folder), "agents"), agentName, "project-agent");
  return { configs: configs.map(placed), agents: agents.map(placed) };
}

/** Every file that could add to the policy, the winning one last. */
export function policyFiles(options: LoadOptions): PolicyFile[] {
  const { agentDir, cwd, home, agentName, configFile } = options;
  if (configFile !== undefined)
    return [{ file: resolve(configFile), origin: "global", kind: "config", required: true }];
  const folders = policyFolders(cwd, home).map((folder) => inFolder(folder, options));
  const files: PolicyFile[] = [
    { file: legacyFiles(agentDir, cwd).global, origin: "global", kind: "legacy" },
    { file: sharedConfigs(options).global, origin: "global", kind: "config" },
    { file: gatehouseFiles(agentDir, cwd).globalConfig, origin: "global", kind: "config" },
    ...folders.flatMap(({ configs }) => configs),
    ...agentFile(join(agentDir, "agents"), agentName, "agent"),
    ...folders.flatMap(({ agents }) => agents),
  ];
  // In the home folder, a project's file can be the user's own.
  return files.filter(({ file }, i) => files.findIndex((other) => other.file === file) === i);
}
