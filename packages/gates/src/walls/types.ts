import type { Access } from "@gatehouse/bash-ast";
import type { BasePath } from "@gatehouse/sandbox";

/** A sandbox that has passed its trial, and in which the host will run the calls of its `bash` tool. */
export interface SandboxFacts {
  base: readonly BasePath[];
  tempDir: string;
  /** The names of the variables that a confined command does not get. */
  secretVariables(): readonly string[];
  /** Whether the project's git takes the user's credentials to reach its remotes, and to sign commits. */
  gitLogins(): { remotes: boolean; signing: boolean };
  /** Whether this user can list a folder. What cannot be searched for secrets is hidden. */
  canList(folder: string): boolean;
  /** Whether this very file was hidden from an earlier command, wherever it lay then. */
  hasHidden(file: string): boolean;
}

/** A file or folder that a call names, and that its walls must let it reach. */
export interface Opening {
  /** With links resolved. */
  path: string;
  spelled: string;
  access: Access;
  folder: boolean;
  /** The call goes below the folder. */
  recursive: boolean;
  /** The program that only passes over it, on its way through a folder. */
  passedBy?: string | undefined;
  /** The rule that lets it, or whose ask must be answered before the call runs. */
  rule: { surface: string; pattern: string };
}

/** Where a call runs if it goes ahead. */
export type Confinement = { where: "outside" } | Inside;

export interface Inside {
  where: "inside";
  network: boolean;
  /** The secret variables that the call names. */
  variables: readonly string[];
  opened: readonly Opening[];
  /** The paths that it names by way of a link, as it spells them. */
  links: readonly string[];
  /**
   * How much of what the call does the gates have seen: `all` of it; all but `git`'s everyday work, which with
   * `git-branches` includes what it keeps in its config about branches and remotes; or only `some`.
   */
  seen: "all" | "git" | "git-branches" | "some";
}
