import type { Argument } from "../../call.ts";
import type { Use } from "../../use.ts";
import { printVerbosely } from "./printing.ts";
import { type Asked, touchAnswer } from "./question.ts";

const CHANGED: Asked = { files: ["changed"] };

export function untracked(ignoredToo: boolean): Asked {
  return { files: ["untracked"], ...(ignoredToo && { args: ["--ignored"] }) };
}

/** Pathspecs that a file holds may be any. */
function specsOf(use: Use, operands: readonly Argument[]): readonly Argument[] {
  return use.has("--pathspec-from-file")
    ? [{ kind: "unknown", pieces: ["", ""], many: true, span: use.call.span }]
    : operands;
}

export function add(use: Use): void {
  const specs = specsOf(use, use.operands);
  const onlyTracked = use.has("--update", "--patch", "--edit", "--renormalize");
  if (specs.length === 0 && !onlyTracked && !use.has("--all", "--interactive")) return;
  const tracked = use.has("--renormalize") ? "tracked" : "changed";
  const asked: Asked = onlyTracked
    ? { files: [tracked] }
    : { ...untracked(use.has("--force")), files: [tracked, "untracked"] };
  touchAnswer(use, use.has("--dry-run") ? "list" : "read", asked, specs);
}

export function commit(use: Use): void {
  const specs = specsOf(use, use.operands);
  if (specs.length > 0 || use.has("--all", "--patch")) touchAnswer(use, "read", CHANGED, specs);
  if (use.has("--verbose") && use.has("--dry-run")) printVerbosely(use);
}

/** A stash copies the changed files and resets them. With `-u` or `-a`, it takes away untracked ones too. */
export function stash(use: Use, operands: readonly Argument[]): void {
  const specs = specsOf(use, operands);
  const changed: Asked = { files: use.has("--staged") ? ["staged"] : ["staged", "changed"] };
  for (const kind of ["read", "write"] as const) {
    touchAnswer(use, kind, changed, specs);
    if (use.has("--all", "--include-untracked"))
      touchAnswer(use, kind, untracked(use.has("--all")), specs, { removes: kind === "write" });
  }
}
