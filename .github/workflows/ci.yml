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
      - run: bash .ci/run
