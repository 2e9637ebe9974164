import type { Variables } from "../ports.ts";

type Environment = Readonly<Record<string, string | undefined>>;

/** `expanded` fills while the text is interpreted, which is over before anything here is asked. */
export function variablesOf(
  env: Environment,
  expanded: ReadonlyMap<string, string | undefined>,
  isSecret: (name: string, value: string) => boolean,
): Variables {
  const secret = (name: string): string | undefined => {
    const value = expanded.has(name) ? expanded.get(name) : env[name];
    return typeof value === "string" && value !== "" && isSecret(name, value) ? value : undefined;
  };
  let found: string[] | undefined;
  return {
    secret,
    secretNames: () => Object.keys(env).filter(secret),
    expandedSecrets() {
      found ??= [...expanded.keys()].filter((name) => secret(name) && /^\w+$/.test(name));
      return found;
    },
  };
}
