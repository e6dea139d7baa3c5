#!/usr/bin/env bash
# Runs a command where other people's programs can do no harm by accident: with no network but
# loopback, an empty environment, and a scratch home. It needs `unshare` and `ip`.
set -euo pipefail

home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT
unshare --map-root-user --net sh -c 'ip link set lo up && exec "$@"' sandbox \
  env -i PATH="$PATH" HOME="$home" TMPDIR="$home" "$@"
