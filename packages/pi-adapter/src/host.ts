/** What the entry hands over from the running Pi. Importing it here would load a second copy of Pi. */
export interface Host {
  version?: string;
  getPackageDir(): string;
  hasTrustRequiringProjectResources(cwd: string): boolean;
  bash: Pick<
    typeof import("@earendil-works/pi-coding-agent"),
    "createBashToolDefinition" | "createLocalBashOperations" | "getShellConfig"
  >;
  grep: Pick<
    typeof import("@earendil-works/pi-coding-agent"),
    "createGrepToolDefinition" | "getAgentDir" | "truncateHead" | "truncateLine" | "formatSize" | "DEFAULT_MAX_BYTES"
  >;
  loadTui(): Promise<typeof import("@earendil-works/pi-tui")>;
}
