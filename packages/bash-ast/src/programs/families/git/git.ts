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
    flags: `-pP --paginate --no-pager --no-optional-locks --no-replace-objects --literal-pathspecs --glob-pathspecs
      --no-advice`,
    values: "-c --config-env --namespace",
    guesses: "--git-dir --work-tree",
    chdir: "-C",
    // Another repository's configuration may name programs to run.
    acts: "--config-env --git-dir --work-tree --bare --exec-path",
    describe(use) {
      applySettings(use);
      applyEnvironment(use);
      if (use.has("--exec-path")) use.action = undefined;
    },
    subcommands: { ...inspecting, ...changing },
  },
};
