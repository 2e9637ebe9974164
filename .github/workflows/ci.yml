name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      # The oldest Node that a user's machine may have. The toolchain brings its own.
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      # Ubuntu's AppArmor keeps bubblewrap from its user namespaces until it has a profile.
      - name: Install bubblewrap
        run: |
          sudo apt-get update -qq && sudo apt-get install -y -qq bubblewrap
          echo 'abi <abi/4.0>, profile gatehouse-bwrap /usr/bin/bwrap flags=(unconfined) { userns, }' | sudo apparmor_parser -r
      - run: bash .ci/run

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npx -y pnpm@12.30.1 install --frozen-lockfile
      - run: npx -y pnpm@12.30.1 build
      - run: npx -y pnpm@12.30.1 exec vitest run packages/sandbox/test/seatbelt.test.ts
      - name: A script runs in the real Pi, and cannot read .env
        run: |
          npx -y pnpm@12.30.1 demo < /dev/null | tee demo.txt
          grep -q 'cat: .env: Operation not permitted' demo.txt
