name: Release

on:
  workflow_run:
    workflows: [CI]
    types: [completed]
    branches: [main]

concurrency: release

permissions:
  contents: write
  pull-requests: write

jobs:
  release:
    # Only the commit that CI passed, and only while it is the newest on main.
    if: >-
      github.event.workflow_run.conclusion == 'success' && github.event.workflow_run.event == 'push' &&
      github.event.workflow_run.head_sha == github.sha
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npx -y pnpm@12.30.1 install --frozen-lockfile
      - name: Log in to the registry
        run: |
          npm config set "$(npm config get registry | cut -d: -f2-):_authToken" "$NPM_TOKEN"
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
      # With changesets pending this opens a pull request that versions them; once that is merged, it publishes.
      # The action's major goes with that of @changesets/cli: v2 for 3.
      - uses: changesets/action@v2
        with:
          version-script: npx -y pnpm@12.30.1 version-packages
          publish-script: npx -y pnpm@12.30.1 release
          github-token: ${{ secrets.GITHUB_TOKEN }}
