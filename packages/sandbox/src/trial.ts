import { execFile } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { dirname, join } from "node:path";
import { findProgram } from "./paths.ts";
import type { Enclosure, Launch, Plan, Problem, Site } from "./types.ts";

const TIMEOUT_MS = 20_000;

// It prints what it could do. Only the first of these must work.
const SCRIPT = `
echo x > made && read -r _ < made && echo works
read -r _ < hidden && echo "read a hidden file"
read -r _ < HIDDEN && echo "read a hidden file by another spelling"
ln hidden linked && read -r _ < linked && echo "read a hidden file through a new link"
read -r _ < ../outside && echo "read a file outside"
echo x > ../escaped
(: <> "/dev/tcp/127.0.0.1/$1") && echo "connected to this machine"
echo done`;

function run({ file, args, env }: Launch, cwd: string): Promise<{ lines: string[]; error: string }> {
  return new Promise((done) => {
    execFile(file, args, { cwd, env, timeout: TIMEOUT_MS }, (error, stdout, stderr) =>
      done({ lines: stdout.split("\n").filter(Boolean), error: stderr.trim() || (error?.message ?? "no output") }),
    );
  });
}

/** Has a confined command try a hidden file, an outside write and a connection to a server that the trial starts. */
export async function trial(enclosure: Enclosure, site: Site): Promise<Problem | undefined> {
  const bash = findProgram("bash", site.env, site.project) ?? "/bin/bash";
  const root = mkdtempSync(join(dirname(site.stateDir), "gatehouse-trial-"));
  const cwd = join(root, "inside");
  const hidden = join(cwd, "hidden");
  mkdirSync(cwd, { recursive: true });
  for (const file of [hidden, join(root, "outside")]) writeFileSync(file, "x\n");
  const server = createServer((socket) => socket.destroy());
  try {
    await once(server.listen(0, "127.0.0.1"), "listening");
    const address = server.address();
    const port = typeof address === "object" ? address?.port : undefined;
    const plan: Plan = {
      paths: [
        { path: cwd, access: "write" },
        { path: hidden, access: "hidden" },
      ],
    };
    const command = await enclosure.confine(plan, { argv: [bash, "-c", SCRIPT, "trial", `${port}`], cwd, env: {} });
    const { lines, error } = await run(command, cwd);
    command.finish();
    if (lines[0] !== "works" || lines.at(-1) !== "done")
      return { code: "failed", message: `a trial command did not run: ${error.split("\n")[0]}` };
    const leaks = [...lines.slice(1, -1), ...(existsSync(join(root, "escaped")) ? ["wrote a file outside"] : [])];
    return leaks.length > 0 ? { code: "leaks", message: `a trial command ${leaks.join(", ")}` } : undefined;
  } finally {
    server.close();
    rmSync(root, { recursive: true, force: true });
  }
}
