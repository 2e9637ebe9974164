import { joinPath } from "../../paths.ts";
import { splitAssignment, startOf, textOf } from "../argument.ts";
import type { Table } from "../entry.ts";
import { pathSet } from "../paths.ts";
import type { Use } from "../use.ts";
import { DESTROYS } from "./common.ts";

function mkdir(use: Use): void {
  // Any other option may make it fail, or make a folder that cannot be entered.
  const opens = use.values("--mode").every((mode) => /^0?7[0-7]{2}$/.test(textOf(mode) ?? ""));
  const plain = opens && use.unknownOptions === 0 && use.hasOnly("--parents", "--verbose", "--mode");
  for (const operand of use.operands) {
    const path = use.path(operand);
    if (plain && path !== undefined) use.changes.push({ kind: "folder", path, parents: use.has("--parents") });
  }
}

/** The new file's name is not known, so the template stands for it. */
function mktemp(use: Use): void {
  const [template] = use.operands;
  const given = use.value("-p", "--tmpdir");
  const inTemp = !template || given || use.has("-t", "--tmpdir");
  const folder = given && textOf(given) !== "" ? given : use.word(inTemp ? use.context.env("TMPDIR") || "/tmp" : ".");
  const name = template ? textOf(template) : "tmp.XXXXXXXXXX";
  const suffix = textOf(use.value("--suffix") ?? use.word(""));
  const base = name !== undefined && use.isAbsolute(name) ? "" : use.path(folder);
  const known = base !== undefined && name !== undefined && suffix !== undefined;
  const path = known ? (base === "" ? name : joinPath(base, name)) + suffix : undefined;
  if (!use.has("--dry-run"))
    use.touch("write", pathSet(path), use.call.span, use.has("--directory") ? { folder: true } : undefined);
  if (path === undefined) return;
  if (use.has("--directory")) use.changes.push({ kind: "folder", path, parents: false });
  use.printPaths([pathSet(path)], [base === "" ? use.word(path) : folder]);
}

const OPEN_TO_ALL = ["777", "0777", "a+rwx", "a=rwx", "ugo+rwx", "ugo=rwx"];

function otherModes(mode: string): readonly string[] {
  if (OPEN_TO_ALL.includes(mode)) return OPEN_TO_ALL;
  return /^0?[0-7]{3}$/.test(mode) ? [mode.slice(-3), `0${mode.slice(-3)}`] : [];
}

/** `chmod` and its kin: the first operand is the mode or owner, unless an option gave it. */
function changeAttributes(use: Use): void {
  const modeGiven = use.has("--reference") || use.options.some(({ name }) => /^-[rwxXstugoa]$/.test(name));
  const recursive = use.has("--recursive");
  const [mode] = use.operands;
  if (use.program === "chmod" && mode?.kind === "text") use.command.alias(mode, otherModes(mode.text));
  for (const operand of use.operands.slice(modeGiven ? 0 : 1)) {
    use.write(operand, recursive ? { links: use.has("-L") ? "follow" : "skip" } : undefined);
    // A folder that cannot be entered hides what it holds, as if it were removed.
    if (use.kindOf(operand) === "folder") use.file("write", operand, undefined, { removes: true });
  }
}

const DISK = /^\/dev\/(?:[hsv]d[a-z]|xvd|nvme|r?disk|mmcblk|md|dm-|mapper\/)/;

function dd(use: Use): void {
  for (const operand of use.operands) {
    const setting = splitAssignment(operand);
    const home = setting && startOf(setting.value).startsWith("~/") && use.context.env("HOME");
    const file = home && setting.value.kind === "text" ? use.word(home + setting.value.text.slice(1)) : setting?.value;
    if (setting?.name === "of" && DISK.test(startOf(setting.value))) use.destroy();
    if (setting?.name === "if") use.read(file);
    else if (setting?.name === "of") use.write(file);
    else if (!setting && operand.kind !== "text") use.write(operand);
  }
}

const OWNER_FLAGS = `-HLP -c|--changes -f|--silent|--quiet -h|--no-dereference -v|--verbose -R|--recursive
  --dereference --preserve-root --no-preserve-root`;

