//go:build js && wasm

// Command kernel is the detector as a WebAssembly module. scripts/prune takes
// the Go runtime out of it, so it has no globals and no heap: the host gives
// the address of its state to each call. web/src/kernel.ts is the other side.
package main

import (
	"unicode/utf16"
	"unicode/utf8"
	"unsafe"

	"isogloss/wasm/detect"
	"isogloss/wasm/model"
	"isogloss/wasm/text"
)

// choices is how many sets of options are kept ready.
const choices = 16

// state starts on a page. Its padding starts each large part on a cache line, which vector loads need to be fast.
type state struct {
	engine  detect.Engine
	_       [63 - (unsafe.Sizeof(detect.Engine{})+63)%64]byte
	choices [choices]detect.Choice
	wishes  detect.Wishes
	_       [63 - (unsafe.Sizeof(detect.Wishes{})+63)%64]byte
	// The profile is last, since its rows follow it.
	profile model.Profile
}

// The host stops the stock runtime from exiting by never resuming it.
func main() { select {} }

// measure returns the bytes of state that a profile needs, or minus its problem.
//
//go:wasmexport measure
func measure(file *byte, length int32) int32 {
	size, problem := model.Measure(unsafe.Slice(file, length))
	if problem != model.None {
		return -int32(problem)
	}
	return int32(unsafe.Offsetof(state{}.profile)) + int32(size)
}

// load reads a measured profile into zeroed memory, and returns its problem.
// It settles choice 0 with the default options.
//
//go:wasmexport load
func load(address unsafe.Pointer, file *byte, length int32) int32 {
	s := (*state)(address)
	problem := s.profile.Load(unsafe.Slice(file, length))
	if problem == model.None {
		settle(address, 0, false)
	}
	return int32(problem)
}

// fact returns an offset in the state, or a size. web/src/kernel.ts names each.
//
//go:wasmexport fact
func fact(address unsafe.Pointer, which int32) int32 {
	s := (*state)(address)
	switch which {
	case 0:
		return int32(unsafe.Offsetof(s.engine.Scanner) + unsafe.Offsetof(s.engine.Scanner.Input))
	case 1:
		return int32(unsafe.Offsetof(s.engine.Answers))
	case 2:
		return int32(unsafe.Offsetof(s.profile) + unsafe.Offsetof(s.profile.Names))
	}
	return s.profile.NamesLength
}

//go:wasmexport windowStart
func windowStart(length, window int32) int32 {
	return int32(text.WindowStart(int(length), int(window)))
}

const longestTag = 255

// wish gives a role to the tag in the input, and returns its first label.
//
//go:wasmexport wish
func wish(address unsafe.Pointer, role, length int32) int32 {
	s := (*state)(address)
	var tag [utf8.UTFMax * longestTag]byte
	size, input := 0, &s.engine.Scanner.Input
	for at := int32(0); at < min(length, longestTag); at++ {
		point := rune(input[at])
		if pair := utf16.DecodeRune(point, rune(input[at+1])); pair != utf8.RuneError && at+1 < length {
			point, at = pair, at+1
		}
		size += utf8.EncodeRune(tag[size:], point)
	}
	return s.wishes.Add(&s.profile, detect.Role(role), tag[:size])
}

// settle turns the wishes since the last call into a choice, and returns its number of candidates.
//
//go:wasmexport settle
func settle(address unsafe.Pointer, choice uint32, isUniform bool) int32 {
	s := (*state)(address)
	candidates := s.choices[choice%choices].Settle(&s.profile, &s.wishes, isUniform)
	s.wishes = detect.Wishes{}
	return int32(candidates)
}

//go:wasmexport rank
func rank(address unsafe.Pointer, choice uint32, length, top int32) int32 {
	s := (*state)(address)
	return int32(s.engine.Rank(&s.profile, &s.choices[choice%choices], int(length), int(top)))
}

//go:wasmexport explain
func explain(address unsafe.Pointer, choice uint32, length int32) int32 {
	s := (*state)(address)
	return int32(s.engine.Explain(&s.profile, &s.choices[choice%choices], int(length)))
}

//go:wasmexport segment
func segment(address unsafe.Pointer, choice uint32, length int32, isLast bool) int32 {
	s := (*state)(address)
	return int32(s.engine.Segment(&s.profile, &s.choices[choice%choices], int(length), isLast))
}
