import { type Flavor, fromShell, isSeparator, pathApi, withSeparator } from "./paths.ts";

export interface PatternSuggestion {
  surface: string;
  pattern: string;
  /** For the choice in a dialog. */
  label: string;
}

const PATH_SURFACE = /^(?:read|write|edit|grep|find|ls|(?:path|external_directory)(?:_read|_write)?)$/;

/**
 * The pattern for the folder that holds a path, from its text alone. A path that ends in a separator is that folder.
 * The project's root is spelled out, because a bare `*` would match every file anywhere.
 */
export function deriveApprovalPattern(path: string, options: { cwd?: string; flavor?: Flavor } = {}): string {
  const { cwd, flavor = flavorOf(cwd ?? path) } = options;
  const { dirname, join, normalize } = pathApi(flavor);
  const spelled = fromShell(path, flavor);
  const isFolder = isSeparator(spelled.at(-1), flavor) || /^\.{1,2}$/.test(pathApi(flavor).basename(spelled));
  let folder = normalize(isFolder ? spelled : dirname(spelled));
  let source = spelled;
  if (cwd && /^\.{1,2}(?:$|[\\/])/.test(folder)) {
    folder = join(fromShell(cwd, flavor), folder);
    source = cwd;
  }
  const pattern = `${withSeparator(folder, flavor)}*`;
  return flavor === "win32" && !source.includes("\\") ? pattern.replaceAll("\\", "/") : pattern;
}

function flavorOf(path: string): Flavor {
  return process.platform === "win32" || /^(?:[a-z]:[\\/]|\\\\)/i.test(path) ? "win32" : "posix";
}

/**
 * A pattern and a label for one value on one surface: a path's folder, and otherwise the value itself.
 * Widening a command takes knowledge of its program: see `proposeGrant`.
 */
export function suggestSessionPattern(surface: string, value: string, cwd?: string): PatternSuggestion {
  const pattern = PATH_SURFACE.test(surface) ? deriveApprovalPattern(value, { cwd }) : value;
  return { surface, pattern, label: `Allow ${surface} "${pattern}" for this session` };
}
