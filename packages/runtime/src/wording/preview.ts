import type { ToolCall } from "@gatehouse/gates";
import { fieldOf } from "../unknown.ts";

function signed(sign: string, text: unknown): string[] {
  if (typeof text !== "string" || text === "") return [];
  return text
    .replace(/\n$/, "")
    .split("\n")
    .map((line) => `${sign} ${line}`);
}

function changeOf({ content, edits }: ToolCall["input"]): string {
  const hunks = (Array.isArray(edits) ? edits : []).map((edit) =>
    [...signed("-", fieldOf(edit, "oldText")), ...signed("+", fieldOf(edit, "newText"))].join("\n"),
  );
  return hunks.join("\n\n") || signed("+", content).join("\n");
}

/** A call's input for the dialog. With `isDrawn`, the host shows the call above it, a write's or an edit's text included. */
export function previewOf({ tool, input }: ToolCall, isDrawn: boolean): string | undefined {
  // The findings name the file.
  if (tool === "read" || tool === "ls" || Object.keys(input).length === 0) return undefined;
  if (tool === "write" || tool === "edit") return isDrawn ? undefined : changeOf(input);
  return tool === "codemode" && typeof input.code === "string" ? input.code : JSON.stringify(input);
}
