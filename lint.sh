#!/usr/bin/env bash
# Runs the formatters' checks, the linters and the type checker. Needs a build.
set -euo pipefail
cd "$(dirname "$0")"
. scripts/toolchain.sh

# Built with the pinned toolchain, since a linter cannot read code newer than the Go that built it.
golangci_version=2.15.0
export PATH="$PWD/build/tools:$PATH"
if [ "$(golangci-lint version --short 2>/dev/null)" != $golangci_version ]; then
  GOBIN="$PWD/build/tools" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$golangci_version
  hash -r
fi

unformatted=$(git ls-files -z --cached --others --exclude-standard '*.go' | xargs -0 "$(go env GOROOT)/bin/gofmt" -l)
if [ -n "$unformatted" ]; then
  printf 'Run gofmt -w on:\n%s\n' "$unformatted" >&2
  exit 1
fi

# check_imports PACKAGES PATTERN fails if the packages depend on one outside the standard library that matches.
check_imports() {
  local found
  found=$(GOOS=js GOARCH=wasm go list -deps -f '{{if not .Standard}}{{.ImportPath}}{{end}}' $1)
  if grep "${@:2}" <<<"$found"; then
    echo "$1 may not import the packages above." >&2
    exit 1
  fi
}
check_imports './wasm/kernel/... ./wasm/cmd/kernel' -vE '^isogloss/wasm/(cmd/)?kernel(/|$)'
check_imports './wasm/table ./wasm/train/... ./wasm/labels ./wasm/metrics ./wasm/progress ./wasm/bounds' '^isogloss/wasm/lab\b'
check_imports ./wasm/lab/... -E '^isogloss/wasm/(kernel|train)'
check_imports ./wasm/... -E '^isogloss/(scripts|models)'

go vet -tags hosts ./...
GOOS=js GOARCH=wasm go vet ./wasm/...
golangci-lint run --build-tags hosts ./...
GOOS=js GOARCH=wasm golangci-lint run ./wasm/...
biome ci --error-on-warnings
tsc
