import type { ResolvedPath, Sieve, WalkEntry } from "@gatehouse/path-normalizer";
import { pathGate } from "../gates/path.ts";
import type { GateContext, GateResult } from "../ports.ts";
import { fileIn, namedByRule } from "./concerns.ts";
import { hasJudgedEnough } from "./file.ts";

/** What the `path` rules object to, before approvals. A preset's rule for edits is left out. */
export interface Guarded {
  path: ResolvedPath;
  /** It stands for any new file in this folder. The files that are there now are listed too, if they are guarded. */
  folder: boolean;
  read: GateResult | undefined;
  write: GateResult | undefined;
}

/**
 * Everything at or below a folder whose read or write a `path` rule asks about or denies, nearest first, from a fresh
 * look at the disk. Links are not followed. Undefined if there is too much to look through.
 */
export function guardedBelow(root: ResolvedPath, context: GateContext): Guarded[] | undefined {
  const { rules, paths } = context;
  const { plainName } = rules.nameSieve();
  const found: Guarded[] = [];
  const note = ({ spelled, resolved }: ResolvedPath, folder: boolean): void => {
    context.filesJudged++;
    const path = { spelled, resolved };
    const file = folder ? fileIn(path, plainName, context) : path;
    const [read, write] = (["read", "write"] as const).map((access) => {
      const result = pathGate({ access, path: file, folder: false }, context);
      return result?.finding.action === "allow" ? undefined : result;
    });
    if (read || write) found.push({ path, folder, read, write });
  };

  const named = namedByRule(context);
  // A catch-all guards the files that no rule names.
  const guardsAll = ["path_read", "path_write"].some(
    (surface) => rules.decidePath({ surface, forms: [[plainName]] }).action !== "allow",
  );
  const sieve: Sieve = (folder) => {
    const test = guardsAll ? undefined : named.sieve(folder);
    if (!test) note(folder, true);
    return test;
  };
  const visit = (entry: WalkEntry): "stop" | undefined => {
    if (guardsAll || named.matches(entry)) note(entry, false);
    return hasJudgedEnough(context) ? "stop" : undefined;
  };
  return paths.walk(root, { only: "files" }, visit, sieve) && !hasJudgedEnough(context) ? found : undefined;
}
