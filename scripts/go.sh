#!/usr/bin/env bash
# Runs the pinned Go toolchain in the root of the repository.
cd "$(dirname "$0")/.." && . scripts/toolchain.sh && exec go "$@"