/** Programs that create, remove or change files without looking inside them. */
export const files: Table = {
  // hardlink -n src # => reads all of src
  hardlink: {
    flags: "-fopt -c|--content -n|--dry-run -q|--quiet -v|--verbose",
    operands: "edit",
    walks: true,
    forms: [{ ifOption: "--dry-run", operands: "read" }],
  },
  // touch -d yesterday f # => writes f
  touch: {
    bsd: { inOrder: true },
    onlyEdits: true,
    flags: "-afm -c|--no-create -h|--no-dereference",
    values: "-At -d|--date -r|--reference --time",
    describe(use) {
      const keepsToLinks = use.has("-h", "--no-dereference");
      for (const operand of use.operands)
        use.file("write", operand, undefined, keepsToLinks && use.namesLink(operand) ? { removes: true } : undefined);
    },
  },
  // mkdir -p new # => writes new
  mkdir: {
    bsd: { inOrder: true },
    onlyEdits: true,
    flags: "-Z -p|--parents -v|--verbose",
    values: "-m|--mode",
    operands: "folder",
    handling: { onlyMakesFolders: true },
    describe: mkdir,
  },
  // mkfifo new # => writes new
  mkfifo: { bsd: { inOrder: true }, values: "-m|--mode", operands: "write" },
  // mktemp -p src # => writes src/tmp.XXXXXXXXXX
  mktemp: { flags: "-t -d|--directory -q|--quiet -u|--dry-run --tmpdir", values: "-p --suffix", describe: mktemp },
  // rm f # => removes f; approved alone
  "rm unlink trash trash-put": {
    exact: true,
    flags: `-iIPx -r|-R|--recursive -d|--dir -f|--force -v|--verbose --interactive --one-file-system
      --no-preserve-root --preserve-root`,
    operands: "discard",
    forms: [
      { ifName: "trash trash-put", operands: "remove" },
      { ifOption: "--recursive", operands: "discard", walks: true },
    ],
  },
  // rimraf src # => removes all of src; destroys
  "rimraf del-cli": {
    flags: "-g|--glob -v|--verbose",
    operands: "discard",
    walks: true,
    forms: [{ ifOption: "--glob", risk: "destroys" }],
  },
  // rmdir new # => removes new
  rmdir: { onlyEdits: true, flags: "-p|--parents -v|--verbose --ignore-fail-on-non-empty", operands: "remove" },
  // shred f # => writes f; destroys
  shred: {
    risk: "destroys",
    flags: "-f|--force -u|--remove -v|--verbose -x|--exact -z|--zero",
    values: "-n|--iterations -s|--size",
    reads: "--random-source",
    operands: "write",
  },
  // truncate -s 0 f # => writes f; approved alone
  truncate: {
    bsd: { inOrder: true },
    exact: true,
    flags: "-c|--no-create -o|--io-blocks",
    values: "-r|--reference -s|--size",
    operands: "write",
  },
  // chmod 600 f # => writes f
  chmod: {
    // `chmod -x file` gives the mode as an option.
    flags: `${OWNER_FLAGS} -rwxXstugoa,+=`,
    values: "--reference",
    describe: changeAttributes,
  },
  // chown me f # => writes f
  "chown chgrp": { flags: OWNER_FLAGS, values: "--from --reference", describe: changeAttributes },
  // dd if=f of=new # => reads f; writes new; approved alone
  dd: { exact: true, handling: { leavesInput: true }, describe: dd },
  // mkfs f # => may read or write f; destroys
  "mkfs mke2fs mkswap wipefs blkdiscard lvremove lvreduce vgremove pvremove pvcreate userdel deluser": DESTROYS,
  // fdisk f # => may read or write f; destroys
  // fdisk -l # => approved alone
  "fdisk sfdisk gdisk sgdisk parted": {
    exact: true,
    flags: "-l|--list -p|--print",
    operands: "guess",
    describe(use) {
      const onlyLists = use.has("--list", "--print") && use.unknownOptions === 0;
      if (!onlyLists && (use.operands.length !== 2 || textOf(use.operands[1]) !== "print")) use.destroy();
    },
  },
};
