import { startOf } from "../argument.ts";
import type { Use } from "../use.ts";

/** By program, the arguments with which it prints a credential. They are matched as one text, joined by blanks. */
const PRINTING: Readonly<Record<string, RegExp>> = {
  "gh glab": /\bauth (?:token|git-credential|status.* (?:-t|--show-token)\b)|^config get.* (?:oauth_)?token/,
  git: /^credential(?:-\w+)? (?:fill|get)/,
  "npm pnpm yarn": /^(?:config )?get \S*(?:token|password|_auth)|^token create/i,
  aws: /\b(?:get-secret-value|get-login-password|get-(?:session-|authorization-|federation-)?token|export-credentials|create-access-key|assume-role|configure get \S*(?:secret|token))|--with-decryption/,
  gcloud: /\bprint-\w+-token|secrets versions access|config-helper/,
  az: /\bget-access-token|keyvault secret (?:show|download)|keys list|credential show|show-connection-string/,
  "kubectl oc":
    /\bget\b(?=.* secrets?(?![\w-]))(?=.* (?:-o|--output)[ =]?(?:ya?ml|json|go-template))|config view.* --(?:raw|flatten)|create token|whoami (?:-t|--show-token)/,
  "vault bao": /^(?:kv get|read|print token|token (?:create|lookup))/,
  op: /^(?:read|inject|(?:item|document) get)/,
  bw: /^(?:get|list items|export)/,
  "pass gopass": /^(?:show|[\w.@-]+\/)/,
  security: /^find-\w+-password.* -\w*[wg]\b|^(?:dump-keychain|export)/,
  "secret-tool": /^(?:lookup|search)/,
  keyring: /^get/,
  "gpg gpg2": /--export-secret-/,
  sops: /(?:^| )(?:-d|--decrypt|decrypt)(?: |$)/,
  "ansible-vault": /^view/,
  heroku: /^(?:auth:token|config(?:$| |:get)|(?:pg|redis):credentials)/,
  "doppler infisical": /^(?:secrets(?:$| -| get| download)|export)/,
  "vercel netlify": /^env pull.* \/dev\/stdout|^env:(?:get|list)/,
  railway: /^variables(?:$| (?!--set))/,
  firebase: /^functions:secrets:access/,
  pulumi: /--show-secrets/,
  rails: /^credentials:show/,
  pi: /^auth print-/,
};
const BY_PROGRAM = new Map(
  Object.entries(PRINTING).flatMap(([programs, pattern]) => programs.split(" ").map((name) => [name, pattern])),
);

/** How other clients say it. */
const USUAL = /^(?:\w+ )?(?:auth[ :]token|print-[\w-]*(?:token|key)|secrets?[ :](?:get|show|read|reveal))(?: |$)/;
const MOST_WORDS = 40;

/** Marks a command that prints a login, a token or a stored secret. */
export function readCredentials(use: Use, isListed: boolean): void {
  const pattern = BY_PROGRAM.get(use.program) ?? (isListed && use.needs !== "credentials" ? undefined : USUAL);
  if (!pattern) return;
  // A word with a blank in it is a message or a query, and no subcommand.
  const words = use.call.args.slice(0, MOST_WORDS).map((word) => startOf(word).slice(0, 100));
  const text = words.map((word) => (word.includes(" ") ? "…" : word)).join(" ");
  if (pattern.test(text) && !/(?:^| )(?:--help|-h|help)$/.test(text)) use.reveals = "credentials";
}
