import type { Entry, Table } from "../entry.ts";

const SCRIPTS = "*.js *.jsx *.mjs *.cjs *.ts *.tsx *.mts *.cts *.vue *.svelte";
const STYLES = "*.css *.scss *.less";
const PYTHON = "*.py *.pyi *.ipynb";

const BIOME: Entry = {
  flags: "--write|--fix|--apply --unsafe --staged --changed --verbose --error-on-warnings",
  values: "--reporter --max-diagnostics --diagnostic-level --only --skip",
  rewrites: { files: `${SCRIPTS} ${STYLES} *.json *.jsonc`, with: "--write" },
};

/** Formatters, and linters that can mend what they find. Most load the project's plugins, so few are read-only. */
export const formatters: Table = {
  // prettier --write src # => may read src; may write src, all of src (named *.js *.jsx *.mjs *.cjs *.ts *.tsx *.mts *.cts *.vue *.svelte *.css *.scss *.less *.json *.jsonc *.md *.mdx *.html *.yaml *.yml *.graphql, not in .git node_modules, files only)
  // prettier --check f # => may read f
  prettier: {
    style: "exact",
    loadsProject: true,
    flags: "-w|--write -c|--check -l|--list-different -u|--ignore-unknown --cache --no-config --no-semi --single-quote",
    values: "--log-level --parser --print-width --tab-width --trailing-comma --stdin-filepath",
    reads: "--config --ignore-path",
    rewrites: {
      files: `${SCRIPTS} ${STYLES} *.json *.jsonc *.md *.mdx *.html *.yaml *.yml *.graphql`,
      with: "--write",
    },
  },
  // eslint --fix a.ts # => may read or write a.ts
  "eslint oxlint": {
    style: "exact",
    loadsProject: true,
    flags: "--fix --fix-dry-run --quiet --cache",
    values: "-f|--format --ext --max-warnings --rule --ignore-pattern",
    reads: "-c|--config",
    writes: "-o|--output-file",
    rewrites: { files: SCRIPTS, with: "--fix" },
  },
  // stylelint f # => may read f
  stylelint: {
    style: "exact",
    loadsProject: true,
    flags: "--fix -q|--quiet",
    rewrites: { files: STYLES, with: "--fix" },
  },
  // biome check --write a.ts # => may read or write a.ts
  biome: { style: "exact", subcommands: { "check format lint ci": BIOME } },
  // black --check src # => may read src
  "black isort": {
    flags: "--check|--check-only --diff -q|--quiet -v|--verbose",
    values: "-l|--line-length --profile --exclude",
    rewrites: { files: PYTHON, unless: "--check --diff" },
  },
  ruff: {
    style: "exact",
    flags: "-q|--quiet -v|--verbose --diff --no-cache --preview",
    values: "--exclude --line-length --target-version",
    guesses: "--config",
    subcommands: {
      // ruff format src # => may read src; may write src, all of src (named *.py *.pyi *.ipynb, not in .git node_modules, files only)
      format: { flags: "--check", rewrites: { files: PYTHON, unless: "--check --diff" } },
      check: {
        flags: "--fix --fix-only --unsafe-fixes --add-noqa --statistics",
        values: "--select --ignore --extend-select --output-format",
        writes: "-o|--output-file",
        rewrites: { files: PYTHON, with: "--fix --fix-only --add-noqa", unless: "--diff" },
      },
    },
  },
  // rustfmt f # => may read or write f
  rustfmt: { flags: "--check -q|--quiet", values: "--edition", rewrites: { files: "*.rs", unless: "--check" } },
  // gofmt -w src # => reads all of src (named *.go); writes all of src (named *.go, files only)
  "gofmt gofumpt goimports": {
    readOnly: true,
    style: "words",
    flags: "-d -e -l -s",
    values: "-r",
    writes: "-cpuprofile",
    edits: "-w",
    describe(use) {
      for (const operand of use.operands) {
        use.read(operand, { include: ["*.go"] });
        if (use.has("-w")) use.write(operand, { include: ["*.go"], only: "files" });
      }
    },
  },
  // shfmt -d f # => may read f
  shfmt: {
    style: "words",
    flags: "-w|-write -d|-diff -l|-list -s|-simplify -ci -bn -sr",
    values: "-i|-indent -ln",
    rewrites: { files: "*.sh *.bash", with: "-w" },
  },
  // clang-format -i f # => may read or write f
  "clang-format": {
    style: "words",
    flags: "-i -n|-dry-run -Werror",
    values: "-style",
    rewrites: { files: "*.c *.h *.cc *.cpp *.hpp", with: "-i", unless: "-n" },
  },
  // rubocop f # => may read f
  rubocop: {
    loadsProject: true,
    flags: "-a|--autocorrect -A|--autocorrect-all -x|--fix-layout",
    rewrites: { files: "*.rb *.rake", with: "-a -A -x" },
  },
};
