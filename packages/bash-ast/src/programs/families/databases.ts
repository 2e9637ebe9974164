import { startOf } from "../argument.ts";
import type { Entry, Table } from "../entry.ts";
import { isGivenDestroying } from "../hazards/statements.ts";
import type { Use } from "../use.ts";
import { DESTROYS } from "./common.ts";

const CLIENT: Entry = { exact: true, hostOptions: "-h --host" };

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
  // psql -c 'DROP TABLE t' # => may read or write DROP TABLE t; destroys
  "psql pgcli mysql mariadb mycli duckdb sqlcmd cqlsh usql clickhouse-client": { ...CLIENT, statements: "sql" },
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
  pg_restore: { exact: true, forms: [{ ifWord: /^(?:--clean|-[aCeOsvx]*c[a-zA-Z]*)$/, risk: "destroys" }] },
  // mongorestore --drop f # => may read or write f; destroys
  mongorestore: { exact: true, forms: [{ ifWord: /^--drop$/, risk: "destroys" }] },
  // dropdb shop # => may read or write shop; destroys
  "dropdb dropuser pg_dropcluster pg_resetwal": DESTROYS,
};
