// Pi's grep counts every match toward its limits, so with a protected file's lines taken out afterwards, what is left
// would still show that it matched. Gatehouse's own `grep` passes over those files before it counts.
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import type { AgentToolResult, GrepToolDetails, GrepToolInput } from "@earendil-works/pi-coding-agent";
import { fieldOf } from "@gatehouse/runtime";
import type { Host } from "../host.ts";
import type { Session } from "../session/session.ts";
import { contextOf, type FoundLine, search } from "./ripgrep.ts";

type Result = AgentToolResult<GrepToolDetails | undefined>;

const DEFAULT_LIMIT = 100;
export const NO_MATCHES = "No matches found";

async function* openLines(
  lines: AsyncIterable<FoundLine>,
  withholds: (file: string) => boolean,
): AsyncGenerator<FoundLine> {
  let current: { file: string; isWithheld: boolean } | undefined;
  for await (const line of lines) {
    if (line.file !== current?.file) current = { file: line.file, isWithheld: withholds(line.file) };
    if (!current.isWithheld) yield line;
  }
}

/** The first matches with the lines around them, in the form and with the notices of Pi's tool. */
async function resultOf(lines: AsyncIterable<FoundLine>, input: GrepToolInput, pi: Host["grep"]): Promise<Result> {
  const limit = Math.max(1, Math.floor(input.limit ?? DEFAULT_LIMIT));
  const details: GrepToolDetails = {};
  const rows: string[] = [];
  let [matches, bytes] = [0, 0];
  let last: FoundLine | undefined;
  for await (const line of lines) {
    const isNearLast = line.file === last?.file && line.number <= last.number + contextOf(input);
    if (matches === limit && line.isMatch) details.matchLimitReached = limit;
    if (matches === limit && !isNearLast) {
      if (details.matchLimitReached) break;
      continue;
    }
    const counts = line.isMatch && matches < limit;
    const { text, wasTruncated } = pi.truncateLine(line.text);
    const row = counts ? `${line.file}:${line.number}: ${text}` : `${line.file}-${line.number}- ${text}`;
    rows.push(row);
    if (wasTruncated) details.linesTruncated = true;
    if (counts) [matches, last] = [matches + 1, line];
    bytes += Buffer.byteLength(row) + 1;
    if (bytes > pi.DEFAULT_MAX_BYTES + 1) break;
  }
  if (rows.length === 0) return { content: [{ type: "text", text: NO_MATCHES }], details: undefined };

  const truncation = pi.truncateHead(rows.join("\n"), { maxLines: Infinity });
  if (truncation.truncated) details.truncation = { ...truncation, maxLines: rows.length };
  const notices = [
    details.matchLimitReached && `${limit} matches limit reached. Use limit=${limit * 2} for more, or refine pattern`,
    details.truncation && `${pi.formatSize(pi.DEFAULT_MAX_BYTES)} limit reached`,
    details.linesTruncated && "Some lines truncated. Use read tool to see full lines",
  ].filter(Boolean);
  const text = truncation.content + (notices.length > 0 ? `\n\n[${notices.join(". ")}]` : "");
  return { content: [{ type: "text", text }], details };
}

/** Where Pi looks for it. */
function ripgrepOf(pi: Host["grep"]): string {
  const own = join(pi.getAgentDir(), "bin", process.platform === "win32" ? "rg.exe" : "rg");
  return existsSync(own) ? own : "rg";
}

/** Takes over Pi's `grep` once it is in use, unless another extension has. Call it only between turns. */
export function takeOverGrep({ pi, ctx, project }: Session, { grep }: Host): void {
  if (!pi.getActiveTools().includes("grep")) return;
  if (pi.getAllTools().find(({ name }) => name === "grep")?.sourceInfo.source !== "builtin") return;
  const definition = grep.createGrepToolDefinition(ctx.cwd);
  const execute: typeof definition.execute = async (id, input, signal, ...rest) => {
    const root = project.gatekeeper.toolPath(input.path || ".");
    const call = { tool: "grep", input };
    const withheld = statSync(root, { throwIfNoEntry: false })?.isDirectory() ? project.withheldFiles(call) : undefined;
    if (!withheld || (withheld.isWhole && withheld.files.length === 0))
      return definition.execute(id, input, signal, ...rest);

    const withholds = project.withholder(call);
    const run = (): Promise<Result> => {
      const lines = search(ripgrepOf(grep), root, input, signal);
      return resultOf(
        openLines(lines, (file) => withholds(join(root, file))),
        input,
        grep,
      );
    };
    return run().catch(async (error: unknown) => {
      if (fieldOf(error, "code") !== "ENOENT") throw error;
      // Pi's tool fetches ripgrep, or says why it cannot.
      await definition.execute(id, { ...input, pattern: "" }, signal, ...rest);
      return run();
    });
  };
  pi.registerTool({ ...definition, execute });
}
