/** A program or subcommand, by the name that its aliases stand for. */
export interface Named {
  name: string;
  /** All of its names. */
  aliases?: readonly string[];
}

const CONTAINER_VERBS = "run create exec rm stop kill start restart logs cp".split(" ");

/** Commands that are one, although their names differ in more than an alias. */
const SAME: readonly (readonly string[])[] = [
  ...["docker", "podman"].flatMap((program) =>
    [
      ...CONTAINER_VERBS.map((verb) => [verb, `container ${verb}`]),
      ...["push", "pull"].map((verb) => [verb, `image ${verb}`]),
      ["build", "image build", "buildx build"],
      ["ps", "container ls"],
      ["images", "image ls"],
      ["rmi", "image rm"],
    ].map((group) => group.map((subcommand) => `${program} ${subcommand}`)),
  ),
  ["docker compose", "docker-compose"],
];
const GROUPS = new Map(SAME.flatMap((group) => group.map((name) => [name, group] as const)));
const IN_GROUPS = new Set(SAME.flat().map((name) => name.split(" ")[0]));

const hasOthers = ({ name, aliases }: Named): boolean => (aliases?.length ?? 1) > 1 || IN_GROUPS.has(name);
const joined = (before: string, word: string): string => (before ? `${before} ${word}` : word);

/** All other names of a program and its subcommands. */
export function synonymsOf(path: readonly Named[]): string[] {
  if (!path.some(hasOthers)) return [];
  let main = "";
  let all = [""];
  for (const { name, aliases = [name] } of path) {
    main = joined(main, name);
    const longer: string[] = [];
    for (const before of all) for (const alias of aliases) longer.push(joined(before, alias));
    all = longer.concat(GROUPS.get(main) ?? []);
  }
  return all.filter((name) => name !== main);
}
