/** What may be done with the lines of a file, named as Pi's grep tool prints it. */
export type FileStatus = "open" | "protected" | "missing";

export interface FilteredLines {
  /** Empty if no line is left. */
  text: string;
  /** Lines of a protected file were taken out. */
  withheld: boolean;
  /** Lines were taken out because their file is not known. */
  untraced: boolean;
}

/** `file:12: match` or `file-12- context`. A lookahead, because two of these can share a dash. */
const LINE_NUMBER = /(?=([:-])\d+\1 )/g;
/** What the tool appends when it has hit a limit. */
const LIMIT_NOTE = /\n\n\[[^\n]*\]$/;

/**
 * Takes the lines of protected files out of the output of Pi's grep tool. A name may itself hold what looks like a
 * line number, so every reading of a line that names a real file counts.
 */
export function filterGrepLines(output: string, statusOf: (file: string) => FileStatus): FilteredLines {
  const note = LIMIT_NOTE.exec(output)?.[0] ?? "";
  const kept: string[] = [];
  let withheld = false;
  let untraced = false;
  let insideName = false;

  for (const line of output.slice(0, output.length - note.length).split("\n")) {
    const names = Array.from(line.matchAll(LINE_NUMBER), ({ index }) => line.slice(0, index));
    if (names.some((name) => statusOf(name) === "protected")) withheld = true;
    else if (!insideName && names.some((name) => statusOf(name) === "open")) kept.push(line);
    else if (output !== "") untraced = true;
    // A name with a line break in it: the next line starts with only the end of that name.
    insideName = names.length === 0;
  }
  // By itself, the note on limits would show that a protected file matched.
  return { text: kept.length > 0 ? kept.join("\n") + note : "", withheld, untraced };
}
