import { win32 } from "node:path";
import type { Disk, EntryKind } from "../src/index.ts";
import type { Layout } from "./scratch.ts";

interface Node {
  path: string;
  kind: EntryKind;
  content: string;
}

/** An in-memory disk that, like Windows, keeps the case of names and ignores it. */
export function windowsDisk(layout: Layout): Disk {
  const nodes = new Map<string, Node>();
  for (const [path, content] of Object.entries(layout)) {
    nodes.set(path.toLowerCase(), { path, content, kind: content.startsWith("-> ") ? "link" : "file" });
    for (let child = path; win32.dirname(child) !== child; child = win32.dirname(child)) {
      const folder = win32.dirname(child);
      nodes.set(folder.toLowerCase(), { path: folder, kind: "folder", content: "" });
    }
  }
  const entry = (path: string, links = 0): Node | undefined => {
    if (win32.dirname(path) === path) return nodes.get(path.toLowerCase());
    const folder = open(win32.dirname(path), links);
    return folder && nodes.get(win32.join(folder.path, win32.basename(path)).toLowerCase());
  };
  const open = (path: string, links = 0): Node | undefined => {
    const node = links < 8 ? entry(path, links) : undefined;
    if (node?.kind !== "link") return node;
    return open(win32.resolve(win32.dirname(node.path), node.content.slice(3)), links + 1);
  };
  return {
    entryKind: (path) => entry(path)?.kind,
    realPath: (path) => open(path)?.path,
    readLink: (path) => entry(path)?.content.slice(3),
    readText: (path) => open(path)?.content,
    list: (folder) =>
      [...nodes.values()]
        .filter(({ path }) => path !== win32.dirname(path) && win32.dirname(path) === open(folder)?.path)
        .map(({ path, kind }) => ({
          name: win32.basename(path),
          isDirectory: () => kind === "folder",
          isSymbolicLink: () => kind === "link",
        })),
  };
}
