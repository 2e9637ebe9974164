import { toolAccesses, toolPaths } from "../effects/file-access.ts";
import { externalDirectoryGate } from "../gates/external-directory.ts";
import { pathGate } from "../gates/path.ts";
import { skillReadGate } from "../gates/skill.ts";
import { fileToolGate } from "../gates/tool.ts";
import type { FileAccess, GateContext, GateResult } from "../ports.ts";
import type { ToolCall, WithheldFiles } from "../types.ts";

function objections(file: FileAccess, context: GateContext): GateResult[] {
  const shared = [pathGate(file, context), externalDirectoryGate(file, context), fileToolGate("grep", file, context)];
  // A rule that keeps a particular file from the read tool would be pointless if grep printed the file.
  const read = fileToolGate("read", file, context);
  const skill = skillReadGate(file, context);
  return [
    ...shared,
    read.finding.rule.pattern === "*" ? undefined : read,
    skill?.finding.action === "deny" ? skill : undefined,
  ].filter((result): result is GateResult => result !== undefined && result.finding.rule.action !== "allow");
}

const searchedBy = ({ path }: ToolCall["input"]): string => (typeof path === "string" && path) || ".";

/** Which files' lines must stay out of a `grep` result: those guarded by a rule that the call did not already pass. */
export function createWithholder(
  { input }: ToolCall,
  context: GateContext,
  isApproved: (result: GateResult) => boolean,
): (file: string) => boolean {
  const roots = toolAccesses("read", searchedBy(input), context, "grep");
  const passed = roots
    .flatMap((root) => objections(root, context))
    .filter(({ finding }) => finding.gate !== "tool" || finding.rule.surface !== "read");
  const hasPassed = ({ finding }: GateResult): boolean => passed.some((other) => other.finding.rule === finding.rule);
  return (file) =>
    objections({ access: "read", path: context.paths.resolve(file), folder: false }, context).some(
      (result) => result.finding.action === "deny" || !(hasPassed(result) || isApproved(result)),
    );
}

/** The list only informs the model, so it may not hold up a search of a large tree. */
const MAX_FILES_LOOKED_AT = 1000;

/** The protected files that a `grep` call searches, nearest first. Its pattern has no part in this. */
export function withheldFiles(
  { input }: ToolCall,
  context: GateContext,
  withholds: (file: string) => boolean,
): WithheldFiles {
  const { paths } = context;
  const root = paths.resolve(toolPaths(searchedBy(input), "grep", context)[0] ?? ".");
  const glob = typeof input.glob === "string" && input.glob.replace(/^(!?)(?:\.\/)+/, "$1");
  const filter = {
    only: "files",
    ignoreFiles: [".gitignore", ".ignore", ".rgignore"],
    excludeFolders: [".git"],
    ...(glob && { overrides: { base: root.spelled, globs: [glob] } }),
  } as const;
  const files: string[] = [];
  let seen = 0;
  const isWhole = paths.walk(root, filter, ({ spelled, kind }) => {
    if (kind === "file" && withholds(spelled)) files.push(spelled);
    return ++seen > MAX_FILES_LOOKED_AT ? "stop" : undefined;
  });
  return { files, isWhole: isWhole && seen <= MAX_FILES_LOOKED_AT };
}
