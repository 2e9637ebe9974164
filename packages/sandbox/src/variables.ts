import type { Environment } from "./types.ts";

const SECRET_WORD =
  /(TOKEN|SECRETS?|PASSWORD|PASSWD|PASSPHRASE|CREDENTIALS?|APIKEY)(_|\d|$)|(^|_)(KEYS?|PASS|PAT|AUTH|AUTHORIZATION|CREDS|JWT|COOKIE|DSN|WEBHOOK|BEARER|MNEMONIC)(_|\d|$)|_PWD$|CONNECTION_?STRING|^(BW|OP)_SESSION/i;
/** These say where a secret is kept or how it is used, and tools break without them. */
const ABOUT_A_SECRET = /_(FILE|PATH|DIR|HOME|SOCK|ENABLED|DISABLED|TYPE|MODE|TTL)$|^GIT_CONFIG_KEY_\d+$/i;
const SECRET_VALUE =
  /:\/\/[^/\s:@]*:[^/\s@]+@|PRIVATE KEY-----|^(gh[pousr]_|github_pat_|glpat-|xox[abps]-|sk-|[sr]k_live_|npm_|AKIA)[\w-]{16,}$|\bauthorization[:=]/i;

/** Whether a variable's name or value marks it as a secret. */
export function isSecretVariable(name: string, value: string): boolean {
  return (SECRET_WORD.test(name) && !ABOUT_A_SECRET.test(name)) || SECRET_VALUE.test(value);
}

/** The names of the variables that a confined command does not get. */
export function secretVariables(env: Environment): string[] {
  return Object.entries(env).flatMap(([name, value]) => (value && isSecretVariable(name, value) ? [name] : []));
}

export function withoutSecrets(env: Environment, kept: readonly string[] = []): Record<string, string> {
  const dropped = new Set(secretVariables(env).filter((name) => !kept.includes(name)));
  const result: Record<string, string> = {};
  for (const [name, value] of Object.entries(env)) {
    if (value === undefined) continue;
    if (!dropped.has(name)) result[name] = value;
    // git refuses to start if one of its numbered settings has no value.
    else if (/^GIT_CONFIG_VALUE_\d+$/.test(name)) result[name] = "";
  }
  return result;
}
