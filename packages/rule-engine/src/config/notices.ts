import type { Position, PresetName, Problem, Scope } from "../types.ts";

/** A config file that the user wrote or trusts. An agent's frontmatter only adds to the policy in force. */
export function isOwnConfig({ origin, tightenOnly, settingsOnly }: Scope): boolean {
  return !tightenOnly && !settingsOnly && origin !== "agent" && origin !== "project-agent";
}

function startOf({ file }: Scope): { position?: Position } {
  return file === undefined ? {} : { position: { file, line: 1, column: 1 } };
}

function mayLoosen({ preset, rules, settings }: Scope): boolean {
  return (
    !!preset || rules.some(({ action }) => action !== "deny") || Object.keys(settings).some((key) => key !== "examples")
  );
}

/** The scopes' own problems, each notice once, and the notices that only the scopes together can tell. */
export function policyNotices(scopes: readonly Scope[], preset: PresetName | undefined): Problem[] {
  const told = new Set<string>();
  const problems = scopes
    .flatMap((scope) => scope.problems)
    .filter(({ severity, message }) => severity !== "notice" || (!told.has(message) && told.add(message)));

  const untrusted = scopes.find((scope) => scope.tightenOnly && !scope.settingsOnly && mayLoosen(scope));
  if (untrusted) {
    problems.push({
      severity: "notice",
      code: "project-tightens-only",
      message: "This project's policy can only make decisions stricter, because the project is not trusted",
      fix: `${untrusted.trustAdvice ?? "Trust the project"}, or put its allow rules and settings in your own config`,
      ...startOf(untrusted),
    });
  }

  const configs = scopes.filter(isOwnConfig);
  const fallback = configs.flatMap(({ rules }) => rules).findLast(({ surface }) => surface === "*");
  const [first] = configs;
  if (first && !preset && !fallback && !problems.some(({ severity }) => severity === "error")) {
    problems.push({
      severity: "notice",
      code: "no-preset",
      message: 'The config has no preset and no "*" rule, so everything without a rule is asked about',
      fix: 'Add "preset": "standard" to allow reading and read-only commands in the project',
      ...startOf(first),
    });
  }
  return problems;
}
