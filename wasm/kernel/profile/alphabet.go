package profile

import (
	"isogloss/wasm/kernel/text"
)

// An alphabet is stored as runs of characters. A run has one class (all of a
// Char but its symbol), and one of these patterns of symbols.
const (
	RunOwn      = iota // each character's own code
	RunCounting        // one more each time
	RunPaired          // upper and lower case in turn, each pair two more
	RunListed          // given one by one
	RunPatterns
)

const maxCharClasses = 256

// RunChar returns the character at an offset in a run that is not listed.
func RunChar(pattern int32, class text.Char, first uint16, offset int32) text.Char {
	if pattern != RunPaired {
		return class | text.Char(first+uint16(offset))
	}
	if offset%2 == 1 {
		class ^= text.Upper | text.Lower
	}
	return class | text.Char(first+uint16(offset&^1))
}

func (p *Profile) loadAlphabet(r *reader) {
	alphabet := &p.Alphabet
	var classes [maxCharClasses]text.Char
	for i := range r.number(maxCharClasses) {
		class := text.Char(r.bits(16)) << 16
		r.require(class.Kind() <= text.Escape && int32(class.Script()) < p.ScriptCount)
		classes[i] = class
	}
	for point := int32(0); point < text.CodePoints && !r.failed; {
		header := r.number((text.CodePoints-point)*RunPatterns - 1)
		run, pattern := alphabet.Chars[point:][:header/RunPatterns+1], header%RunPatterns
		class, first := classes[uint8(r.bits(8))], uint16(point)
		if pattern == RunCounting || pattern == RunPaired {
			first = uint16(r.bits(16))
		}
		// Breaks are already zero, and leaving them be leaves their pages unmapped.
		for i := 0; i < len(run) && class != 0; i++ {
			if pattern == RunListed {
				run[i] = class | text.Char(r.bits(16))
			} else {
				run[i] = RunChar(pattern, class, first, int32(i))
			}
		}
		point += int32(len(run))
	}
	// The scanner ends its input with NUL, and steps over a plain space unread.
	r.require(alphabet.Chars[0] == 0 && alphabet.Chars[' '].Kind() == text.Space)
	for i := range r.number(text.MaxExpansions) {
		page := uint16(r.bits(8))
		for part := range r.number(text.MaxExpansion) {
			alphabet.Expansions[i][part] = page<<8 + uint16(r.number(0xFFFF))
		}
	}
	// Older files list HTML entities here, which package keyword has for all.
	r.bytes(4 * int(r.number(256)))
}
