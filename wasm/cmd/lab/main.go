//go:build js && wasm

// Command lab is the WebAssembly behind isogloss/lab, on Go's stock runtime.
//
// Whatever takes time is a job, which JavaScript drives a few milliseconds at a time (job.go).
// Questions to a model are answered at once, and detection avoids syscall/js altogether (ask.go).
package main

import (
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"syscall/js"

	"isogloss/wasm/bounds"
	"isogloss/wasm/lab"
)

// models holds the models that JavaScript has handles to.
var models = handles[*lab.Model]{}

type handles[T any] map[int32]T

var lastHandle int32

func (h handles[T]) add(value T) int32 {
	lastHandle++
	h[lastHandle] = value
	return lastHandle
}

func main() {
	// The global object is a private one, made by runtime.ts.
	js.Global().Set("start", js.FuncOf(start))
	js.Global().Set("step", js.FuncOf(step))
	js.Global().Set("ask", js.FuncOf(ask))
	select {}
}

// reply gives JavaScript a value as JSON, or an error.
func reply(value any, err error) map[string]any {
	var data []byte
	if err == nil {
		data, err = json.Marshal(value, jsontext.AllowInvalidUTF8(true))
	}
	if err != nil {
		_, outOfRange := errors.AsType[bounds.Error](err)
		return map[string]any{"error": err.Error(), "outOfRange": outOfRange}
	}
	return map[string]any{"result": string(data)}
}
