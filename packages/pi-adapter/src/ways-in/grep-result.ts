import { existsSync, readdirSync, statSync } from "node:fs";
import { join, relative } from "node:path";
import type { ToolResultEvent, ToolResultEventResult } from "@earendil-works/pi-coding-agent";
import { visibleText } from "@gatehouse/gates";
import { fieldOf, type Project } from "@gatehouse/runtime";
import { type FileStatus, filterGrepLines } from "./grep-lines.ts";
import { NO_MATCHES } from "./grep-tool.ts";

const FILES_NAMED = 10;

/** It says nothing of what matched: repeated searches could spell out a secret from that. */
function noteFor(files: readonly string[], isWhole: boolean): string {
  const named = files.slice(0, FILES_NAMED).map((file) => visibleText(file));
  if (named.length > 0 && (files.length > FILES_NAMED || !isWhole)) named.push("…");
  const which = named.length > 0 ? ` (${named.join(", ")})` : "";
  return `[Gatehouse withheld any matches in protected files${which}. If you need such a file, try the read tool: the user's policy decides.]`;
}

/** `details.truncation.content` is a second copy of the output. */
function withoutOutput(details: unknown): object {
  const truncation = fieldOf(details, "truncation");
  return {
    matchLimitReached: fieldOf(details, "matchLimitReached"),
    linesTruncated: fieldOf(details, "linesTruncated"),
    truncation: truncation ? { ...truncation, content: "" } : undefined,
  };
}

/** Pi takes a path that starts with `..` to be outside the search, and prints only its last name: `..data/x` as `x`. */
function filesShownByName(root: string): { name: string; parentPath: string }[] {
  return readdirSync(root, { withFileTypes: true })
    .filter((entry) => entry.name.startsWith("..") && entry.isDirectory())
    .flatMap(({ name }) => readdirSync(join(root, name), { withFileTypes: true, recursive: true }));
}

/** The grep tool searches hidden files too, so its result loses the lines of files that `read` could not open freely. */
export function withholdGrepLines(project: Project, event: ToolResultEvent): ToolResultEventResult | undefined {
  const { input, content, details, isError } = event;
  const output = content.map((part) => (part.type === "text" ? part.text : "")).join("\n");
  if (isError) return undefined;

  const root = project.gatekeeper.toolPath(typeof input.path === "string" && input.path ? input.path : ".");
  // A single file was judged before the call ran.
  if (!statSync(root).isDirectory()) return undefined;

  const withholds = project.withholder({ tool: event.toolName, input });
  const guardsFiles = ["path_read", "read", "grep"].some((surface) => project.policy().hasSpecificRules(surface));
  const statuses = new Map<string, FileStatus>();
  const shownByName = filesShownByName(root);
  const lookUp = (name: string): FileStatus => {
    const folders = [root, ...shownByName.filter((entry) => entry.name === name).map(({ parentPath }) => parentPath)];
    const files = folders.map((folder) => join(folder, name)).filter(existsSync);
    if (files.length === 0) return "missing";
    return files.some(withholds) ? "protected" : "open";
  };
  const statusOf = (name: string): FileStatus => {
    const status = statuses.get(name) ?? lookUp(name);
    statuses.set(name, status);
    return status;
  };

  const filtered = filterGrepLines(output === NO_MATCHES ? "" : output, statusOf);
  const { files, isWhole } = project.withheldFiles({ tool: event.toolName, input });
  const hasNote = files.length > 0 || (guardsFiles && !isWhole);
  if (!hasNote && !filtered.withheld && !(filtered.untraced && guardsFiles)) return undefined;
  const names = files.map((file) => relative(root, file));
  const text = (filtered.text || NO_MATCHES) + (hasNote ? `\n\n${noteFor(names, isWhole)}` : "");
  return { content: [{ type: "text", text }], details: filtered.text ? withoutOutput(details) : {} };
}
