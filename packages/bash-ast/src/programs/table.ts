import { type Entry, lookUp, type Table } from "./entry.ts";
import { copying } from "./families/copy.ts";
import { files } from "./families/files.ts";
import { text } from "./families/text.ts";
import { wrappers } from "./families/wrappers.ts";

export const FAMILIES: readonly Table[] = [text, files, copying, wrappers];

const PROGRAMS: Table = Object.assign({}, ...FAMILIES);

/** Also finds `python3.12` under `python`, and `mkfs.ext4` under `mkfs`. */
export function entryFor(program: string): Entry | undefined {
  const stem = /^(?:(python|pypy|pip|perl|ruby|php|lua)[\d.]+|(mkfs)\.\w+)$/.exec(program);
  return lookUp(PROGRAMS, stem?.[1] ?? stem?.[2] ?? program);
}
