import { type Listed, lookUp, type Table } from "./entry.ts";
import { archives } from "./families/archives.ts";
import { buildTools } from "./families/build-tools.ts";
import { comparing } from "./families/compare.ts";
import { copying } from "./families/copy.ts";
import { data } from "./families/data.ts";
import { databases } from "./families/databases.ts";
import { editors } from "./families/editors.ts";
import { files } from "./families/files.ts";
import { formatters } from "./families/formatters.ts";
import { gh } from "./families/gh.ts";
import { git } from "./families/git/git.ts";
import { infrastructure } from "./families/infrastructure.ts";
import { interpreters } from "./families/interpreters.ts";
import { launchers } from "./families/launchers.ts";
import { listing } from "./families/listing.ts";
import { network } from "./families/network.ts";
import { nodePackages } from "./families/node-packages.ts";
import { runners } from "./families/runners.ts";
import { search } from "./families/search.ts";
import { sedAndAwk } from "./families/sed-awk.ts";
import { shells } from "./families/shells.ts";
import { system } from "./families/system.ts";
import { text } from "./families/text.ts";
import { wrappers } from "./families/wrappers.ts";
import { writers } from "./families/writers.ts";

export const FAMILIES: readonly Table[] = [
  archives,
  buildTools,
  comparing,
  copying,
  data,
  databases,
  editors,
  files,
  formatters,
  gh,
  git,
  infrastructure,
  interpreters,
  launchers,
  listing,
  network,
  nodePackages,
  runners,
  search,
  sedAndAwk,
  shells,
  system,
  text,
  wrappers,
  writers,
];

const PROGRAMS: Table = Object.assign({}, ...FAMILIES);

/** Also finds `python3.12` under `python`, and `mkfs.ext4` under `mkfs`. */
export function entryFor(program: string): Listed | undefined {
  const stem = /^(?:(python|pypy|pip|perl|ruby|php|lua)[\d.]+|(mkfs)\.\w+)$/.exec(program);
  return lookUp(PROGRAMS, stem?.[1] ?? stem?.[2] ?? program);
}
