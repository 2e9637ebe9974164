import type { Table } from "../entry.ts";
import { fd, separateFdCommands } from "../readers/fd.ts";
import { find } from "../readers/find.ts";
import { grep, ripgrep, silverSearcher } from "../readers/search.ts";

/** Programs that search for files, or in them. */
export const search: Table = {
  // grep -n 1 f # => reads f; read-only
  // rgrep -n 1 f # => reads all of f; read-only
  "grep|ggrep egrep fgrep rgrep zgrep zegrep zfgrep bzgrep xzgrep": {
    bsd: { flags: "--context" },
    readOnly: true,
    about: "-V",
    flags: `-0123456789 -IJOpSuVy -a|--text -b|--byte-offset -c|--count -E|--extended-regexp -F|--fixed-strings
      -G|--basic-regexp -h|--no-filename -H|--with-filename -i|--ignore-case -l|--files-with-matches
      -L|--files-without-match -n|--line-number -o|--only-matching -P|--perl-regexp -q|--quiet|--silent -r|--recursive
      -R|--dereference-recursive -s|--no-messages -T|--initial-tab -U|--binary -v|--invert-match -w|--word-regexp
      -x|--line-regexp -z|--null-data -Z|--null --no-ignore-case --line-buffered --color|--colour --no-group-separator`,
    values: `-A|--after-context -B|--before-context -C|--context -d|--directories -D|--devices -e|--regexp
      -m|--max-count --label --binary-files --include --exclude --exclude-dir --group-separator`,
    reads: "-f|--file --exclude-from",
    handling: { leavesInput: true },
    describe: grep,
  },
  // rg 1 src # => reads all of src (not hidden, not ignored); read-only
  rg: {
    readOnly: true,
    style: "exact",
    about: "-V -h",
    flags: `-.|--hidden -0|--null -a|--text -b|--byte-offset -c|--count -F|--fixed-strings -H|--with-filename
      -i|--ignore-case -I|--no-filename -l|--files-with-matches -L|--follow -n|--line-number -N|--no-line-number
      -o|--only-matching -p|--pretty -P|--pcre2 -q|--quiet -s|--case-sensitive -S|--smart-case -u|--unrestricted
      -U|--multiline -v|--invert-match -w|--word-regexp -x|--line-regexp -z|--search-zip --crlf --mmap --no-mmap
      --multiline-dotall --no-unicode --null-data --stop-on-nonmatch --binary --no-follow --glob-case-insensitive
      --no-hidden --no-ignore --no-ignore-dot --no-ignore-exclude --no-ignore-files --no-ignore-global
      --no-ignore-parent --no-ignore-vcs --no-require-git --one-file-system --block-buffered --column --no-column
      --heading --no-heading --include-zero --line-buffered --max-columns-preview --passthru|--passthrough --trim
      --vimgrep --count-matches --files-without-match --json --debug --no-messages --stats --no-ignore-messages
      --files --no-config --pcre2-version --type-list --sort-files --no-context-separator`,
    values: `-A|--after-context -B|--before-context -C|--context -d|--max-depth|--maxdepth -e|--regexp -E|--encoding
      -g|--glob -j|--threads -m|--max-count -M|--max-columns -r|--replace -t|--type -T|--type-not --pre-glob
      --dfa-size-limit --engine --regex-size-limit --iglob --max-filesize --type-add --type-clear --color --colors
      --context-separator --field-context-separator --sort --sortr --field-match-separator --hyperlink-format
      --path-separator --generate`,
    reads: "-f|--file --ignore-file",
    runs: "--pre --hostname-bin",
    describe: ripgrep,
  },
  // ag 1 src # => reads all of src (not hidden); read-only
  // ack 1 src # => reads all of src; read-only
  "ag ack": {
    readOnly: true,
    flags: `-0aFhHLnorRtUvz -c|--count -f|--follow -i|--ignore-case -l|--files-with-matches -Q|--literal
      -s|--case-sensitive -S|--smart-case -u|--unrestricted -w|--word-regexp --hidden --nocolor --nogroup --noheading
      --numbers --column --vimgrep`,
    values: "-ABCg -G|--file-search-regex -m|--max-count --ignore --ignore-dir --depth",
    runs: "--pager",
    describe: silverSearcher,
  },
  // find src -name '*.ts' -exec cat {} + # => lists all of src; reads all of src (named *.ts, opening links); runs cat …; read-only
  "find|gfind": { readOnly: true, style: "own", handling: { prefixesNames: true }, describe: find },
  // fd -e ts -x cat # => lists all of . (named *.ts, not hidden, not ignored, opening links); reads all of . (named *.ts, not hidden, not ignored, opening links); runs cat …; read-only
  "fd|fdfind": {
    readOnly: true,
    style: "exact",
    about: "-V -h",
    flags: `-1 -0|--print0 -a|--absolute-path -F|--fixed-strings -g|--glob -H|--hidden -i|--ignore-case
      -I|--no-ignore -l|--list-details -L|--follow -p|--full-path -q|--quiet -s|--case-sensitive -u|--unrestricted
      --no-ignore-vcs --no-ignore-parent --no-require-git --regex --prune --show-errors --strip-cwd-prefix
      --one-file-system`,
    values: `-c|--color -d|--max-depth -e|--extension -E|--exclude -j|--threads -o|--owner -S|--size -t|--type --and
      --min-depth --exact-depth --changed-within --changed-before --format --batch-size --max-results --path-separator
      --search-path`,
    chdir: "-C|--base-directory",
    acts: "-x|--exec -X|--exec-batch",
    prepare: separateFdCommands,
    describe: fd,
  },
};
