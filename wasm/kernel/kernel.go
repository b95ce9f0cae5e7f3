// Package kernel is the detector as a host calls it, with all its state in one block of memory.
//
// scripts/prune takes the Go runtime out of its WebAssembly build. So the packages under this
// folder import no other, and what State's methods reach may not allocate or use static data.
// web/src/kernel.ts is the other side, and scripts/bundle gives it the offsets and constants.
package kernel

import (
	"unicode/utf16"
	"unicode/utf8"
	"unsafe"

	"isogloss/wasm/kernel/detect"
	"isogloss/wasm/kernel/markup"
	"isogloss/wasm/kernel/profile"
	"isogloss/wasm/kernel/text"
)

const (
	// OptionSlots is how many sets of options are kept compiled. Slot 0 has the defaults.
	OptionSlots = 16
	// MaxTagUnits is how much of a tag is read.
	MaxTagUnits = 255
)

// State starts on a page. Its padding starts each large part on a cache line, which vector loads need to be fast.
type State struct {
	Engine  detect.Engine
	_       [63 - (unsafe.Sizeof(detect.Engine{})+63)%64]byte
	options [OptionSlots]detect.CompiledOptions
	tags    detect.OptionTags
	_       [63 - (unsafe.Sizeof(detect.OptionTags{})+63)%64]byte
	// Profile is last, since its rows follow it.
	Profile profile.Profile
}

// Measure returns the bytes of state that a profile needs, or minus its profile.Error.
func Measure(file []byte) int32 {
	size, err := profile.Measure(file)
	if err != profile.OK {
		return -int32(err)
	}
	return int32(unsafe.Offsetof(State{}.Profile)) + int32(size)
}

// Load reads a measured profile into zeroed state, and returns its profile.Error.
// The input holds so many units of keyword.Source.
func (s *State) Load(file []byte, keywordUnits int32) int32 {
	err := s.Profile.Load(file)
	if err == profile.OK {
		s.Profile.Alphabet.Keywords.Load(s.Engine.Scanner.Input[:keywordUnits])
		s.CompileOptions(0, false)
	}
	return int32(err)
}

// AddTag gives a detect.Role to the tag in the input, and returns its first label.
func (s *State) AddTag(role, length int32) int32 {
	var tag [utf8.UTFMax * MaxTagUnits]byte
	size, input := 0, &s.Engine.Scanner.Input
	for at := int32(0); at < min(length, MaxTagUnits); at++ {
		point := rune(input[at])
		if pair := utf16.DecodeRune(point, rune(input[at+1])); pair != utf8.RuneError && at+1 < length {
			point, at = pair, at+1
		}
		size += utf8.EncodeRune(tag[size:], point)
	}
	return s.tags.Add(&s.Profile, detect.Role(role), tag[:size])
}

// CompileOptions fills a slot from the tags added since the last call, and returns its number of candidates.
func (s *State) CompileOptions(slot uint32, isUniform bool) int32 {
	candidates := s.options[slot%OptionSlots].Compile(&s.Profile, &s.tags, isUniform)
	s.tags = detect.OptionTags{}
	return int32(candidates)
}

// Rank is detect.Engine.Rank with the options in a slot.
func (s *State) Rank(slot uint32, length, top int32) int32 {
	return int32(s.Engine.Rank(&s.Profile, &s.options[slot%OptionSlots], int(length), int(top)))
}

// Explain is detect.Engine.Explain with the options in a slot.
func (s *State) Explain(slot uint32, length int32) int32 {
	return int32(s.Engine.Explain(&s.Profile, &s.options[slot%OptionSlots], int(length)))
}

// SampleWindows is text.Scanner.SampleWindows.
func (s *State) SampleWindows(total int32) bool {
	return s.Engine.Scanner.SampleWindows(&s.Profile.Alphabet, int(total))
}

// Strip blanks the markup of a whole text, wherever the host has put it.
func (s *State) Strip(units []uint16, keepsQuotes bool) {
	markup.Strip(&s.Profile.Alphabet.Keywords, units, markup.Quotes(keepsQuotes))
}

// SampleProse is text.Scanner.SampleProse.
func (s *State) SampleProse(units []uint16) { s.Engine.Scanner.SampleProse(units) }

// Segment is detect.Engine.Segment for the first block of a stripped text.
func (s *State) Segment(slot uint32, units []uint16) int32 {
	length := copy(s.Engine.Scanner.Input[:text.MaxUnits], units)
	return int32(s.Engine.Segment(&s.Profile, &s.options[slot%OptionSlots], length, length == len(units)))
}

// Rescore is detect.Engine.Rescore with the options in a slot.
func (s *State) Rescore(slot uint32, label int32) {
	s.Engine.Rescore(&s.Profile, &s.options[slot%OptionSlots], label)
}
