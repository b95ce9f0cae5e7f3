#!/usr/bin/env bash
# Builds everything, then runs the Go, Node and Chromium tests.
set -euo pipefail
cd "$(dirname "$0")"
. scripts/toolchain.sh

./build.sh
install_chromium

# scripts/publish is tested against a real S3 server.
export PATH="$PATH:$PWD/build/tools/seaweedfs/bin"
if ! command -v weed >/dev/null; then
  micromamba create --yes --quiet --prefix "$PWD/build/tools/seaweedfs" --channel conda-forge seaweedfs=4.18 ||
    echo 'SeaweedFS could not be installed (that takes micromamba), so the test of scripts/publish is skipped outside CI.'
fi

go test ./...
node --import tsx --test --test-reporter=spec $(find web/test scripts -name node_modules -prune -o -name '*.test.[jt]s' -print)
