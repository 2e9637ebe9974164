import { compilePolicy, type Policy, type Problem, parseScope, type Scope } from "@gatehouse/rule-engine";
import { fileError } from "./document.ts";
import { type LoadOptions, type PolicyFile, policyFiles } from "./files.ts";
import { readFrontmatter } from "./frontmatter.ts";
import { readJsonc } from "./jsonc.ts";
import { type FileText, readText } from "./read-text.ts";
import { trustIn } from "./trust.ts";

const CHANGED = "The file has changed since you trusted it. Run `gatehouse trust` again";

function readScope({ file, origin, kind, required, root }: PolicyFile, content: FileText): Scope | undefined {
  const missing = fileError("unreadable-file", "The file does not exist", "Check its path", {
    file,
    line: 1,
    column: 1,
  });
  const text = content ?? (required ? missing : undefined);
  if (text === undefined) return undefined;
  if (typeof text !== "string") return { origin, file, rules: [], settings: {}, problems: [text] };
  const document = kind === "agent" ? readFrontmatter(text, file) : readJsonc(text, file);
  if (!document) return undefined;
  const scope = parseScope(document.value, { origin, file, root, locate: document.locate });
  // After a syntax error, complaints about values are mostly its echo.
  return document.problems.length ? { ...scope, problems: document.problems } : scope;
}

/** A legacy file gives settings only, so a fault in it cannot loosen a rule and does not break the policy. */
function asLegacy({ origin, file, rules, settings, problems }: Scope): Scope {
  const kept = problems.map(
    (problem): Problem => (problem.severity === "error" ? { ...problem, severity: "warning" } : problem),
  );
  const [rule] = rules;
  if (rule) {
    kept.push({
      severity: "warning",
      code: "legacy-rules",
      message: "Rules in pi-permissions.jsonc are not used",
      fix: "Move them to extensions/pi-permission-system/config.json",
      position: rule.position,
    });
  }
  return { origin, file, rules: [], settings, problems: kept, settingsOnly: true };
}

/** Reads and compiles the policy. A file that cannot be used does not throw: it makes the policy `broken`. */
export function loadPolicy(options: LoadOptions): Policy {
  return policyFrom(options, readText);
}

export function policyFrom(options: LoadOptions, textOf: (file: string) => FileText): Policy {
  const scopes = policyFiles(options).flatMap((source) => {
    const text = textOf(source.file);
    const read = readScope(source, text);
    if (!read) return [];
    const scope = source.kind === "legacy" ? asLegacy(read) : read;
    if (!source.trustAdvice) return scope;
    const trust = source.kind === "config" ? trustIn(options.agentDir, source.file, text, textOf) : "untrusted";
    const trustAdvice = trust === "changed" ? CHANGED : source.trustAdvice;
    return trust === "trusted" ? scope : { ...scope, tightenOnly: true, trustAdvice };
  });
  const { home, tempDir, secrets, preset } = options;
  return compilePolicy(
    scopes,
    { home, tempDir, secrets, flavor: process.platform === "win32" ? "win32" : "posix" },
    preset,
  );
}
