// An undo can be made from a terminal while its session runs elsewhere, or has ended. So word of it waits in a file.
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";

const KEPT_MS = 14 * 86_400_000;

function fileOf(store: string, session: string): string {
  return join(store, "news", `${Buffer.from(session).toString("hex").slice(-200)}.txt`);
}

export function leaveNews(store: string, session: string, text: string): void {
  const file = fileOf(store, session);
  const folder = dirname(file);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    appendFileSync(file, `${text}\n`, { mode: 0o600 });
    for (const other of readdirSync(folder).map((name) => join(folder, name)))
      if (Date.now() - statSync(other).mtimeMs > KEPT_MS) rmSync(other);
  } catch {
    // The files are back, which is what the user has to hear.
  }
}

export function takeNews(store: string, session: string): string | undefined {
  const file = fileOf(store, session);
  if (!existsSync(file)) return undefined;
  const text = readFileSync(file, "utf8");
  rmSync(file, { force: true });
  return text.trim() || undefined;
}
