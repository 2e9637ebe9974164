import type { Finding } from "@gatehouse/gates";
import type { Project } from "@gatehouse/runtime";
import type { PermissionCheck, PermissionQuery, PermissionsService } from "./api.ts";
import { type Callbacks, register } from "./callbacks.ts";
import { leadingFinding, originOf } from "./vocabulary.ts";

function checkSource({ approvedBy, rule, gate }: Finding): PermissionCheck["source"] {
  if (approvedBy) return "session";
  if (rule.surface === "*") return "default";
  return gate === "tool" || gate === "bash" || gate === "mcp" || gate === "skill" ? gate : "special";
}

export function createQuery(project: Project): PermissionQuery {
  const findingOn = (surface: string, value: string | undefined, agent: string | undefined): Finding =>
    leadingFinding(project.check(surface, value, agent));

  return {
    checkPermission(surface, value, agent) {
      const finding = findingOn(surface, value, agent);
      return {
        toolName: surface,
        state: finding.action,
        source: checkSource(finding),
        origin: originOf(finding),
        matchedPattern: finding.rule.surface === "*" ? undefined : finding.rule.pattern,
        reason: finding.rule.reason,
        command: surface === "bash" ? value : undefined,
        target: surface === "mcp" ? finding.value : undefined,
      };
    },
    getToolPermission: (tool, agent) => findingOn(tool, undefined, agent).action,
  };
}

export function createService(project: Project, callbacks: Callbacks): PermissionsService {
  const { formatters, extractors, authorizers } = callbacks;
  return {
    ...createQuery(project),
    isToolFullyDenied: (tool, agent) => project.policy(agent).deniesTool(tool),
    registerToolInputFormatter: (tool, formatter) => register(formatters, tool, formatter),
    registerToolAccessExtractor: (tool, extractor) => register(extractors, tool, extractor),
    registerAuthorizer: (name, authorizer) => register(authorizers, name, authorizer),
    getToolInputFormatter: (tool) => formatters.get(tool),
    getToolAccessExtractor: (tool) => extractors.get(tool),
  };
}
