//go:build js && wasm

package main

import (
	"encoding/binary"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"fmt"
	"iter"
	"syscall/js"
	"time"

	"isogloss/wasm/lab"
	"isogloss/wasm/progress"
)

const (
	// slice is how long a job runs before JavaScript has a turn.
	slice = 5 * time.Millisecond
	// batchBytes is about the size of one piece of output.
	batchBytes = 1 << 17
)

// A message is what a step gives JavaScript: progress, a call for input, a piece of output, or a reply.
type message = map[string]any

// A job is a coroutine that runs one task.
type job struct {
	model    *lab.Model // that the task is about, if any
	progress *progress.Job

	resume  func() (message, bool)
	abandon func()
	yield   func(message) bool
	resumed time.Time
	input   []byte // unread
}

var jobs = handles[*job]{}

// abandoned unwinds a task that JavaScript gave up, so that no method has to pass that on.
type abandoned struct{}

// start(task, model) returns the handle of a new job.
func start(_ js.Value, args []js.Value) any {
	task, j := tasks[args[0].String()], &job{model: models[int32(args[1].Int())]}
	lastStage := ""
	j.progress = progress.NewJob(func(stage string, fraction float64) {
		if stage != lastStage || time.Since(j.resumed) > slice {
			lastStage = stage
			j.send(message{"stage": stage, "fraction": fraction})
		}
	})
	j.resume, j.abandon = iter.Pull(func(yield func(message) bool) {
		defer func() {
			// A fault in one job must not take the other models with it.
			if cause := recover(); cause != nil && cause != (abandoned{}) {
				yield(reply(nil, fmt.Errorf("the lab failed: %v", cause)))
			}
		}()
		j.yield = yield
		yield(reply(task(j)))
	})
	return jobs.add(j)
}

// step(job, input) runs a job up to its next message. Input is bytes if the job called for them.
// Null ends the job, as every job must be ended.
func step(_ js.Value, args []js.Value) any {
	handle, input := int32(args[0].Int()), args[1]
	j := jobs[handle]
	if input.IsNull() {
		j.abandon()
		delete(jobs, handle)
		return nil
	}
	if !input.IsUndefined() {
		j.input = make([]byte, input.Length())
		js.CopyBytesToGo(j.input, input)
	}
	j.resumed = time.Now()
	var next message
	j.progress.Run(func() { next, _ = j.resume() })
	return next
}

func (j *job) send(m message) {
	if !j.yield(m) {
		panic(abandoned{})
	}
}

// take returns the next bytes of input, which may lie across several chunks.
func (j *job) take(size int) []byte {
	if size <= len(j.input) {
		taken := j.input[:size:size]
		j.input = j.input[size:]
		return taken
	}
	taken := append(make([]byte, 0, size), j.input...)
	for len(taken) < size {
		j.send(message{"needsInput": true})
		taken = append(taken, j.take(min(size-len(taken), len(j.input)))...)
	}
	return taken
}

// Input is a stream of numbers, 4 bytes each, and of byte strings, each after its length.
func (j *job) number() int    { return int(binary.LittleEndian.Uint32(j.take(4))) }
func (j *job) bytes() []byte  { return j.take(j.number()) }
func (j *job) string() string { return string(j.bytes()) }

func (j *job) strings() []string {
	list := make([]string, j.number())
	for i := range list {
		list[i] = j.string()
	}
	return list
}

// Write sends bytes as pieces of output.
func (j *job) Write(data []byte) (int, error) {
	for done := 0; done < len(data); done += batchBytes {
		part := data[done:min(done+batchBytes, len(data))]
		piece := js.Global().Get("Uint8Array").New(len(part))
		js.CopyBytesToJS(piece, part)
		j.send(message{"bytes": piece})
	}
	return len(data), nil
}

// sendList sends a long list as pieces of output, each a JSON array.
func (j *job) sendList(size int, appendItem func(batch []byte, index int) []byte) {
	var batch []byte
	for i := range size {
		batch = appendItem(append(batch, ','), i)
		if len(batch) > batchBytes || i == size-1 {
			batch[0] = '['
			j.send(message{"items": string(append(batch, ']'))})
			batch = batch[:0]
		}
	}
}

func appendJSON(batch []byte, value any) []byte {
	// Only our own plain types come here, and they always marshal.
	data, _ := json.Marshal(value, jsontext.AllowInvalidUTF8(true))
	return append(batch, data...)
}
