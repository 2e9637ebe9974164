import { piecesOf } from "../argument.ts";
import type { Argument } from "../call.ts";
import type { Use } from "../use.ts";

const LARGEST_FILE = 1_000_000;
const MOST_FILES = 20;

/** Strings, quoted names and comments. */
const NOT_CODE = /'[^']*'|"[^"]*"|`[^`]*`|--(?=\s)[^\n]*|\/\*[\s\S]*?(?:\*\/|$)/g;
/** What may stand before a statement: a client's own command, or the start of a block. */
const PREAMBLE = /^(?:\s*(?:(?:[\\.#]|--)[^\n]*\n|(?:do|begin|go|explain\s+analy[sz]e)\b|\$\w*\$)){0,50}\s*/i;
const SQL =
  /^(?:drop\s+(?!temp\b|temporary\b)\w|truncate\s|delete\s|alter\s[\s\S]*\bdrop\s+(?!not\b|default|constraint|index)|with\s[\s\S]*\bdelete\s+from\b|match\b[\s\S]*\bdelete\s)/i;
/** Calls of MongoDB's shell and of object mappers. */
const CALLS =
  /\.(?:drop(?:Database|_all|_database|_collection)?|delete(?:Many|One|_many|_all)?|destroy(?:_all)?|remove|truncate|flush(?:all|db))(?:[(!;\n}]| ?$)|(?:::|->)(?:delete|truncate)\(/;
const REDIS = /^[ \t]{0,80}(?:flushall|flushdb|del|unlink|shutdown)\b/im;

/** Whether SQL drops or deletes, or changes every row of a table. */
export function sqlDestroys(text: string): boolean {
  return text
    .replace(NOT_CODE, (found) => (/^[-/]/.test(found) ? " " : " x "))
    .split(";")
    .map((statement) => statement.replace(PREAMBLE, ""))
    .some((statement) => SQL.test(statement) || (/^update\s/i.test(statement) && !/\bwhere\b/i.test(statement)));
}

const callsDestroy = (text: string): boolean => CALLS.test(text.replace(/'[^'\n]*'|"[^"\n]*"/g, "''"));
const redisDestroys = (text: string): boolean => REDIS.test(text);

const LANGUAGES = { sql: sqlDestroys, calls: callsDestroy, redis: redisDestroys };
export type Language = "sql" | "calls" | "redis";

/** A word's text, with a name for each computed part and without an option that it is glued to. */
const statementIn = (word: Argument): string =>
  piecesOf(word)
    .join("x")
    .replace(/^--[\w-]+=|^-[ceqQ](?=\w+ )/, "");

function textsOf(use: Use, paths: readonly string[]): string[] {
  const { probe, writtenScript } = use.context;
  return paths.slice(0, MOST_FILES).flatMap((path) => {
    const written = writtenScript?.({ kind: "path", path });
    return written?.kind === "text" ? written.text : (probe?.read?.(path, LARGEST_FILE) ?? []);
  });
}

/** What a program gets on its input, as far as that can be read. */
export function inputOf(use: Use): string {
  const { stdin } = use.call;
  return stdin.kind === "text" ? stdin.text : textsOf(use, use.context.inputFiles?.() ?? []).join("\n");
}

/** Whether a database client is given a statement that destroys: as an argument, on its input or in a file. */
export function isGivenDestroying(use: Use, language: Language, args: readonly Argument[] = use.call.args): boolean {
  const given = args.map(statementIn);
  const files = given.flatMap((text) => {
    const name = text.replace(/^(?:\.read|\\i|source) /, "");
    return (/\.(?:sql|cql|js)$/.test(name) && use.absolute(name)) || [];
  });
  return [...given, inputOf(use), ...textsOf(use, files)].some(LANGUAGES[language]);
}

const TAKES_SQL = /sql$|^(?:db|database|dbshell|d1|query|execute|clickhouse|cockroach|influx|cypher|trino)$/;
const TAKES_CALLS = /^(?:runner|shell|tinker|console)$/;
const ONLY_READS = /^(?:lint|format|fmt|generate|create|new|revision|diff)$/;

/** Statements for a client that is known only by its words, as in `wrangler d1 execute` or `rails runner`. */
export function readEmbedded(use: Use, args: readonly Argument[], parts: readonly string[]): void {
  const speaks = (words: RegExp): boolean => parts.some((part) => words.test(part));
  const takes = (words: RegExp, language: Language): boolean =>
    speaks(words) && !speaks(ONLY_READS) && isGivenDestroying(use, language, args);
  if (takes(TAKES_SQL, "sql") || takes(TAKES_CALLS, "calls")) use.destroy();
}
