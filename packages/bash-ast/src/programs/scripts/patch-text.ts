/** The files that a patch names, less `strip` leading folders. */
export function patchedFiles(patch: string, strip: number): string[] {
  const stripped = [...patch.matchAll(/^(?:\+\+\+|---|\*\*\*|Index:) "?(?![\d,]+ [*-])([^\t\n"]+)/gm)].flatMap(
    ([, header = ""]) => {
      // A date may follow the name after a blank.
      const names = [header.trimEnd(), header.split(" ", 1)[0] ?? ""].filter((name) => name !== "/dev/null");
      return names
        .map((name) => name.split("/"))
        .map((parts) => parts.slice(Math.min(strip, parts.length - 1)).join("/"));
    },
  );
  const moved = [...patch.matchAll(/^(?:rename|copy) (?:from|to) "?([^\n"]+)/gm)].map(([, name = ""]) => name);
  return [...new Set([...stripped, ...moved])];
}

/** The files that a patch in the format of `apply_patch` names, each with the first word of its header. */
export function envelopeFiles(patch: string): { verb: string; name: string }[] {
  return patch.split("\n").flatMap((line) => {
    const [, verb, name] =
      /^\*\*\* (Add|Update|Delete|Move) (?:File|to): (.+)/s.exec(line.replaceAll("\x85", " ").trim()) ?? [];
    return verb && name ? [{ verb, name }] : [];
  });
}
