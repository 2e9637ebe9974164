import type { Entry } from "../../entry.ts";

export const SEQUENCER = "--continue --abort --skip --quit --no-edit -e|--edit --no-gpg-sign --gpg-sign --no-verify";
export const LISTS: Entry = { readOnly: true, operands: "text" };
export const DESTROYS: Entry = { risk: "destroys", flags: "-q|--quiet", operands: "text" };
