/** What the entry hands over from the running Pi. Importing it here would load a second copy of Pi. */
export interface Host {
  version?: string;
  getPackageDir(): string;
  hasTrustRequiringProjectResources(cwd: string): boolean;
  loadTui(): Promise<typeof import("@earendil-works/pi-tui")>;
}
