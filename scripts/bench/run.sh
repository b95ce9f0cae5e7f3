#!/usr/bin/env bash
# Installs the peers, then runs the benchmarks on the package in dist/. Try --help.
set -euo pipefail
caller=$PWD
cd "$(dirname "$0")/../.."
. scripts/toolchain.sh
install_packages scripts/bench
INIT_CWD=$caller exec node --import tsx scripts/bench/main.ts "$@"
