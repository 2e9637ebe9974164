// A plan as sandbox-runtime's four lists. There a deny inside an allow always wins, where in a plan the deepest entry
// does. So only the entries that change something are listed, and what a plan opens inside a closed folder stays closed.
import { basename, dirname, join } from "node:path";
import type { SandboxRuntimeConfig } from "@anthropic-ai/sandbox-runtime";
import { ancestors, follow } from "../paths.ts";
import type { Plan, PlanPath } from "../types.ts";

type Filesystem = SandboxRuntimeConfig["filesystem"];
type Access = "write" | "read" | "hidden";

/** Not the terminals, and not the disks. */
const DEVICES = ["null", "zero", "random", "urandom", "fd", "dtracehelper", "autofs_nowait"].map(
  (name) => `/dev/${name}`,
);
const DEVICE_LINKS = ["/dev/stdin", "/dev/stdout", "/dev/stderr"];
/** The library lets every command write these. */
const UNASKED_WRITES = ["/dev/tty", "/private/tmp/claude"];

const literal = (path: string) => ({ path, literal: true }) as const;

/** A pattern for this one name. A plain path would stand for all below it, and for where it leads if it is a link. */
function nameAlone(path: string): string[] {
  const name = basename(path);
  const at = name.search(/[a-z0-9]/i);
  if (at < 0 || /[*?[\]\\]/.test(path)) return [];
  return [join(dirname(path), `${name.slice(0, at)}[${name[at]}]${name.slice(at + 1)}`)];
}

/** `platform` is Linux in tests, where the library makes its own /dev and has no way to show names alone. */
export function filesystemOf({ paths, links = [] }: Plan, platform: NodeJS.Platform): Filesystem {
  const levels = new Map<string, Access>();
  const names = links.flatMap((link) => follow(link).links.map(({ path }) => path));
  for (const { path, access, ifMissing } of paths) {
    const { real, links: passed, stats } = follow(path);
    if (!stats && !ifMissing) continue;
    if (access !== "hidden") names.push(...passed.map((link) => link.path));
    if (access === "list") names.push(real);
    else levels.set(real, access);
  }
  const above = (path: string): PlanPath["access"] =>
    ancestors(path).flatMap((folder) => levels.get(folder) ?? [])[0] ?? "hidden";
  const where = (changes: (own: Access, outer: PlanPath["access"]) => boolean) =>
    [...levels].flatMap(([path, own]) => (changes(own, above(path)) ? [literal(path)] : []));
  const isMac = platform === "darwin";
  return {
    denyRead: ["/", ...where((own, outer) => own === "hidden" && outer !== "hidden")],
    allowRead: [
      ...where((own, outer) => own !== "hidden" && outer === "hidden"),
      ...(isMac ? [...DEVICES, ...[...new Set([...DEVICE_LINKS, ...names])].flatMap(nameAlone)] : []),
    ],
    allowWrite: [...where((own, outer) => own === "write" && outer !== "write"), ...(isMac ? ["/dev/fd"] : [])],
    denyWrite: [...where((own, outer) => own !== "write" && outer === "write"), ...(isMac ? UNASKED_WRITES : [])],
  };
}
