import { textArgument, textOf } from "../argument.ts";
import type { Entry, Table } from "../entry.ts";
import { readListedFiles } from "../items.ts";
import { addDashes, compress, packsOperands, packTrees, tar, unzip, zip } from "../readers/archives.ts";

function compressor(extension: string, extra?: Entry): Entry {
  return {
    readOnly: true,
    flags: `-02345678 -1|--fast -9|--best -c|--stdout|--to-stdout -d|--decompress|--uncompress -e|--extreme
      -f|--force -k|--keep -l|--list -n|--no-name -N|--name -q|--quiet -r|--recursive -t|--test -v|--verbose
      -z|--compress --rm`,
    values: "-S|--suffix -T|--threads",
    describe: (use) => compress(use, extension),
    ...extra,
  };
}

/** Programs that pack, unpack and compress. */
export const archives: Table = {
  // tar -czf out src # => writes out; reads all of src
  // tar -xf f -C src # => reads f; lists src; writes src; may read or write src
  "tar|gtar|bsdtar": {
    readOnly: true,
    flags: `-BlosZ -i|--ignore-zeros -U|--unlink-first -w|--interactive -W|--verify
      -a|--auto-compress -d|--diff|--compare -h|--dereference -j|--bzip2 -J|--xz -k|--keep-old-files
      -m|--touch -O|--to-stdout -p|--preserve-permissions -P|--absolute-names -S|--sparse -t|--list -v|--verbose
      -z|--gzip|--gunzip --zstd --lzma --skip-old-files --overwrite --same-owner --no-same-owner --no-same-permissions
      --numeric-owner --wildcards --no-wildcards --exclude-vcs --exclude-vcs-ignores --null --anchored --recursion
      --no-recursion --one-file-system --totals --checkpoint --no-xattrs --xattrs --ignore-failed-read`,
    values: `-bKLV -C|--directory -f|--file -H|--format -N|--newer --exclude --strip-components --transform --owner
      --group --mode --mtime --sort --warning --checkpoint-action`,
    reads: "-T|--files-from -X|--exclude-from --add-file",
    writes: "-g|--listed-incremental --index-file",
    runs: "-F|--info-script|--new-volume-script -I|--use-compress-program --to-command --rsh-command",
    acts: "-A|--concatenate|--catenate -c|--create -r|--append -u|--update -x|--extract|--get --delete",
    destroys: "--remove-files --recursive-unlink",
    prepare: (args) => addDashes(args, "bCfFgHIKLNTVX"),
    bsd: {
      flags: "-L|-H|--dereference",
      values: "-sW",
      reads: "-I|--files-from",
      prepare: (args) => addDashes(args, "bCfIsTWX"),
    },
    describe: tar,
  },
  // zip -r out src # => writes out; reads all of src (following links)
  zip: {
    flags: `-0123456789 -@dDefFgloRTuvX -i|--include -j|--junk-paths -m|--move -q|--quiet -r|--recurse-paths
      -x|--exclude -y|--symlinks`,
    values: "-nPtZ",
    writes: "-b -O|--out",
    runs: "--unzip-command",
    prepare: (args) => args.map((word) => (textOf(word) === "-TT" ? textArgument("--unzip-command", word.span) : word)),
    describe: zip,
  },
  // unzip -l f # => reads f; read-only
  // unzip -o f g -v # => reads f; writes .
  unzip: { readOnly: true, flags: "-1:acCfjlLnopqtuvzZx", values: "-dP", describe: unzip },
  // jar -cf out src # => may read or write out, src; reads all of src (following links)
  jar: {
    flags: "-0mMtvx -c|--create -u|--update",
    values: "-Ce",
    guesses: "-f|--file",
    operands: "guess",
    describe: packsOperands,
  },
  // 7z a out src # => may read or write a, out, src; reads all of src (following links)
  "7z 7za 7zz rar ptar gpgtar gpg-zip zipfile tarfile": {
    flags: "-celrtvy",
    operands: "guess",
    describe: packsOperands,
  },
  // cpio -o <<< f # => reads f
  // pax -o <<< f # => reads all of f
  "cpio pax": {
    flags: `-mruw -0|--null -d|--make-directories -i|--extract -o|--create -p|--pass-through -t|--list -v|--verbose
      --quiet`,
    values: "-x -H|--format",
    guesses: "-fIO -F|--file",
    operands: "guess",
    forms: [
      { ifOption: "-o -w -p", describe: readListedFiles },
      { ifOption: "-o -w -p", ifName: "pax", describe: packTrees },
    ],
  },
  // zipinfo f # => reads f; read-only
  zipinfo: { readOnly: true, flags: "-12hlmstTvz", operands: ["read", "text"] },
  // gzip -k f # => reads f; writes f.gz
  // gunzip -k f.gz # => reads f.gz; writes f
  // zcat f # => reads f; read-only
  // gzcat f # => reads f; read-only
  "gzip gunzip zcat gzcat pigz": compressor(".gz"),
  // bzip2 -c f # => reads f; read-only
  "bzip2 bunzip2 bzcat": compressor(".bz2"),
  // xz -t f # => reads f; read-only
  "xz unxz xzcat": compressor(".xz"),
  // lz4 -c f # => may read or write f; reads f
  "lz4 unlz4 lz4cat": compressor(".lz4", { operands: "guess" }),
  // lzma -c f # => reads f; read-only
  "lzma unlzma lzcat": compressor(".lzma"),
  // zstd -c f # => reads f; read-only
  "zstd pzstd unzstd zstdcat": compressor(".zst", { writes: "-o" }),
};
