// Command table reads a table of the standard library.
package main

import "math/bits"

func main() {}

//go:wasmexport entry
func entry(n uint32) uint32 { return culprit(n) }

//go:noinline
func culprit(n uint32) uint32 { return uint32(bits.Reverse8(uint8(n))) }
