//go:build js && wasm

package main

import (
	"syscall/js"
	"unsafe"

	"isogloss/wasm/lab"
)

var (
	// text is where JavaScript writes the text of a question.
	text           [lab.MaxTextBytes]byte
	lastConfidence float64
)

//go:wasmexport textAddress
func textAddress() unsafe.Pointer { return unsafe.Pointer(&text) }

// detect returns the number of the text's label, or -1.
//
//go:wasmexport detect
func detect(model, length int32) int32 {
	var label int
	label, lastConfidence = models[model].Best(unsafe.String(&text[0], length))
	return int32(label)
}

//go:wasmexport confidence
func confidence() float64 { return lastConfidence }

//go:wasmexport release
func release(model int32) { delete(models, model) }

// ask(request, model, length, top, limit) replies about the text, which for "features" is a label.
func ask(_ js.Value, args []js.Value) any {
	model, subject, top := models[int32(args[1].Int())], string(text[:args[2].Int()]), args[3].Int()
	switch args[0].String() {
	case "rank":
		return reply(model.Rank(subject, top), nil)
	case "explain":
		return reply(model.Explain(subject, top, args[4].Int()), nil)
	default:
		return reply(model.Features(subject, top))
	}
}
