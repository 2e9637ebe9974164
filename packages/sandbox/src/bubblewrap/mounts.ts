// A plan as bubblewrap's arguments. The root starts empty, so whatever is not mounted does not exist. No I/O.
import { dirname } from "node:path";
import { ancestors, isWithin, type Link } from "../paths.ts";

/** bubblewrap takes 9,000 arguments, and a mount needs three. */
const MAX_MOUNTS = 2500;

export interface Mount {
  /** A real path. */
  path: string;
  /** `frame` is a read-only folder that holds only what is mounted in it. */
  access: "write" | "read" | "hidden" | "frame";
  isFolder: boolean;
  /** What appears there, if not the host's own. */
  source?: string;
  movable?: boolean;
  /** Hidden, and there for its name to be seen. */
  isListed?: boolean;
}

type Table = Map<string, Mount>;

function above(table: Table, path: string): Mount | undefined {
  for (const folder of ancestors(path)) {
    const mount = table.get(folder);
    if (mount) return mount;
  }
  return undefined;
}

/** Whether a mount shows the host's own files. */
function showsHost(mount: Mount | undefined): boolean {
  return (mount?.access === "write" || mount?.access === "read") && mount.source === undefined;
}

function changesNothing(mount: Mount, outer: Mount | undefined): boolean {
  if (mount.isListed) return false;
  if (mount.access === "hidden") return outer === undefined || outer.access === "hidden" || outer.access === "frame";
  if (mount.access === "frame") return showsHost(outer);
  return showsHost(mount) && showsHost(outer) && mount.access === outer?.access;
}

function byDepth(mounts: Iterable<Mount>): Mount[] {
  return [...mounts].sort((a, b) => a.path.length - b.path.length);
}

/**
 * A mount moves with the folder above it, which would leave the guarded name free. A folder that is itself a mount
 * cannot be renamed.
 */
function pinFolders(table: Table): void {
  for (const mount of [...table.values()]) {
    const outer = above(table, mount.path);
    if (mount.access === "write" || mount.movable || outer?.access !== "write" || !showsHost(outer)) continue;
    for (const path of ancestors(mount.path))
      if (path.length > outer.path.length) table.set(path, { path, access: "write", isFolder: true });
  }
}

function busiestFolder(table: Table): string | undefined {
  const counts = new Map<string, number>();
  for (const path of table.keys()) counts.set(dirname(path), (counts.get(dirname(path)) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
}

/** The mounts that matter, outermost first. Of two for one path, the later one counts. */
export function arrange(wanted: readonly Mount[]): Mount[] {
  const table: Table = new Map();
  for (const mount of byDepth(new Map(wanted.map((each) => [each.path, each])).values()))
    if (!changesNothing(mount, above(table, mount.path))) table.set(mount.path, mount);
  pinFolders(table);
  if (table.size > MAX_MOUNTS)
    throw new Error(
      `the sandbox can guard ${MAX_MOUNTS} separate paths, and this command needs ${table.size}, many of them in ${busiestFolder(table)}`,
    );
  return byDepth(table.values());
}

function argumentsOf(mount: Mount, all: readonly Mount[]): string[] {
  const { path, access, source } = mount;
  if (access === "frame") return ["--tmpfs", path];
  if (access !== "hidden") return [access === "write" ? "--bind" : "--ro-bind", source ?? path, path];
  // Devices do not open on a bind mount, so this fails to open where an empty file would be taken for the real one.
  if (!mount.isFolder) return ["--ro-bind", source ?? "/dev/null", path];
  const isPassed = all.some((inner) => inner !== mount && isWithin(inner.path, path));
  return ["--perms", isPassed ? "0111" : "0000", "--tmpfs", path];
}

/** `mounts` come from `arrange`. `links` are made where no mount shows the host's own. */
export function mountArguments(mounts: readonly Mount[], links: readonly Link[]): string[] {
  const table: Table = new Map(mounts.map((mount) => [mount.path, mount]));
  const missing = [...new Map(links.map((link) => [link.path, link])).values()].filter(
    ({ path }) => !table.has(path) && !showsHost(above(table, path)),
  );
  const sealed = mounts.filter(({ access, isFolder }) => isFolder && (access === "frame" || access === "hidden"));
  return [
    ...mounts.flatMap((mount) => argumentsOf(mount, mounts)),
    ...["--dev", "/dev", "--proc", "/proc"],
    ...missing.flatMap(({ path, target }) => ["--symlink", target, path]),
    ...[...sealed.map(({ path }) => path), ...(table.has("/") ? [] : ["/"])].flatMap((path) => ["--remount-ro", path]),
  ];
}
