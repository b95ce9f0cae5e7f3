// Command indirect calls a func value.
package main

import "unsafe"

func main() {}

//go:wasmexport entry
func entry(n uint32) uint32 { return culprit(n) }

//go:noinline
func culprit(n uint32) uint32 { return (*(*func() uint32)(unsafe.Pointer(uintptr(n))))() }
