import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";

export const LEAVES: readonly string[] = [
  "bash-ast",
  "path-normalizer",
  "rule-engine",
  "session-store",
  "sandbox",
  "undo",
];
const BELOW_RUNTIME = [...LEAVES, "gates", "policy-loader"];
const BELOW_HOSTS = [...BELOW_RUNTIME, "runtime"];

/** The siblings that each package may import. */
const LAYERS = new Map<string, readonly string[]>([
  ...LEAVES.map((leaf): [string, string[]] => [leaf, []]),
  ["gates", LEAVES],
  ["policy-loader", ["rule-engine", "session-store"]],
  ["runtime", BELOW_RUNTIME],
  ["pi-adapter", BELOW_HOSTS],
  ["hook-adapter", BELOW_HOSTS],
  ["cli", [...BELOW_HOSTS, "hook-adapter"]],
]);

const IMPORT = /\b(?:from|import|require)\s*\(?\s*["']([^"'\n]+)["']/g;

function importFault(name: string, folder: string, file: string, specifier: string): string | undefined {
  if (specifier.startsWith("."))
    return relative(folder, resolve(dirname(file), specifier)).startsWith("..") ? "leaves its package" : undefined;
  if (specifier.startsWith("@earendil-works/") && name !== "pi-adapter") return "is Pi, which only pi-adapter knows";
  const [scope, sibling = "", deeper] = specifier.split("/");
  if (scope !== "@gatehouse") return undefined;
  if (deeper !== undefined) return "goes past the package's entry";
  return LAYERS.get(name)?.includes(sibling) ? undefined : `is not a layer below ${name}`;
}

function packageFaults(name: string, folder: string): string[] {
  if (!LAYERS.has(name)) return [`${name}: has no place in scripts/layers.ts`];
  const manifest = join(folder, "package.json");
  const { dependencies = {} }: { dependencies?: object } = JSON.parse(readFileSync(manifest, "utf8"));
  const sources = readdirSync(join(folder, "src"), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".ts") && !file.endsWith(".test.ts"))
    .map((file) => join(folder, "src", file));
  const uses = [
    ...Object.keys(dependencies).map((specifier) => ({ file: manifest, specifier })),
    ...sources.flatMap((file) =>
      Array.from(readFileSync(file, "utf8").matchAll(IMPORT), ([, specifier = ""]) => ({ file, specifier })),
    ),
  ];
  return uses.flatMap(({ file, specifier }) => {
    const fault = importFault(name, folder, file, specifier);
    return fault ? [`${relative(dirname(folder), file)}: "${specifier}" ${fault}`] : [];
  });
}

/** Each import or dependency in a folder of packages that goes against the layers. */
export function layerFaults(packages: string): string[] {
  const folders = readdirSync(packages, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return folders.flatMap(({ name }) => packageFaults(name, join(packages, name)));
}
