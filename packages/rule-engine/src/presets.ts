import { fold, withoutFinalSlash } from "./match/path-pattern.ts";
import { DESTROYS, EDITS, FILE_TOOLS, PUBLISHES, READ_ONLY, SECRETS } from "./surfaces.ts";
import type { Action, PolicyPaths, PresetName, Rule } from "./types.ts";

export const PRESET_NAMES: readonly PresetName[] = ["standard", "read-only", "autonomous", "sandboxed"];

export interface Preset {
  rules: readonly Rule[];
  /** The rule for edits. Only a proven write meets it, so it stands apart from the others. */
  edits?: Rule;
}

const TEMPLATES = ["example", "sample", "template", "tmpl", "tpl", "dist", "defaults", "schema"];
const PRIVATE_KEYS = [
  ...["rsa", "dsa", "ecdsa", "ed25519", "ecdsa_sk", "ed25519_sk"].map((type) => `*/id_${type}`),
  ...["key", "p12", "pfx", "ppk"].map((extension) => `*.${extension}`),
];
const CERTIFICATES = ["*cert.pem", "*chain.pem", "*/ca.pem", "*/ca-bundle.pem", "*/public.pem", "*.pub.pem"];
/** Files that hold nothing but secrets, wherever they are. */
const LOGINS = [".dev.vars", ".git-credentials", ".netrc", ".pgpass"];
/** Files that mostly hold plain settings, and sometimes a token. */
const SETTINGS = ["*/.npmrc", "*/.yarnrc.yml", "*/.pypirc", "*/.envrc", "*/credentials.json", "*.tfvars", "*.tfstate"];
const CREDENTIALS = [
  ".gnupg/*",
  ".aws/*",
  ".azure/*",
  ".config/gcloud/*",
  ".config/gh/hosts.yml",
  ".kube/config",
  ".docker/config.json",
  ".cargo/credentials",
  ".cargo/credentials.toml",
  ".gem/credentials",
  ".npmrc",
  ".pypirc",
  ".vault-token",
  ".pi/agent/auth.json",
  ".claude.json",
  ".claude/.credentials.json",
  ".codex/auth.json",
  ".codex/.credentials.json",
  ".gemini/oauth_creds.json",
  ".gemini/mcp-oauth-tokens.json",
  ".local/share/opencode/auth.json",
  ".local/share/opencode/mcp-auth.json",
];
/** File tools are judged by their path, and codemode by each call that it makes. */
const FREE_TOOLS = [...FILE_TOOLS, "skill", "codemode", "tool_search"];

function rule(surface: string, pattern: string, action: Action, except?: readonly string[]): Rule {
  return { surface, pattern, action, ...(except && { except }), origin: "preset" };
}

function secrets({ home, secrets: moved = [] }: PolicyPaths): Rule[] {
  const templates = TEMPLATES.flatMap((word) => [`*.env.${word}`, `*.env.*.${word}`]);
  // A rule for one direction comes after these, and must not take their place.
  const guarded = ["*.env.*", "~/.ssh/*", ...CREDENTIALS.map((file) => `~/${file}`)];
  return [
    rule("bash", SECRETS, "ask"),
    ...SETTINGS.map((pattern) => ({ ...rule("path_read", pattern, "ask", guarded), ifHoldsSecret: true })),
    ...LOGINS.map((name) => rule("path", `*/${name}`, "ask")),
    rule(
      "path",
      "*/.dev.vars.*",
      "ask",
      TEMPLATES.map((word) => `*.${word}`),
    ),
    rule("path", "*.env", "ask"),
    rule("path", "*.env.*", "ask", templates),
    ...PRIVATE_KEYS.map((pattern) => rule("path", pattern, "ask")),
    rule("path", "*.pem", "ask", CERTIFICATES),
    rule("path", "~/.ssh/*", "ask", ["*.pub"]),
    ...CREDENTIALS.map((file) => rule("path", `~/${file}`, "ask")),
    ...moved
      .filter((file) => !CREDENTIALS.some((usual) => file === `${home}/${usual}`))
      .map((file) => rule("path", file, "ask")),
  ];
}

function tempFolders(paths: PolicyPaths): Rule[] {
  const home = withoutFinalSlash(fold(paths.home, paths));
  const folders = [paths.tempDir, ...(paths.flavor === "posix" ? ["/tmp"] : [])];
  return [...new Set(folders.map((folder) => withoutFinalSlash(fold(folder, paths))))]
    .filter((folder) => folder.includes("/") && !/[*?]/.test(folder))
    .map((folder) => {
      if (folder.startsWith(`${home}/`)) return rule("external_directory", `${folder}/*`, "allow");
      // A folder above the home folder reaches it too, when it is walked or removed.
      const above = [...home.matchAll(/\//g)].map(({ index }) => home.slice(0, index));
      const except = ["~", "~/*", ...above.filter((path) => path.startsWith(`${folder}/`))];
      return rule("external_directory", `${folder}/*`, "allow", except);
    });
}

export function buildPreset(name: PresetName, paths: PolicyPaths): Preset {
  const shared = [...FREE_TOOLS.map((tool) => rule(tool, "*", "allow")), rule("external_directory", "*", "ask")];
  if (name === "autonomous" || name === "sandboxed") {
    const bash = [rule("bash", "*", "allow"), rule("bash", DESTROYS, "ask"), rule("bash", PUBLISHES, "ask")];
    // No wall holds any other tool.
    const others = rule("*", "*", name === "sandboxed" ? "ask" : "allow");
    return { rules: [others, ...bash, ...shared, ...tempFolders(paths), ...secrets(paths)] };
  }
  const acting = name === "standard" ? "ask" : "deny";
  // The files that `<edits>` changes meet the rule for edits.
  const bash = [
    rule("bash", "*", acting),
    rule("bash", READ_ONLY, "allow"),
    rule("bash", EDITS, "allow"),
    rule("powershell", "*", acting),
  ];
  return {
    rules: [rule("*", "*", "ask"), ...bash, ...shared, ...secrets(paths)],
    edits: rule("path_write", "*", acting),
  };
}
