/** The words by which a command that the table does not describe is known to destroy or publish. */

const words = (text: string): ReadonlySet<string> => new Set(text.split(/\s+/));

/** These destroy, unless they are said of what is `REBUILT`. */
export const DESTROYING: ReadonlySet<string> = words(`destroy delete del drop dropdb dropall wipe purge truncate
  terminate nuke erase obliterate expunge flushall flushdb teardown undeploy unpublish deprovision decommission
  deregister undefine`);

/** These destroy too, except in a build tool or a task's name, where they mostly tidy up. */
export const REMOVING: ReadonlySet<string> = words("remove rm rb rmi reset prune flush forget revoke");

/** These destroy only if they are said of `DATA`. */
export const REWINDING: ReadonlySet<string> = words(`clean clear empty fresh refresh recreate replant restore rollback
  downgrade down revert undo redo zero`);

export const PUBLISHING: ReadonlySet<string> = words("publish deploy redeploy push upload release promote submit");

/** Databases and the tools that migrate them. To push or deploy to one only applies its migrations. */
export const DATABASE: ReadonlySet<string> = words(`db database databases migrate migration migrations schema ecto pg
  postgres mysql mongo redis alembic flyway liquibase goose dbmate knex sequelize typeorm prisma drizzle diesel sqlx
  sqitch aerich doctrine`);

/** What no build makes again. */
export const DATA: ReadonlySet<string> = new Set([
  ...DATABASE,
  ...words(`data table tables volume volumes bucket buckets queue queues topic topics cluster stack snapshot snapshots
    backup backups users`),
]);

/** What a build or an install makes again. */
export const REBUILT: ReadonlySet<string> = words(`cache caches tmp temp dist build builds deps dependencies modules
  coverage artifacts assets generated unused imports pyc venv lockfile`);

/** What is installed: to remove it is not to delete it from a registry. */
export const INSTALLED: ReadonlySet<string> = words(
  "package packages dep dependency plugin plugins extension component",
);

/** What is published with these stays on this machine. */
export const LOCAL: ReadonlySet<string> = words("local locally vendor stub stubs lang config");

/** After one of these come names, patterns or text. They also make a report of a publishing verb before them. */
export const LOOKING: ReadonlySet<string> = words(`list ls get show describe status info inspect help explain history
  diff validate verify dry dryrun notes`);

/** After one of these come names too. */
export const NAMING: ReadonlySet<string> = words(`add create new generate gen g make init scaffold revision start stop
  restart open checkout switch commit cp copy pull echo print say why`);

/** So it is after these, unless the program manages services, where they name one: `aws logs`, `az search`. */
export const WORKING: ReadonlySet<string> = words(`test tests nextest spec e2e bench lint check build plan preview view
  watch search find grep query logs log install uninstall`);

/** Programs whose operands are patterns, test names, text or packages. */
export const WITHOUT_VERBS: ReadonlySet<string> = words(`jest vitest mocha ava tap playwright cypress rspec phpunit pest
  behave cucumber bats ctest tox nox unittest nosetests prove ginkgo gotestsum ack ugrep ast-grep semgrep codespell fzf
  locate man tldr apropos whatis pydoc perldoc ri figlet cowsay espeak notify-send logger sd rename adb ip nvm fnm volta
  pacman zypper port opam luarocks conan vcpkg sdk`);

/** Linters, formatters, search tools and editors, whose operands may be folders such as `deploy`. */
export const TAKES_FILES: RegExp = /(?:lint|fmt|format|check|grep)$|^(?:code|cursor|subl|zed|idea|open|xdg-open)$/;

/** In a program that the table lacks, these options destroy. */
export const DESTROYING_OPTION: RegExp =
  /^--(?:(?:delete|destroy|drop|purge|wipe)(?:-(?:all|data|db|database|tables?))?|force-reset|accept-data-loss)(?:=true)?$/;

/** Options that take no value, so that the word after one is still in a subcommand's place. */
export const FLAG: RegExp =
  /^(?:--?|-[yqv]+|--(?:yes|force|quiet|silent|verbose|debug|json|all|trace|recursive|non-interactive|no-.*)|-[^=]*=.*)$/s;
