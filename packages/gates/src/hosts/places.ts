import { posix, win32 } from "node:path";
import type { PathBase } from "@gatehouse/path-normalizer";
import type { HostMachine, PathMeanings } from "./profile.ts";

/** A folder's usual place, and the one that a variable moves it to: another terminal may not set the variable. */
export function foldersOf(usual: string, variable: string, { home, env }: HostMachine, below = ""): string[] {
  const moved = env[variable]?.replace(/^~(?=$|[\\/])/, () => home);
  return [...new Set([usual ? `${home}/${usual}` : home, ...(moved ? [moved] : [])])].map((folder) => folder + below);
}

export function configFolders(name: string, machine: HostMachine): string[] {
  return foldersOf(".config", "XDG_CONFIG_HOME", machine, `/${name}`);
}

/** What these variables name, if they are set. */
export function namedBy(variables: readonly string[], { env }: HostMachine): string[] {
  return variables.flatMap((variable) => env[variable] || []);
}

/** Whether a tool follows a link before `..`, or expands `~`, is its own affair, so each reading counts. */
export function plainMeanings(spelled: string, _tool: string, { cwd, home, flavor }: PathBase): PathMeanings {
  const { resolve, isAbsolute } = flavor === "win32" ? win32 : posix;
  const asTyped = isAbsolute(spelled) ? spelled : `${cwd}/${spelled}`;
  const expanded = spelled.replace(/^~(?=$|[\\/])/, () => home);
  const climbs = /(?:^|[\\/])\.\.(?:$|[\\/])/.test(spelled) && expanded === spelled;
  return { taken: [resolve(cwd, expanded), ...(climbs ? [asTyped] : [])], possible: [resolve(cwd, spelled)] };
}

/** Where Git for Windows keeps its bash: in the usual folders, or beside a git on the `PATH`. */
export function gitBash({ env }: HostMachine): string[] {
  const usual = [env.ProgramFiles, env["ProgramFiles(x86)"]].flatMap((folder) => (folder ? `${folder}\\Git` : []));
  const onPath = (env.PATH ?? env.Path ?? "")
    .split(";")
    .flatMap((folder) => /^(.*git[^\\]*)\\(?:cmd|\w+64\\bin)\\?$/i.exec(folder)?.[1] ?? []);
  return [...[...usual, ...onPath].map((root) => `${root}\\bin\\bash.exe`), "bash.exe"];
}

/** Where an administrator's settings are. */
export function managedFolder(onLinux: string, onMac: string, onWindows: string): string {
  if (process.platform === "darwin") return `/Library/Application Support/${onMac}`;
  return process.platform === "win32" ? onWindows : `/etc/${onLinux}`;
}
