// Command allocator allocates.
package main

func main() {}

//go:wasmexport entry
func entry(n uint32) uint32 { return culprit(n) }

//go:noinline
func culprit(n uint32) uint32 { return uint32(len(append(make([]byte, n), 1))) }
