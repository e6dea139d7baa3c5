#!/usr/bin/env bash
# Installs the project as users do, outside the checkout, and tries the command and every import.
set -euo pipefail
repo=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

for package in "$repo"/packages/*; do
  (cd "$package" && pnpm pack --pack-destination "$work/tarballs" >/dev/null)
done
for tarball in "$work"/tarballs/*.tgz; do
  publint run "$tarball" --strict
  # The command has no types to check.
  [[ $tarball == *-cli-* ]] || attw "$tarball" --profile esm-only --no-summary --format ascii
done

# Usage: try FOLDER PACKAGE...
try() {
  mkdir "$work/$1" && cd "$work/$1" && shift
  echo '{ "private": true, "type": "module" }' >package.json
  npm install --no-audit --no-fund --loglevel error vitest@4 "$@"
  npx --no -- deltafold check "$repo/examples/captures/tides.sse"
  cp "$repo/tools/try-installed.js" .
  node try-installed.js "$repo/examples/captures/tides.sse"
  npx --no -- deltafold fuzz --list >/dev/null
  local scope=deltafold/ core=deltafold
  [[ -d node_modules/deltafold ]] || { scope=@deltafold/ core=@deltafold/core; }
  sed "s|@deltafold/core|$core|; s|@deltafold/testkit|${scope}testkit|" "$repo/examples/handler.test.ts" >handler.test.ts
  npx --no -- vitest run
}

(try packed "$work"/tarballs/*.tgz)
(try git "git+file://$repo")

# The testkit again, with the next majors of its peers. They need a later Node.
if [[ -n ${NODE_24:-} ]]; then
  (
    export PATH="$(dirname "$NODE_24"):$PATH"
    cd "$work/packed"
    npm install --no-audit --no-fund --loglevel error fast-check@5 vitest@5 @types/node@24
    npm ls fast-check | grep -A1 testkit | grep -q 'fast-check@5'
    npx --no -- vitest run
    tsc --noEmit --strict --skipLibCheck --module nodenext --target es2022 --types node handler.test.ts
  )
fi

# Core alone brings nothing with it, and its types need nothing.
mkdir "$work/core" && cd "$work/core"
echo '{ "private": true, "type": "module" }' >package.json
npm install --no-audit --no-fund --loglevel error "$work"/tarballs/deltafold-core-*.tgz
[[ $(ls node_modules) == @deltafold ]]
echo 'import { fold } from "@deltafold/core"; console.log((await fold("")).message?.content);' >use.ts
tsc --noEmit --strict --module nodenext --target es2022 use.ts
