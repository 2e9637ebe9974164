import type { Finding, Verdict } from "@gatehouse/gates";
import { compilePolicy, type Policy, parseScope } from "@gatehouse/rule-engine";
import type { Prompt } from "@gatehouse/runtime";
import type { ApprovalPaths } from "@gatehouse/session-store";

export const paths: ApprovalPaths = { cwd: "/home/me/app", home: "/home/me", flavor: "posix", resolve: (path) => path };

const position = { file: "/home/me/config.json", line: 4, column: 3 };

/** A global config, all of which stands on one line. */
export function policyOf(config: object): Policy {
  const locate = (container: object) =>
    Object.entries(container).map(([key, value]) => ({ key, value, keyAt: position, valueAt: position }));
  const scope = parseScope(config, { origin: "global", file: position.file, locate });
  return compilePolicy([scope], { home: paths.home, tempDir: "/tmp", flavor: "posix" });
}

/** An ask about running `text`, whose first word is the proposed prefix. */
export function running(text: string, start = 0): Finding {
  const words = text.split(" ");
  const action = words.slice(0, 1);
  const rule = { surface: "bash", pattern: "*" };
  return {
    action: "ask",
    gate: "bash",
    effect: "run",
    value: text,
    summary: `runs ${action}`,
    span: { start, end: start + text.length },
    rule: { ...rule, action: "ask", origin: "global", position },
    ask: {
      subject: { kind: "command", text, digest: "0".repeat(64), words, action, readOnly: false },
      proposal: { rule, grant: { kind: "prefix", words: action, readOnly: false } },
      everywhere: true,
    },
  };
}

/** An ask about writing a file in the project's `src`. */
export function writing(name: string): Finding {
  const path = `${paths.cwd}/src/${name}`;
  const rule = { surface: "path_write", pattern: "*" };
  return {
    action: "ask",
    gate: "path",
    effect: "write",
    value: path,
    summary: `writes src/${name}`,
    rule: { ...rule, action: "ask", origin: "preset" },
    ask: {
      subject: { kind: "path", path, access: "write", folder: false, alone: false },
      proposal: { rule, grant: { kind: "folder", path: `${paths.cwd}/src`, access: "write" } },
      everywhere: false,
    },
  };
}

export function verdictOn(command: string, findings: Finding[] = [running(command)]): Verdict {
  return { action: findings[0]?.action ?? "ask", tool: "bash", command, findings, usesEnvironment: false };
}

export function promptFor(command: string, findings?: Finding[]): Prompt {
  return { verdict: verdictOn(command, findings) };
}
