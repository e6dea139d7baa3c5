# The checks themselves are in .ci/run, so that they are the same here and on your own machine.
name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  check:
    # Its image has Chromium, Python and `ip`, which .ci/run would otherwise install as root.
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          # The install check clones this checkout by its git URL.
          fetch-depth: 0
          persist-credentials: false
      - name: Put the commit on a branch, where a clone finds it
        run: git switch --force-create ci
      - uses: actions/setup-node@v4
        with:
          # The oldest that is supported. .ci/run fetches Node 24 itself.
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Allow user namespaces, for the sandbox in which real clients run
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run
