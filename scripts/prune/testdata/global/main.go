// Command global keeps state in a global.
package main

func main() {}

//go:wasmexport entry
func entry(n uint32) uint32 { return culprit(n) }

var total uint32

//go:noinline
func culprit(n uint32) uint32 {
	total += n
	return total
}
