//go:build js && wasm

// Command kernel exports package kernel to WebAssembly. The host gives the address of the state to each call.
package main

import (
	"unsafe"

	"isogloss/wasm/kernel"
	"isogloss/wasm/kernel/text"
)

// The host stops the stock runtime from exiting by never resuming it.
func main() { select {} }

//go:wasmexport measure
func measure(file *byte, length int32) int32 { return kernel.Measure(unsafe.Slice(file, length)) }

//go:wasmexport load
func load(state unsafe.Pointer, file *byte, length, keywordUnits int32) int32 {
	return (*kernel.State)(state).Load(unsafe.Slice(file, length), keywordUnits)
}

//go:wasmexport windowStart
func windowStart(length, window int32) int32 {
	return int32(text.WindowStart(int(length), int(window)))
}

//go:wasmexport addTag
func addTag(state unsafe.Pointer, role, length int32) int32 {
	return (*kernel.State)(state).AddTag(role, length)
}

//go:wasmexport compileOptions
func compileOptions(state unsafe.Pointer, slot uint32, isUniform bool) int32 {
	return (*kernel.State)(state).CompileOptions(slot, isUniform)
}

//go:wasmexport rank
func rank(state unsafe.Pointer, slot uint32, length, top int32) int32 {
	return (*kernel.State)(state).Rank(slot, length, top)
}

//go:wasmexport explain
func explain(state unsafe.Pointer, slot uint32, length int32) int32 {
	return (*kernel.State)(state).Explain(slot, length)
}

//go:wasmexport sampleWindows
func sampleWindows(state unsafe.Pointer, total int32) bool {
	return (*kernel.State)(state).SampleWindows(total)
}

//go:wasmexport strip
func strip(state unsafe.Pointer, units *uint16, length int32, keepsQuotes bool) {
	(*kernel.State)(state).Strip(unsafe.Slice(units, length), keepsQuotes)
}

//go:wasmexport sampleProse
func sampleProse(state unsafe.Pointer, units *uint16, length int32) {
	(*kernel.State)(state).SampleProse(unsafe.Slice(units, length))
}

//go:wasmexport segment
func segment(state unsafe.Pointer, slot uint32, units *uint16, length int32) int32 {
	return (*kernel.State)(state).Segment(slot, unsafe.Slice(units, length))
}

//go:wasmexport rescore
func rescore(state unsafe.Pointer, slot uint32, label int32) {
	(*kernel.State)(state).Rescore(slot, label)
}
