import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import type { Notices } from "@gatehouse/runtime";

export const AUTO_APPROVE_FLAG = "auto-approve";

export function registerFlags(pi: ExtensionAPI): void {
  pi.registerFlag(AUTO_APPROVE_FLAG, { type: "boolean", description: "Answer Gatehouse's asks with yes; denies hold" });
}

/** Pi takes the word after any extension's flag as its value, so `pi -p --auto-approve "Fix it"` would do nothing. */
export function warnOfLostPrompt(notices: Notices): void {
  const flag = `--${AUTO_APPROVE_FLAG}`;
  if (process.argv.some((word, index) => process.argv[index - 1] === flag && !/^[-@]/.test(word))) {
    notices.once(`Pi drops the argument that follows \`${flag}\`. Put the flag after your prompt.`);
  }
}
