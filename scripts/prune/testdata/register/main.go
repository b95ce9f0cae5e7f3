// Command register asks about its goroutine, which the runtime keeps in a register.
package main

import "runtime"

func main() {}

//go:wasmexport entry
func entry(n uint32) uint32 { return culprit(n) }

//go:noinline
func culprit(n uint32) uint32 {
	runtime.UnlockOSThread()
	return n
}
