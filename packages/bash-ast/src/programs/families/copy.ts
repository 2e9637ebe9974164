import { connectBySettings } from "../connections.ts";
import type { Table } from "../entry.ts";
import { copyRemotely, cp, install, ln, mv, rsync } from "../readers/copy.ts";
import type { Use } from "../use.ts";

const SHARED_FLAGS = "-b|--backup -f|--force -i|--interactive -v|--verbose -T|--no-target-directory";
const SHARED_VALUES = "-S|--suffix -t|--target-directory";

function scp(use: Use): void {
  connectBySettings(use);
  copyRemotely(use, use.has("-r") ? { links: "follow" } : undefined);
}

/** Programs that copy, move or link files. */
export const copying: Table = {
  // cp f src # => reads f; writes src/f
  cp: {
    bsd: { inOrder: true, flags: "-S" },
    onlyEdits: true,
    flags: `${SHARED_FLAGS} -n|--no-clobber -cdHpXZ -a|--archive -l|--link -L|--dereference -P|--no-dereference -R|-r|--recursive
      -s|--symbolic-link -u|--update -x|--one-file-system --attributes-only --preserve --parents --reflink
      --remove-destination --strip-trailing-slashes`,
    values: `${SHARED_VALUES} --no-preserve --sparse`,
    shorthands: { "-a": "-R -d --preserve" },
    describe: cp,
  },
  // mv f src # => writes src/f; reads f; removes f
  mv: {
    onlyEdits: true,
    flags: `${SHARED_FLAGS} -n|--no-clobber -hZ -u|--update --strip-trailing-slashes`,
    values: SHARED_VALUES,
    describe: mv,
  },
  // ln -s f new # => reads f; removes new
  "ln link": {
    flags: `${SHARED_FLAGS} -d|-F -h|-n|--no-dereference -L|--logical -P|--physical -r|--relative -s|--symbolic`,
    values: SHARED_VALUES,
    describe: ln,
  },
  // install -m 644 f new # => reads f; writes new
  install: {
    bsd: { flags: "-S", values: "-T" },
    flags: `-cD -b|--backup -C|--compare -d|--directory -p|--preserve-timestamps -s|--strip -T|--no-target-directory
      -v|--verbose`,
    values: `${SHARED_VALUES} -g|--group -m|--mode -o|--owner`,
    runs: "--strip-program",
    describe: install,
  },
  // rsync -a src/ new # => reads all of src; writes new
  rsync: {
    style: "exact",
    flags: `-46ACDEIKOPSxX -0|--from0 -a|--archive -b|--backup -c|--checksum -d|--dirs -g|--group -h|--human-readable
      -H|--hard-links -i|--itemize-changes -k|--copy-dirlinks -l|--links -L|--copy-links -m|--prune-empty-dirs
      -n|--dry-run -o|--owner -p|--perms -q|--quiet -r|--recursive -R|--relative -t|--times -u|--update -v|--verbose
      -W|--whole-file -z|--compress --inplace --copy-unsafe-links --safe-links --existing --ignore-existing
      --size-only --stats --progress --partial --list-only --mkpath --no-perms --no-owner --no-group`,
    values: `-f|--filter --exclude --include --chmod --chown --info --timeout --port --bwlimit --max-size
      --rsync-path`,
    reads: "--exclude-from --include-from --files-from --password-file --read-batch --link-dest --copy-dest",
    writes: "-T|--temp-dir --log-file --backup-dir --partial-dir --write-batch --only-write-batch",
    runs: "-e|--rsh",
    destroys: `--del|--delete-during --delete --delete-before --delete-delay --delete-after --delete-excluded
      --remove-source-files`,
    commandVariables: "RSYNC_RSH",
    shorthands: { "-a": "-r -l -p -t -g -o -D" },
    describe: rsync,
  },
  // scp f host: # => reads f; publishes; needs credentials
  scp: {
    flags: "-346ABCOpqrRTv",
    values: "-cJloPX",
    reads: "-Fi",
    runs: "-DS",
    hostOptions: "-J",
    describe: scp,
  },
};
