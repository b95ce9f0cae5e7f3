#!/usr/bin/env bash
set -euo pipefail
cd "$(dirname "$0")"

usage='Usage: ./build.sh [TARGET...]

  all      everything: package and demo (the default)
  package  the npm package: kernel, lab, js and types
  kernel   build/kernel.wasm, pruned from build/kernel.stock.wasm
  lab      build/lab.wasm and build/wasm_exec.js
  js       the JavaScript in dist/, from the wasm already built
  types    dist/types
  demo     dist/demo, from the package already built
  serve    everything, then the demo at http://127.0.0.1:8080 (set PORT for another port)'

go_wasm() { GOOS=js GOARCH=wasm go build -buildvcs=false "$@"; }
bundle() { go run ./scripts/bundle "$@"; }

build() {
  case "$1" in
    all) for part in package demo; do build $part; done ;;
    package)
      rm -rf dist/*.*js dist/types dist/workerd
      for part in kernel lab js types; do build $part; done
      ;;
    kernel)
      go_wasm -o build/kernel.stock.wasm ./wasm/cmd/kernel
      node --import tsx scripts/prune/main.ts build/kernel.stock.wasm build/kernel.wasm
      ;;
    lab)
      go_wasm -ldflags='-s -w' -o build/lab.wasm ./wasm/cmd/lab
      # As a function of its own globalThis, Go's glue changes no real global.
      printf 'export default function (globalThis) {\n%s\nconst { fs, Go } = globalThis;\nreturn Go;\n}\n' \
        "$(cat "$(go env GOROOT)/lib/wasm/wasm_exec.js")" >build/wasm_exec.js
      ;;
    js)
      bundle constants
      bundle js
      install -m 644 "$(go env GOROOT)/LICENSE" dist/LICENSE-go.txt # the wasm holds parts of Go's runtime and library
      ;;
    types)
      bundle constants
      rm -rf build/types
      tsc --project web/src/tsconfig.json
      bundle types build/types
      ;;
    demo) bundle demo ;;
    serve)
      build all
      bundle serve --port "${PORT:-8080}"
      ;;
    -h | --help) echo "$usage" ;;
    *)
      printf 'Unknown target "%s".\n\n%s\n' "$1" "$usage" >&2
      exit 2
      ;;
  esac
}

. scripts/toolchain.sh
install_packages .
mkdir -p build
for target in "${@:-all}"; do build "$target"; done
