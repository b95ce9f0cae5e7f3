// Command string stores the address of a string, and never reads through it.
package main

import "unsafe"

func main() {}

//go:wasmexport entry
func entry(n uint32) uint32 { return culprit(n) }

//go:noinline
func culprit(n uint32) uint32 {
	*(*string)(unsafe.Pointer(uintptr(n))) = "static"
	return 0
}
