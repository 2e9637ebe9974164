// Trust is given to a config's text at one place, so it lapses when a pull or an agent changes the file.
import { mkdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { sha256 } from "@gatehouse/session-store";
import { type LoadOptions, policyFiles } from "./files.ts";
import { type FileText, readText } from "./read-text.ts";

const VERSION = 1;

/** `changed`: an earlier text of the file was trusted. */
export type Trust = "trusted" | "changed" | "untrusted";

/** A config of the project's that `gatehouse trust` can speak for. */
export interface ProjectConfig {
  file: string;
  text: FileText;
  trust: Trust;
}

/** A link to a trusted file lends no trust to another project, so only the folders above the link are resolved. */
function placeOf(file: string): string {
  const [, folder = dirname(file), rest = basename(file)] = /^(.*)[\\/](\.(?:gatehouse|pi)[\\/].*)$/s.exec(file) ?? [];
  try {
    return join(realpathSync.native(folder || "/"), rest);
  } catch {
    return file;
  }
}

const recordFile = (agentDir: string, file: string): string =>
  join(agentDir, "gatehouse-trust", `${sha256(placeOf(file))}.json`);

/** Git may change a checkout's line ends, and no rule's meaning with them. */
const hashOf = (text: string): string => sha256(text.replaceAll("\r\n", "\n"));

export function trustIn(agentDir: string, file: string, text: FileText, textOf: (file: string) => FileText): Trust {
  const record = textOf(recordFile(agentDir, file));
  try {
    const { version, sha256: hash } = typeof record === "string" && JSON.parse(record);
    if (version !== VERSION) return "untrusted";
    return typeof text === "string" && hash === hashOf(text) ? "trusted" : "changed";
  } catch {
    // A damaged record trusts nothing.
    return "untrusted";
  }
}

/** The configs that a project has, in its folder and in those above it. */
export function projectConfigs(options: Omit<LoadOptions, "projectMayLoosen">): ProjectConfig[] {
  return policyFiles({ ...options, projectMayLoosen: false }).flatMap(({ file, origin, kind }) => {
    const text = origin === "project" && kind === "config" ? readText(file) : undefined;
    return text === undefined ? [] : [{ file, text, trust: trustIn(options.agentDir, file, text, readText) }];
  });
}

/** Lets the file loosen the policy, under every host, for as long as it holds this text. */
export function trustConfig(agentDir: string, file: string, text: string): void {
  const record = recordFile(agentDir, file);
  mkdirSync(dirname(record), { recursive: true, mode: 0o700 });
  const fields = { version: VERSION, file: placeOf(file), sha256: hashOf(text) };
  writeFileSync(record, `${JSON.stringify(fields)}\n`, { mode: 0o600 });
}

export function distrustConfig(agentDir: string, file: string): void {
  rmSync(recordFile(agentDir, file), { force: true });
}
