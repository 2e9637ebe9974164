import type { Finding, Verdict } from "@gatehouse/gates";
import type { AuthorizerDetails } from "./api.ts";

// Verdicts in pi-permission-system's terms, which other extensions expect.

const GATE_SURFACES: Record<Exclude<Finding["gate"], "tool">, string> = {
  bash: "bash",
  path: "path",
  "self-protection": "path",
  "external-directory": "external_directory",
  mcp: "mcp",
  network: "network",
  skill: "skill",
  sandbox: "sandbox",
  undo: "path",
};

export function surfaceOf({ gate }: Finding, tool: string): string {
  return gate === "tool" ? tool : GATE_SURFACES[gate];
}

export function originOf({ approvedBy, rule }: Finding): string {
  if (approvedBy) return "session";
  return rule.origin === "preset" ? "builtin" : rule.origin;
}

export function sourceOf(verdict: Verdict): AuthorizerDetails["source"] {
  if (leadingFinding(verdict).gate !== "skill") return "tool_call";
  return verdict.tool === "skill" ? "skill_input" : "skill_read";
}

/**
 * The finding that stands for the whole verdict. In an allowed call, that is one that needed an approval or an
 * exemption, else the one about the tool or the command itself.
 */
export function leadingFinding({ action, findings, tool }: Verdict): Finding {
  const allowed = action === "allow" ? findings : [];
  const finding =
    allowed.find(({ approvedBy }) => approvedBy) ??
    allowed.find(({ infrastructure }) => infrastructure) ??
    allowed.find(({ gate }) => gate === "tool" || gate === "bash" || gate === "mcp") ??
    findings[0];
  if (!finding) throw new Error(`the verdict on \`${tool}\` has no finding`);
  return finding;
}
