import { below, samePath, withSeparator } from "./paths.ts";
import type { ApprovalPaths, Grant } from "./types.ts";
import { quoteWords } from "./words.ts";

/** A grant as a pattern, such as `src/*` or `git checkout *`. It is for people: nothing is matched against it. */
export function grantPattern(grant: Grant, paths: ApprovalPaths): string {
  switch (grant.kind) {
    case "folder":
      return `${withSeparator(shortPath(grant.path, paths), paths.flavor)}*`;
    case "path":
      return shortPath(grant.path, paths);
    case "prefix":
      return `${quoteWords(grant.words)} *`;
    case "exact":
      return grant.text;
    case "host":
      return grant.below ? `*.${grant.host}` : grant.host;
    case "name":
      return grant.prefix ? `${grant.name}*` : grant.name;
  }
}

/** What a grant allows, in plain words: "read files in ~/other/". */
export function describeGrant(grant: Grant, paths: ApprovalPaths): string {
  const by = "passedBy" in grant ? grant.passedBy : undefined;
  const limit = by === undefined ? "" : `, only as ${by === "search" ? "a search" : `\`${by}\``} passes over them`;
  return describeReach(grant, paths) + limit;
}

function describeReach(grant: Grant, paths: ApprovalPaths): string {
  switch (grant.kind) {
    case "folder":
      // Not "this project", which names a lifetime in the choices that this text stands in.
      if (samePath(grant.path, paths.resolve(paths.cwd), paths.flavor)) {
        return `${grant.access} files in the working folder`;
      }
      return `${grant.access} files in ${withSeparator(shortPath(grant.path, paths), paths.flavor)}`;
    case "path":
      return `${grant.access} only ${shortPath(grant.path, paths)}${grant.recursive ? ", as a whole tree" : ""}`;
    case "prefix":
      if (grant.readOnly) return `run \`${quoteWords(grant.words)}\` in ways that only read`;
      return `run \`${quoteWords(grant.words)}\` with any arguments, except destructive ones`;
    case "exact":
      return "this exact command";
    case "host":
      return `connect to ${grant.below ? "any host below " : ""}${grant.host}`;
    case "name":
      if (!grant.prefix) return `use \`${grant.name}\``;
      return `use anything whose name starts with \`${grant.name}\``;
  }
}

/** Relative to the project, else to `~`. The project itself stays absolute, so that it never shows as a bare `*`. */
function shortPath(path: string, { cwd, home, flavor, resolve }: ApprovalPaths): string {
  const inProject = below(resolve(cwd), path, flavor);
  if (inProject === "") return path;
  // A name such as `~` in the project must not pass for the home folder.
  if (inProject !== undefined && inProject[0] !== "~") return inProject;
  const inHome = below(resolve(home), path, flavor);
  if (inHome === undefined) return path;
  return inHome === "" ? "~" : `~${flavor === "win32" ? "\\" : "/"}${inHome}`;
}
