import { type Endpoint, endpointsOf } from "../addresses.ts";
import type { CallDescription } from "../programs/call.ts";
import { exportedByText } from "./environment.ts";
import type { Step } from "./step.ts";

/** Variables that send a program's requests to, or through, another host. */
const HOST_VARIABLE =
  /^(?:(?:https?|ftp|all)_proxy|(?:pip|uv)_(?:extra_)?index_url|npm_config_(?:registry|(?:https_)?proxy)|goproxy|(?:docker|gh)_host)$/i;

function variableEndpoints({ analysis, state }: Step): Endpoint[] {
  return Object.entries(exportedByText(analysis, state) ?? {})
    .filter(([name]) => HOST_VARIABLE.test(name))
    .flatMap(([, value]) => (value.length > 1 ? [value] : (value[0] ?? "").split(/[,| ]/).map((item) => [item])))
    .filter((value) => value.length > 1 || !/^(?:direct|off|)$/.test(value[0] ?? ""))
    .flatMap((value) => endpointsOf(value));
}

/** The hosts in a program's arguments, and in variables that the text has set for it. Inherited ones are the user's. */
export function recordConnections(
  step: Step,
  program: string,
  { connections, needs, readOnly }: CallDescription,
): void {
  const { analysis, span } = step;
  for (const effect of connections) analysis.record(effect);
  if (readOnly && !needs) return;
  for (const endpoint of variableEndpoints(step)) analysis.record({ kind: "connect", span, ...endpoint, program });
}
