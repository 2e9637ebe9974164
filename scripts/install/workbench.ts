import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

export const CHECKOUT: string = join(import.meta.dirname, "../..");
export const PNPM: readonly string[] = ["npx", "-y", "pnpm@12.30.1"];

type Environment = Record<string, string | undefined>;

/** A user's environment: nothing of this checkout is on the PATH, and nothing is left of the running script. */
const USER_ENVIRONMENT: Environment = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(npm_(package|lifecycle|command|execpath|config_(user_agent|local_prefix))|pnpm_config_verify|NODE_(ENV|PATH)$|VITEST)/.test(
          name,
        ),
    ),
  ),
  PATH: process.env.PATH?.split(delimiter)
    .filter((folder) => !folder.startsWith(CHECKOUT))
    .join(delimiter),
  TURBO_TELEMETRY_DISABLED: "1",
};

/** Runs a command as a user would, and gives what it printed. A failure rejects with all of its output. */
export async function run(
  [program = "", ...args]: readonly string[],
  cwd: string,
  env: Environment = {},
): Promise<string> {
  const options = { cwd, env: { ...USER_ENVIRONMENT, ...env }, maxBuffer: 2 ** 28 };
  const { stdout } = await promisify(execFile)(program, args, options).catch((error: Error & { stdout?: string }) => {
    throw new Error(`${error.message}\n${error.stdout ?? ""}`);
  });
  return stdout;
}

export interface Workbench {
  /** A new folder outside the checkout, with these files in it. */
  folder(name: string, files?: Record<string, string>): string;
  remove(): void;
}

export function makeWorkbench(): Workbench {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "gatehouse-install-")));
  return {
    folder(name, files = {}) {
      mkdirSync(join(root, name), { recursive: true });
      for (const [file, text] of Object.entries(files)) writeFileSync(join(root, name, file), text);
      return join(root, name);
    },
    remove: () => rmSync(root, { recursive: true, force: true }),
  };
}

export async function commitAll(repository: string, message: string): Promise<void> {
  await run(["git", "add", "--all"], repository);
  await run(["git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-qm", message], repository);
}

/** Makes `folder` a repository of the checkout's files as they are now, committed or not, and with no build. */
export async function snapshot(folder: string): Promise<string> {
  const files = await run(["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"], CHECKOUT);
  for (const file of files.split("\0").filter((name) => name && existsSync(join(CHECKOUT, name)))) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    cpSync(join(CHECKOUT, file), join(folder, file));
  }
  await run(["git", "init", "-q", "-b", "main"], folder);
  await commitAll(folder, "Snapshot");
  return folder;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const address = server.address();
  await once(server.close(), "close");
  if (typeof address !== "object" || !address) throw new Error("the server has no port");
  return address.port;
}

export interface Server {
  port: number;
  stop(): void;
}

/** Starts a server on a free port of the loopback address, and waits until it takes connections. */
export async function serve(command: (port: number) => readonly string[], cwd: string): Promise<Server> {
  const port = await freePort();
  const [program = "", ...args] = command(port);
  const child = spawn(program, args, { cwd, stdio: "ignore" });
  for (let tries = 0; tries < 300 && child.exitCode === null; tries++) {
    const socket = connect(port, "127.0.0.1");
    const isUp = await once(socket, "connect").then(
      () => true,
      () => false,
    );
    socket.destroy();
    if (isUp) return { port, stop: () => child.kill() };
    await sleep(200);
  }
  child.kill();
  throw new Error(`${program} ${args.join(" ")} did not start`);
}

/** An empty registry that takes the @gatehouse packages from anyone, and knows no others. */
export async function startRegistry(bench: Workbench): Promise<Server> {
  const config = {
    storage: "./storage",
    packages: { "@gatehouse/*": { access: "$all", publish: "$all" } },
    web: { enable: false },
  };
  const folder = bench.folder("registry", { "package.json": "{}", "config.yaml": JSON.stringify(config) });
  await run(["npm", "install", "--no-audit", "--no-fund", "--ignore-scripts", "verdaccio@6"], folder);
  const bin = "node_modules/verdaccio/bin/verdaccio";
  return serve((port) => [process.execPath, bin, "--config", "config.yaml", "--listen", `127.0.0.1:${port}`], folder);
}
