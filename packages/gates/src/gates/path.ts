import type { Access } from "@gatehouse/bash-ast";
import type { FileAccess, GateContext, GateResult } from "../ports.ts";
import { decideFile, fileResult } from "./file-result.ts";
import { STRICTNESS } from "./result.ts";

export function pathSurface(access: Access): string {
  return access === "write" ? "path_write" : "path_read";
}

/** The `path` rules, which hold for every tool. Listing a file shows only its name, so it passes. */
export function pathGate(file: FileAccess, context: Pick<GateContext, "rules" | "paths">): GateResult | undefined {
  const { access, folder, reach } = file;
  if (access === "list" && !folder) return undefined;
  const surface = pathSurface(access);
  let decision = decideFile(surface, file, context);
  // `dir/*` guards the files in a folder. A listing opens none, and a walk is denied only for one that it reaches.
  const isWalked = access === "read" && reach !== undefined;
  if (access === "list" ? decision.action !== "allow" : isWalked && decision.action === "deny") {
    const itself = decideFile(surface, { ...file, folder: false }, context);
    if (STRICTNESS[itself.action] < STRICTNESS[decision.action]) decision = itself;
  }
  return fileResult("path", decision, file, context.paths);
}
