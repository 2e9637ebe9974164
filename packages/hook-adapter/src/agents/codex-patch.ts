import type { ToolCall } from "@gatehouse/gates";
import { quoteWords } from "@gatehouse/session-store";
import type { Translation } from "./agent.ts";

/** White space as Codex trims it, which is not JavaScript's `\s`. */
const SPACE = /\p{White_Space}/u;
const HEADER = /^(\p{White_Space}*)\*\*\* (Add File|Update File|Delete File|Move to): (.*)$/su;
/** A patch that is the whole of a command, which Codex applies itself. */
const AS_COMMAND = /^(?:cd (\w[\w./-]*|\/[\w./-]*) && )?apply_?patch <<\s?(['"]?)(\w+)\2\n(.*)\n\3\n?$/s;

function trimEnd(text: string): string {
  let end = text.length;
  while (end > 0 && SPACE.test(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

/** A `write` and an `edit` for the files that a patch names, and the names of those that it removes. */
function filesOf(patch: string, cwd: string): { calls: ToolCall[]; removed: Set<string> } {
  const [written, edited, removed] = [new Set<string>(), new Set<string>(), new Set<string>()];
  let isInUpdate = false;
  for (const line of patch.split("\n")) {
    const [, indent = "", kind, name = ""] = HEADER.exec(trimEnd(line)) ?? [];
    // In an update, a line that starts with a space is the file's own text.
    if (!kind || (isInUpdate && indent.startsWith(" "))) continue;
    // Codex does not expand `~`.
    const path = name.startsWith("~") ? `./${name}` : name;
    if (kind === "Add File" || kind === "Move to") written.add(path);
    else edited.add(path);
    if (kind === "Delete File") removed.add(path);
    if (kind !== "Move to") isInUpdate = kind === "Update File";
  }
  const onFiles = (tool: string, [path, ...paths]: Iterable<string>): ToolCall[] =>
    path === undefined ? [] : [{ tool, input: { path, ...(paths.length > 0 && { paths }) }, cwd }];
  return { calls: [...onFiles("edit", edited), ...onFiles("write", written)], removed };
}

/** Each file of a patch, as a `write`, an `edit` or an `rm`. Throws if it names none. */
export function translatePatch(patch: string, cwd: string): Translation {
  const { calls, removed } = filesOf(patch, cwd);
  if (calls.length === 0) throw new TypeError("the patch names no file");
  // Whether a removal loses work is the same question as for `rm`.
  const command = quoteWords(["rm", "--", ...removed]);
  if (removed.size > 0) calls.push({ tool: "bash", input: { command }, cwd });
  return { calls, isWhole: true, preview: patch };
}

/** The patch in a command that does nothing but apply it, and the folder that the command goes to first. */
export function patchInCommand(command: string): { patch: string; folder: string } | undefined {
  const [, folder = ".", quote, delimiter = "", patch] = AS_COMMAND.exec(command) ?? [];
  const endsEarly = patch?.split("\n").includes(delimiter);
  // Should a shell get the command after all, it would expand these.
  const expands = !quote && /[$`\\]/.test(patch ?? "");
  return patch === undefined || endsEarly || expands || folder.includes("..") ? undefined : { patch, folder };
}
