// Command frame has frames that add up to more than the stack may hold.
package main

func main() {}

//go:wasmexport entry
func entry(n uint32) uint32 { return culprit(n) }

//go:noinline
func culprit(n uint32) uint32 {
	var a, b, c, d, e, f, g, h, i [120_000]byte
	return touch(&a, &b, &c, &d, &e, &f, &g, &h, &i) + n
}

//go:noinline
func touch(arrays ...*[120_000]byte) uint32 { return uint32(arrays[0][0]) }
