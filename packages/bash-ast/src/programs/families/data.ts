import { startOf } from "../argument.ts";
import type { Table } from "../entry.ts";
import { jq, sqlite, yq } from "../readers/data.ts";

/** Programs that query structured data. */
export const data: Table = {
  // jq -r . f # => reads f; read-only
  "jq gojq jaq": {
    readOnly: true,
    style: "exact",
    about: "-V -h",
    flags: `-a|--ascii-output -b|--binary -c|--compact-output -C|--color-output -e|--exit-status -f|--from-file
      -j|--join-output -M|--monochrome-output -n|--null-input -r|--raw-output -R|--raw-input -s|--slurp -S|--sort-keys
      --raw-output0 --tab --unbuffered --stream --stream-errors --seq --args --jsonargs`,
    values: "--indent",
    pairs: "--arg --argjson --slurpfile --rawfile",
    reads: "-L|--library-path",
    describe: jq,
  },
  // yq -i .a=1 f # => reads f; writes f
  yq: {
    readOnly: true,
    style: "exact",
    about: "-V -h",
    flags: `-cCjSY -e|--exit-status -M|--no-colors -n|--null-input -N|--no-doc -P|--prettyPrint -r|--raw-output
      -y|--yaml-output`,
    values: "-I|--indent -o|--output-format -p|--input-format --expression",
    pairs: "--arg --argjson",
    acts: "--from-file=reads -i|--in-place|--inplace -s|--split-exp",
    describe: yq,
  },
  // xmllint --noout f # => reads f; read-only
  xmllint: {
    readOnly: true,
    style: "words",
    flags: "-format -noout -html -nonet -noblanks -recover",
    values: "-xpath -encode",
    writes: "-o -output",
    operands: "read",
    describe(use) {
      if (use.operands.some((operand) => operand.kind === "unknown" || startOf(operand).includes("://")))
        use.acted = true;
    },
  },
  // sqlite3 -readonly f .tables # => reads f; approved alone
  sqlite3: {
    exact: true,
    style: "words",
    flags: "-bail -batch -box -column -csv -header -noheader -json -line -list -markdown -readonly -table",
    values: "-cmd -separator -nullvalue",
    reads: "-init",
    describe: sqlite,
  },
};
