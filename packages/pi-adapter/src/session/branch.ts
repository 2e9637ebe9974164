import type { ExtensionContext, SessionEntry } from "@earendil-works/pi-coding-agent";

/** The data of the custom entries of one type on the session's current branch, oldest first. */
export type BranchReader = (customType: string) => readonly unknown[];

const NONE: readonly unknown[] = [];

/** Reads only the entries added since the last call, and returns the same array until one of its type is added. */
export function createBranchReader(
  sessions: Pick<ExtensionContext["sessionManager"], "getLeafId" | "getEntry">,
): BranchReader {
  const byType = new Map<string, readonly unknown[]>();
  let knownLeaf: string | null = null;

  function catchUp(leaf: string | null): void {
    const added: SessionEntry[] = [];
    let id = leaf;
    while (id !== null && id !== knownLeaf) {
      const entry = sessions.getEntry(id);
      if (entry) added.push(entry);
      id = entry?.parentId ?? null;
    }
    const isOtherBranch = id !== knownLeaf;
    if (isOtherBranch) byType.clear();
    for (const entry of added.reverse()) {
      if (entry.type === "custom") byType.set(entry.customType, [...(byType.get(entry.customType) ?? []), entry.data]);
    }
    knownLeaf = leaf;
  }

  return (customType) => {
    const leaf = sessions.getLeafId();
    if (leaf !== knownLeaf) catchUp(leaf);
    return byType.get(customType) ?? NONE;
  };
}

/** The data of the custom entries of one type on every branch of the session, oldest first. It reads them all. */
export function onAnyBranch({ sessionManager }: ExtensionContext, customType: string): unknown[] {
  return sessionManager
    .getEntries()
    .flatMap((entry) => (entry.type === "custom" && entry.customType === customType ? [entry.data] : []));
}
