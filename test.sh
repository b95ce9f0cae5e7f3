#!/usr/bin/env bash
# Builds everything, then runs the Go, Node and Chromium tests.
set -euo pipefail
cd "$(dirname "$0")"
. scripts/toolchain.sh

./build.sh
install_chromium

go test ./...
node --import tsx --test --test-reporter=spec $(find web/test scripts -name node_modules -prune -o -name '*.test.[jt]s' -print)
