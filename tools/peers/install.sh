#!/usr/bin/env bash
# Installs the real clients. With everything in place it takes about a second.
set -euo pipefail
cd "$(dirname "$0")"

npx -y pnpm@12 install --frozen-lockfile --silent
# The example clients import the same copies.
ln -sfn ../../tools/peers/node_modules ../../examples/clients/node_modules

# The AI SDK needs a later Node than the project does.
packages="python=3.12 anthropic=1.4.0 nodejs=24"
prefix=$PWD/.cache/conda
if [[ $(cat "$prefix/packages.txt" 2>/dev/null) != "$packages" ]]; then
  rm -rf "$prefix"
  # shellcheck disable=SC2086
  micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge $packages
  echo "$packages" >"$prefix/packages.txt"
fi
