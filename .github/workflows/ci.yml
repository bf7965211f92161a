name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    # `.ci/run` installs Debian's packages. Ubuntu's Chromium is a snap.
    container:
      image: buildpack-deps:bookworm-scm
      options: --init
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        node: ["20.19", "lts/*"]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      - run: .ci/run
