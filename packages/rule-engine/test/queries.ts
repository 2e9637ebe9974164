import {
  type CommandQuery,
  compilePolicy,
  type Decision,
  type PathQuery,
  type Policy,
  type PolicyPaths,
  parseScope,
  type Scope,
} from "../src/index.ts";

export const PATHS: PolicyPaths = { home: "/home/u", tempDir: "/tmp", flavor: "posix" };
const PROJECT = "/home/u/app";

export const scope = (config: unknown, more: Partial<Scope> = {}): Scope => ({
  ...parseScope(config, { origin: more.origin ?? "global" }),
  ...more,
});
export const configured = (...configs: unknown[]): Policy =>
  compilePolicy(
    configs.map((config) => scope(config)),
    PATHS,
  );
export const permitting = (permission: unknown): Policy => configured({ permission });

/** `$X` is unknown text. Quotes group words as in bash. */
export function command(typed: string, more: Partial<CommandQuery> = {}): CommandQuery {
  const words = typed.replace(/["']/g, "").split("$X");
  return { kind: "command", typed, words, loose: [], role: "program", readOnly: false, altered: false, ...more };
}

export const texts = (path: string): string[] => (path.startsWith("/") ? [path] : [`${PROJECT}/${path}`, path]);

/** A relative path is in the project; undefined is any file. */
export function file(surface: string, path: string | undefined, more: Partial<PathQuery> = {}): PathQuery {
  return {
    kind: "path",
    surface,
    forms: path === undefined ? undefined : [texts(path)],
    resolve: (same) => same,
    ...more,
  };
}

/** `ask!` is an ask that needs a person. */
export const outcome = ({ action, needsHuman }: Decision): string => (needsHuman ? `${action}!` : action);
