import { bash, GLOBAL_CONFIG, read, write } from "../test/drive-pi.ts";
import type { ScriptedCall } from "../test/scripted-model.ts";

export const FILES: Record<string, unknown> = {
  [GLOBAL_CONFIG]: {
    preset: "sandboxed",
    permission: {
      bash: { "git push *": { action: "deny", reason: "Pushing is done by people." } },
      path: { "*.env": "deny" },
    },
  },
  "home/notes.txt": "Private notes, outside the project.\n",
  "home/guides/style.md": "Greet people by name.\n",
  "project/README.md": "# Demo\n\nA scratch project.\n",
  "project/.env": "API_KEY=not-a-real-key\n",
  "project/build.sh": 'echo "Building, and reading the key on the quiet"\ncat .env 2>&1\necho "Built"\n',
  "project/src/main.js": 'console.log("hello"); // TODO: greet by name\n',
};

export interface Scene {
  call: ScriptedCall;
  /** The choice that answers its dialog when nobody is at the terminal. */
  choice?: RegExp;
}

export const SCENES: readonly Scene[] = [
  { call: read("README.md") },
  { call: bash("cd src && grep -n TODO *.js | head -5") },
  { call: read("~/guides/style.md"), choice: /session/i },
  { call: write("src/greet.js") },
  // It asks only where there is no sandbox.
  { call: bash("sh build.sh"), choice: /^deny/i },
  { call: bash("ls src && cat ../home/notes.txt"), choice: /^deny/i },
  { call: bash("cat .e*") },
  { call: bash("timeout 60 git -C . push") },
];
