import type { Table } from "../entry.ts";
import { awk, glueSuffix, sed } from "../readers/sed-awk.ts";

/** Programs whose script can read, write and run things. */
export const sedAndAwk: Table = {
  // sed -n 1p f # => reads f; read-only
  // sed -i s/1/2/ f # => reads f; writes f
  "sed|gsed": {
    bsd: { inOrder: true, flags: "-l" },
    readOnly: true,
    flags: `-a -b|--binary -E|-r|--regexp-extended -n|--quiet|--silent -s|--separate -u|--unbuffered -z|--null-data
      --debug --follow-symlinks --posix --sandbox`,
    values: "-e|--expression -l|--line-length",
    reads: "-f|--file",
    edits: "-i|--in-place=glued -I=glued",
    onlyEdits: true,
    handling: { leavesInput: true },
    prepare: glueSuffix,
    describe: sed,
  },
  // awk '{ print > "out" }' f # => writes out; reads f
  "awk|gawk|mawk|nawk": {
    readOnly: true,
    inOrder: true,
    flags: `-nNOs -b|--characters-as-bytes -c|--traditional -M|--bignum -P|--posix -r|--re-interval -S|--sandbox
      --csv`,
    values: "-e|--source -F|--field-separator -v|--assign",
    reads: "-E|--exec -f|--file",
    acts: "-i|--include=values -l|--load=values",
    describe: awk,
  },
};
