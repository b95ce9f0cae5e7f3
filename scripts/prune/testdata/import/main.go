// Command import calls its host.
package main

func main() {}

//go:wasmexport entry
func entry(n uint32) uint32 { return culprit(n) }

//go:wasmimport host ask
func ask(n uint32) uint32

//go:noinline
func culprit(n uint32) uint32 { return ask(n) }
