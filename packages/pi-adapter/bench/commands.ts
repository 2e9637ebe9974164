import { readFileSync } from "node:fs";

const SAMPLES = [
  "git status --short",
  "git diff --stat main...HEAD | tail -20",
  "sed -n '1,120p' src/main.ts",
  "rg -n 'TODO|FIXME' src | head -40",
  "cd src && ls -la",
  "npm test 2>&1 | tail -30",
  "grep -rn 'export function' src --include='*.ts'",
  "cat package.json | jq -r '.scripts | keys[]'",
  "git add -A && git commit -m \"$(cat <<'END'\nTidy the parser\nEND\n)\"",
  "find src -name '*.ts' | xargs wc -l",
  'for f in src/*.ts; do echo "$f"; head -3 "$f"; done',
  "python3 - <<'END'\nprint(open('README.md').read())\nEND",
];

/** The commands of a file, each line plain text or JSON with a `command`; without a file, a few typical ones. */
export function commandsOf(file: string | undefined): string[] {
  if (file === undefined) return SAMPLES;
  const lines = new TextDecoder().decode(readFileSync(file)).split(/\r?\n/).filter(Boolean);
  if (lines.length === 0) throw new Error(`${file} holds no commands`);
  return lines.map((line) => (line.startsWith('{"') ? String(JSON.parse(line).command) : line));
}
