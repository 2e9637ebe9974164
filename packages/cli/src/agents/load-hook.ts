// The hook is a new process at each of an agent's calls, and most of its time would go on finding and compiling code.
// So the build makes one script of it (see hook-bundle.ts), and V8's compiled code for that is kept between calls.
import { createRequire } from "node:module";

type Hook = typeof import("./hook.ts");

// An `import` of a built-in module loads all that it offers.
const require = createRequire(import.meta.url);
const fs: typeof import("node:fs") = require("node:fs");
const path: typeof import("node:path") = require("node:path");
const { Script }: typeof import("node:vm") = require("node:vm");

const SLOW_TO_LOAD = /^node:(?:crypto|child_process|stream\/promises|timers\/promises)$/;

/** Where a module is installed, by the names that lead to it from here. */
function urlOf(...names: string[]): string {
  const file = names.reduce((from, name) => createRequire(from).resolve(name), import.meta.url);
  return require("node:url").pathToFileURL(file).href;
}

/** The script's `require`, which notes each module that is used. */
function requireNoting(used: Set<string>): (id: string) => unknown {
  function load(id: string): Record<PropertyKey, unknown> {
    used.add(id);
    return require(id);
  }
  return (id) => (SLOW_TO_LOAD.test(id) ? new Proxy({}, { get: (_, key) => load(id)[key] }) : load(id));
}

/** In the agent folder, which no call may write unasked. Node's own cache is in the temp folder, which any may. */
function cacheFolder(): string {
  const { PI_CODING_AGENT_DIR: moved = "" } = process.env;
  const agentDir = path.isAbsolute(moved) ? moved : path.join(require("node:os").homedir(), ".pi", "agent");
  return path.join(agentDir, "gatehouse-hooks", "code");
}

/** The file's first line names the modules and the kinds of call of the runs whose code follows. */
function readKept(file: string): { marks: string[]; code: Buffer | undefined } {
  try {
    const bytes = fs.readFileSync(file);
    const end = bytes.indexOf("\n");
    return { marks: bytes.toString("utf8", 0, end).split(" "), code: bytes.subarray(end + 1) };
  } catch {
    return { marks: [], code: undefined };
  }
}

/** V8 does not check the code for damage, so the file must appear whole. Without it the hook is only slower. */
function keep(file: string, marks: Set<string>, code: Buffer): void {
  const [folder, draft] = [path.dirname(file), `${file}.${process.pid}`];
  try {
    fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
    for (const old of fs.readdirSync(folder).map((name) => path.join(folder, name)))
      if (Date.now() - fs.statSync(old).mtimeMs > 86_400_000) fs.rmSync(old);
    fs.writeFileSync(draft, Buffer.concat([Buffer.from(`${[...marks].join(" ")}\n`), code]), {
      mode: 0o600,
      flush: true,
    });
    fs.renameSync(draft, file);
  } catch {
    // See above.
  }
}

async function loadAndRun(args: readonly string[]): Promise<number> {
  const filename = require("node:url").fileURLToPath(new URL("hook.cjs", import.meta.url));
  const { ino, ctimeMs } = fs.statSync(filename);
  const cache = path.join(cacheFolder(), `${process.version}-${process.arch}-${ino}-${ctimeMs}`);
  const kept = readKept(cache);
  const script = new Script(fs.readFileSync(filename, "latin1"), { filename, cachedData: kept.code });
  const used = new Set(script.cachedDataRejected ? [] : kept.marks);
  const known = used.size;
  const hook: Partial<Hook> = {};
  script.runInThisContext()(hook, requireNoting(used), filename, urlOf);
  if (!hook.hook) throw new Error(`${filename} is damaged`);
  const { stdout, stderr, exitCode, kind } = await hook.hook(args);
  if (stdout) process.stdout.write(stdout);
  if (stderr) process.stderr.write(stderr);
  if (kind) used.add(kind);
  // V8 keeps only the functions that have run. A new module or kind of call shows that others have.
  if (used.size > known) keep(cache, used, script.createCachedData());
  return exitCode;
}

/** `args` are the words after `hook`. An installation that is broken blocks, as any other fault does. */
export function runBundledHook(args: readonly string[]): Promise<number> {
  return loadAndRun(args).catch((error: unknown) => {
    process.stderr.write(`Gatehouse blocked this call because its hook cannot start: ${error}. Tell the user.\n`);
    return 2;
  });
}
