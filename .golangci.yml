version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - errorlint
    - nilerr
    - unconvert
    - usestdlibvars
  exclusions:
    presets:
      - std-error-handling
    rules:
      # The linter does not see that go:wasmexport is a use.
      - path: ^wasm/cmd/
        linters: [unused]
