import { startOf } from "../argument.ts";
import type { Entry, Table } from "../entry.ts";
import { isGivenDestroying, type Language } from "../hazards/statements.ts";
import type { Use } from "../use.ts";
import { DESTROYS } from "./common.ts";

function client(language: Language): Entry {
  return {
    exact: true,
    hostOptions: "-h --host",
    operands: "guess",
    describe(use) {
      if (isGivenDestroying(use, language)) use.destroy();
    },
  };
}

/** Only the first operand is a command, unless it is `EVAL`, whose script may call any. */
function redis(use: Use): void {
  const [command = "", script = ""] = use.operands.map(startOf);
  const calls = /^eval$/i.test(command) ? script.split(/call\(['"]/) : [];
  const given = [...use.operands.slice(0, 1 + use.unknownOptions), ...calls.map((call) => use.word(call))];
  if (isGivenDestroying(use, "redis", given)) use.destroy();
}

/** With these options, a restore first drops what is there. */
function restore(use: Use): void {
  const drops = use.program === "pg_restore" ? /^(?:--clean|-[aCeOsvx]*c[a-zA-Z]*)$/ : /^--drop$/;
  if (use.call.args.some((word) => drops.test(startOf(word)))) use.destroy();
}

/** Database clients. Each use is approved alone, since its statements decide what it does. */
export const databases: Table = {
  // psql shop # => may read or write shop; approved alone
  // psql -c 'DROP TABLE t' # => may read or write DROP TABLE t; destroys
  "psql pgcli mysql mariadb mycli duckdb sqlcmd cqlsh usql clickhouse-client": client("sql"),
  // mongosh shop # => may read or write shop; approved alone
  "mongosh mongo": client("calls"),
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
  "pg_restore mongorestore": { exact: true, operands: "guess", describe: restore },
  // dropdb shop # => may read or write shop; destroys
  "dropdb dropuser pg_dropcluster pg_resetwal": DESTROYS,
};
