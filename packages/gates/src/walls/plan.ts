import type { Policy } from "@gatehouse/rule-engine";
import type { Plan } from "@gatehouse/sandbox";
import { variableGate } from "../gates/widening.ts";
import { approvalFor } from "../settling/settle.ts";
import { lockControls } from "./controls.ts";
import { guardBelow, guardMissing, guardNamed } from "./guard.ts";
import { createLevels, type Grounds } from "./levels.ts";
import { openPaths } from "./reach.ts";
import { Sketch } from "./sketch.ts";

function passedVariables({ inside, sandbox, approvals, context }: Grounds): string[] {
  return sandbox.secretVariables().filter((name) => {
    const { finding, subject } = variableGate(name, context.rules);
    if (finding.action !== "ask") return finding.action === "allow";
    return inside.variables.includes(name) || approvalFor(finding, subject(), approvals) !== undefined;
  });
}

/** Where the walls of a call stand, once it has been let through. The gates decide each file, as they would for a tool. */
export function planOf(grounds: Grounds, policy: Policy): Plan {
  const { paths } = grounds.context;
  const { allowed, guarded } = policy.namedPlaces();
  const sketch = new Sketch();
  const levels = createLevels(grounds);
  const roots = [...new Set(openPaths(allowed, sketch, levels, grounds))];
  const outermost = roots.filter((root) => !roots.some((other) => other !== root && paths.contains(other, root)));
  const nested = outermost.flatMap((root) => guardBelow(root, sketch, levels, grounds));
  guardNamed(guarded, sketch, levels, grounds);
  guardMissing(sketch, levels, grounds);
  lockControls(nested, sketch, grounds);
  const { links, network, seen } = grounds.inside;
  return { paths: sketch.paths(), links, network, hostCaches: seen === "all", variables: passedVariables(grounds) };
}
