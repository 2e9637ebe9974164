import type { Decision, Scope } from "../types.ts";
import { stricter } from "./decision.ts";

/** For each scope with a locked deny: those denies, and the exceptions that the same file makes. */
export function lockedParts(scopes: readonly Scope[]): Scope[] {
  return scopes
    .filter(({ rules }) => rules.some(({ locked }) => locked))
    .map((scope) => ({ ...scope, rules: scope.rules.filter(({ action, locked }) => locked || action !== "deny") }));
}

export function heldByLock(decision: Decision, locked: Decision): Decision {
  return locked.action === "deny" || locked.needsHuman ? stricter(decision, locked) : decision;
}

/** `piInfrastructureReadPaths` would be a way round an earlier scope's lock on the outside. */
export function withoutLockLifting(scopes: readonly Scope[]): Scope[] {
  const first = scopes.findIndex(({ rules }) =>
    rules.some(({ locked, surface }) => locked && /^external/.test(surface)),
  );
  return scopes.map((scope, i) => {
    if (first < 0 || i <= first) return scope;
    const { piInfrastructureReadPaths: _, ...settings } = scope.settings;
    return { ...scope, settings };
  });
}

/**
 * For each scope whose locks a later one could get round by describing a program or a tool: those locks alone, with
 * the settings that held when they were written.
 */
export function locksBeforeDescriptions(scopes: readonly Scope[]): Scope[][] {
  const last = scopes.findLastIndex(
    ({ settings, tightenOnly }) => !tightenOnly && (settings.commandEffects ?? settings.shellTools),
  );
  return scopes
    .slice(0, Math.max(last, 0))
    .flatMap((scope, at) =>
      lockedParts([scope]).map((locked) => [
        ...scopes.slice(0, at).map((earlier) => ({ ...earlier, rules: [], preset: undefined, problems: [] })),
        { ...locked, preset: undefined, problems: [] },
      ]),
    );
}
