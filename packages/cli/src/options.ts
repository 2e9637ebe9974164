import type { PresetName } from "@gatehouse/rule-engine";

/** The options that the verbs share. */
export interface CommonOptions {
  config?: string;
  cwd?: string;
  agent?: string;
  json?: boolean;
  trust?: boolean;
}

export interface CheckOptions extends CommonOptions {
  tool?: string;
  input?: string;
}

export interface ReplayOptions extends CommonOptions {
  suggest?: boolean;
  against?: string;
}

export interface InitOptions extends CommonOptions {
  preset: PresetName;
  project?: boolean;
}

export interface LogOptions extends Pick<CommonOptions, "cwd" | "json"> {
  all?: boolean;
  session?: string;
  last: string;
}

export interface UndoOptions extends Pick<CommonOptions, "cwd" | "json"> {
  yes?: boolean;
  overwrite?: boolean;
}

export interface RunOptions extends CommonOptions {
  network?: boolean;
}

export interface LintOptions extends CommonOptions {
  strict?: boolean;
}

export interface ApprovalsOptions extends Pick<CommonOptions, "cwd" | "json"> {
  all?: boolean;
}

export interface InstallOptions extends Pick<CommonOptions, "cwd"> {
  project?: boolean;
}

export interface TrustOptions extends Pick<CommonOptions, "cwd"> {
  yes?: boolean;
  revoke?: boolean;
}
