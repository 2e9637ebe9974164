import type { Table } from "../../entry.ts";
import { changing } from "./change.ts";
import { applyEnvironment, applySettings } from "./config.ts";
import { inspecting } from "./inspect.ts";
import { patches } from "./patches.ts";
import { refs } from "./refs.ts";
import { expandAlias } from "./stored-settings.ts";
import { isCheckedIn, noteDetour, usesOtherRecords } from "./whereabouts.ts";

const subcommands: Table = { ...inspecting, ...changing, ...refs, ...patches };

export const git: Table = {
  // git --no-pager -C src status # => lists src; may read src; read-only
  git: {
    about: "-v -h",
    style: "exact",
    ownOptions: true,
    verbs: "none",
    subcommandHelp: true,
    flags: "-p|--paginate --no-replace-objects --literal-pathspecs --glob-pathspecs",
    values: "-c --namespace",
    harmless: "-P|--no-pager --no-optional-locks --no-advice -C=chdir",
    // Another repository's configuration may name programs to run.
    acts: "--config-env=values --git-dir=guesses --work-tree=guesses --bare --exec-path",
    describe(use) {
      applySettings(use);
      applyEnvironment(use);
      noteDetour(use);
      if (isCheckedIn(use)) use.acted = true;
      if (usesOtherRecords(use)) use.cannotTell("git goes by the records of another working tree");
      if (use.has("--exec-path")) use.action = undefined;
      expandAlias(use, subcommands);
    },
    subcommands,
  },
};
