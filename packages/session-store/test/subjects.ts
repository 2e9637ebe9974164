import type { Access, Approval, ApprovalPaths, Subject } from "../src/index.ts";

export const posix: ApprovalPaths = {
  cwd: "/home/me/app",
  home: "/home/me",
  flavor: "posix",
  resolve: (path) => path.replace(/^\/alias\b/, "/home/me"),
};
export const windows: ApprovalPaths = {
  cwd: "C:\\Users\\Me\\App",
  home: "C:\\Users\\Me",
  flavor: "win32",
  resolve: (path) => path,
};

type PathSubject = Extract<Subject, { kind: "path" }>;

export function file(path: string, access: Access = "read"): PathSubject {
  return { kind: "path", path, access, folder: false, alone: false };
}

export function folder(path: string, access: Access = "read"): PathSubject {
  return { ...file(path, access), folder: true };
}

export function command(text: string, action?: string, readOnly = false): Extract<Subject, { kind: "command" }> {
  return {
    kind: "command",
    text,
    digest: `digest of ${text}`,
    words: text.split(" "),
    action: action?.split(" "),
    readOnly,
  };
}

export function name(text: string): Subject {
  return { kind: "name", name: text };
}

export function approvalOf(word: string): Approval {
  return { rule: { surface: "bash", pattern: "*" }, grant: { kind: "prefix", words: [word], readOnly: false } };
}
