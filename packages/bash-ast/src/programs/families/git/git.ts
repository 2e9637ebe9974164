import type { Table } from "../../entry.ts";
import { changing } from "./change.ts";
import { applyEnvironment, applySettings } from "./config.ts";
import { inspecting } from "./inspect.ts";

export const git: Table = {
  git: {
    about: "-v -h",
    style: "exact",
    ownOptions: true,
    subcommandHelp: true,
    flags: "-p|--paginate --no-replace-objects --literal-pathspecs --glob-pathspecs",
    values: "-c --namespace",
    harmless: "-P|--no-pager --no-optional-locks --no-advice -C=chdir",
    // Another repository's configuration may name programs to run.
    acts: "--config-env=values --git-dir=guesses --work-tree=guesses --bare --exec-path",
    describe(use) {
      applySettings(use);
      applyEnvironment(use);
      if (use.has("--exec-path")) use.action = undefined;
    },
    subcommands: { ...inspecting, ...changing },
  },
};
