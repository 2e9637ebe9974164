import { existsSync } from "node:fs";
import type { Finding, Verdict } from "@gatehouse/gates";
import { type Authorization, asksOf, messageOf, type Request, unlessAborted } from "@gatehouse/runtime";
import type { Session } from "../session/session.ts";
import type { AuthorizerAnswer, AuthorizerDetails, AuthorizerLog } from "./api.ts";
import type { Callbacks } from "./callbacks.ts";
import { createQuery } from "./service.ts";
import { leadingFinding, sourceOf, surfaceOf } from "./vocabulary.ts";

const guardsPaths = ({ gate }: Finding) => gate === "path" || gate === "external-directory";
const touchesFile = ({ effect }: Finding) => effect === "read" || effect === "write" || effect === "list";
const readsNothing = ({ effect, value }: Finding) => (effect === "read" || effect === "list") && !existsSync(value);

function detailsOf(request: Request, verdict: Verdict): AuthorizerDetails {
  const { tool, command } = verdict;
  const asks = asksOf(verdict);
  const leading = leadingFinding(verdict);
  const path = asks.find(touchesFile)?.value;
  return {
    requestId: request.id,
    source: sourceOf(verdict),
    agentName: request.agentName ?? null,
    toolName: tool,
    payload: {
      input: structuredClone(request.call.input),
      asks: asks.map((ask) => ({ surface: surfaceOf(ask, tool), value: ask.value, summary: ask.summary })),
    },
    command,
    path,
    target: leading.gate === "mcp" ? leading.value : undefined,
    accessIntent: {
      surface: surfaceOf(leading, tool),
      matchValues: [leading.value],
      boundaryValue: path ?? null,
      askingUnits: asks.filter(({ gate }) => gate === "bash").map(({ value }) => value),
    },
  };
}

function allows(answer: AuthorizerAnswer, ask: Finding): boolean {
  if (ask.needsHuman) return false;
  switch (answer.kind) {
    case "allow":
      return !guardsPaths(ask) || (answer.delegationLicense === "nothing-on-disk" && readsNothing(ask));
    case "allow_units":
      return ask.gate === "bash" && answer.units.some((unit) => unit === ask.value);
    case "defer":
      return false;
    default:
      throw new TypeError("its answer's `kind` must be allow, allow_units, deny or defer");
  }
}

/** Puts an ask to the authorizers that the config names, in order, until one settles it. */
export async function runAuthorizers(
  { project, notices }: Session,
  { authorizers }: Callbacks,
  request: Request,
  verdict: Verdict,
): Promise<Authorization> {
  const log: AuthorizerLog = {
    review: (event, details = {}) => project.logs.note("review", event, details),
    debug: (event, details = {}) => project.logs.note("debug", event, details),
  };
  let open = asksOf(verdict);
  for (const name of project.policy().settings.authorizerChain) {
    const authorize = authorizers.get(name);
    if (!authorize) {
      notices.once(`\`authorizerChain\` names \`${name}\`, which no extension has registered. It is skipped.`);
      continue;
    }
    try {
      const pending = authorize(detailsOf(request, verdict), createQuery(project), log);
      const answer = await unlessAborted(pending, request.signal);
      if (answer.kind === "deny") {
        return { kind: "deny", name, reason: typeof answer.reason === "string" ? answer.reason : undefined };
      }
      open = open.filter((ask) => !allows(answer, ask));
      if (open.length === 0) return { kind: "allow", name };
    } catch (error) {
      if (!request.signal?.aborted) notices.once(`The authorizer \`${name}\` failed: ${messageOf(error)}`);
      return { kind: "failed" };
    }
  }
  return { kind: "defer" };
}
