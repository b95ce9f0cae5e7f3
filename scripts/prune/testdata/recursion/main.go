// Command recursion calls itself by way of another function.
package main

func main() {}

//go:wasmexport entry
func entry(n uint32) uint32 { return culprit(n) }

//go:noinline
func culprit(n uint32) uint32 {
	if n == 0 {
		return 1
	}
	return again(n)
}

//go:noinline
func again(n uint32) uint32 { return n * culprit(n-1) }
