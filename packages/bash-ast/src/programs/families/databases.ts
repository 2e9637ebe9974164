import { startOf } from "../argument.ts";
import type { Entry, Table } from "../entry.ts";
import { isGivenDestroying } from "../hazards/statements.ts";
import type { Use } from "../use.ts";
import { DESTROYS } from "./common.ts";

const CLIENT: Entry = { exact: true, hostOptions: "-h --host" };

const POSTGRES = "-p|--port -U|--username";
const PASSWORD = "-w|--no-password -W|--password";

/** Only the first operand is a command, unless it is `EVAL`, whose script may call any. */
function redis(use: Use): void {
  const [command = "", script = ""] = use.operands.map(startOf);
  const calls = /^eval$/i.test(command) ? script.split(/call\(['"]/) : [];
  const given = [...use.operands.slice(0, 1 + use.unknownOptions), ...calls.map((call) => use.word(call))];
  if (isGivenDestroying(use, "redis", given)) use.destroy();
}

/** Database clients. Each use is approved alone, since its statements decide what it does. */
export const databases: Table = {
  // psql shop # => may read or write shop; approved alone
  // psql -c 'DROP TABLE t' # => destroys
  psql: {
    ...CLIENT,
    statements: "sql",
    flags: `${PASSWORD} -0|--record-separator-zero -1|--single-transaction -a|--echo-all -A|--no-align -b|--echo-errors
      -e|--echo-queries -E|--echo-hidden -H|--html -l|--list -n|--no-readline -q|--quiet -s|--single-step
      -S|--single-line -t|--tuples-only -x|--expanded -X|--no-psqlrc -z|--field-separator-zero --csv`,
    values: `${POSTGRES} -c|--command -F|--field-separator -P|--pset -R|--record-separator -T|--table-attr`,
    guesses: "-d|--dbname -f|--file -h|--host -L|--log-file -o|--output -v|--set|--variable",
  },
  // mysql -e 'DROP TABLE t' # => destroys
  "mysql mariadb": {
    ...CLIENT,
    statements: "sql",
    flags: "-B|--batch -E|--vertical -f|--force -N|--skip-column-names -s|--silent -t|--table -v|--verbose",
    glued: "-p|--password",
    values: "-D|--database -e|--execute -P|--port -u|--user",
    guesses: "-h|--host -S|--socket",
  },
  // duckdb shop # => may read or write shop; approved alone
  "duckdb pgcli mycli sqlcmd cqlsh usql clickhouse-client": { ...CLIENT, statements: "sql" },
  // mongosh shop # => may read or write shop; approved alone
  "mongosh mongo": { ...CLIENT, statements: "calls" },
  // redis-cli flushall # => may read or write flushall; destroys
  "redis-cli valkey-cli keydb-cli": {
    exact: true,
    style: "exact",
    inOrder: true,
    hostOptions: "-h --host",
    flags: "-23cex --raw --no-raw --csv --json --tls --scan --no-auth-warning --bigkeys",
    values: "-adhinpru --user --pass --pattern",
    guesses: "-s --cacert --cert --key",
    operands: "guess",
    describe: redis,
  },
  // pg_restore f # => may read or write f; approved alone
  pg_restore: {
    exact: true,
    flags: `${PASSWORD} -1|--single-transaction -a|--data-only -c|--clean -C|--create -e|--exit-on-error -l|--list -O|--no-owner
      -s|--schema-only -v|--verbose -x|--no-privileges|--no-acl`,
    values: `${POSTGRES} -F|--format -j|--jobs -n|--schema -t|--table`,
    guesses: "-d|--dbname -f|--file -h|--host -L|--use-list",
    forms: [{ ifOption: "--clean", risk: "destroys" }],
  },
  // mongorestore --drop f # => may read or write f; destroys
  mongorestore: { exact: true, forms: [{ ifWord: /^--drop$/, risk: "destroys" }] },
  // dropdb shop # => may read or write shop; destroys
  "dropdb dropuser pg_dropcluster pg_resetwal": DESTROYS,
};
