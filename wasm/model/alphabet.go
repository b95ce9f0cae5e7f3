package model

import (
	"encoding/binary"
	"slices"

	"isogloss/wasm/text"
)

// An alphabet is stored as runs of characters. A run has one class (all of a
// Char but its symbol), and one of these patterns of symbols.
const (
	runOwn      = iota // each character's own code
	runCounting        // one more each time
	runPaired          // upper and lower case in turn, each pair two more
	runListed          // given one by one
	runPatterns
)

const maxCharClasses = 256

// runChar returns the character at an offset in a run that is not listed.
func runChar(pattern int32, class text.Char, first uint16, offset int32) text.Char {
	if pattern != runPaired {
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
		header := r.number((text.CodePoints-point)*runPatterns - 1)
		run, pattern := alphabet.Chars[point:][:header/runPatterns+1], header%runPatterns
		class, first := classes[uint8(r.bits(8))], uint16(point)
		if pattern == runCounting || pattern == runPaired {
			first = uint16(r.bits(16))
		}
		// Breaks are already zero, and leaving them be leaves their pages unmapped.
		for i := 0; i < len(run) && class != 0; i++ {
			if pattern == runListed {
				run[i] = class | text.Char(r.bits(16))
			} else {
				run[i] = runChar(pattern, class, first, int32(i))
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
	alphabet.EntityCount = r.number(text.MaxEntities)
	for i := range alphabet.EntityCount {
		alphabet.Entities[i].NameHash, alphabet.Entities[i].Unit = uint16(r.bits(16)), uint16(r.bits(16))
	}
}

func appendAlphabet(file []byte, alphabet *text.Alphabet) []byte {
	var classes []text.Char
	var runs []byte
	for point := int32(0); point < text.CodePoints; {
		chars := alphabet.Chars[point:]
		class := chars[0] &^ 0xFFFF
		if !slices.Contains(classes, class) {
			classes = append(classes, class)
		}
		pattern, length := bestRun(chars, point)
		runs = append(appendNumber(runs, int((length-1)*runPatterns+pattern)), byte(slices.Index(classes, class)))
		symbols := [runPatterns]int32{runCounting: 1, runPaired: 1, runListed: length}[pattern]
		for _, char := range chars[:symbols] {
			runs = binary.LittleEndian.AppendUint16(runs, char.Symbol())
		}
		point += length
	}
	file = appendNumber(file, len(classes))
	for _, class := range classes {
		file = binary.LittleEndian.AppendUint16(file, uint16(class>>16))
	}
	file = append(file, runs...)

	expansions := alphabet.Expansions[:max(0, slices.Index(alphabet.Expansions[:], [text.MaxExpansion]uint16{}))]
	file = appendNumber(file, len(expansions))
	for _, expansion := range expansions {
		parts, page := slices.DeleteFunc(expansion[:], func(unit uint16) bool { return unit == 0 }), expansion[0]>>8
		file = appendNumber(append(file, byte(page)), len(parts))
		for _, unit := range parts {
			file = appendNumber(file, int(unit-page<<8))
		}
	}
	file = appendNumber(file, int(alphabet.EntityCount))
	for _, entity := range alphabet.Entities[:alphabet.EntityCount] {
		file = binary.LittleEndian.AppendUint16(binary.LittleEndian.AppendUint16(file, entity.NameHash), entity.Unit)
	}
	return file
}

// bestRun returns the run that covers the start of chars most cheaply.
func bestRun(chars []text.Char, point int32) (pattern, length int32) {
	pattern, length = patternedRun(chars, point)
	if length > 1 || pattern == runOwn {
		return pattern, length
	}
	for int(length) < len(chars) && chars[length]>>16 == chars[0]>>16 {
		if _, patterned := patternedRun(chars[length:], point+length); patterned > 2 {
			break
		}
		length++
	}
	return runListed, length
}

func patternedRun(chars []text.Char, point int32) (pattern, length int32) {
	for try := range int32(runListed) {
		first, count := chars[0].Symbol(), int32(0)
		if try == runOwn {
			first = uint16(point)
		}
		for int(count) < len(chars) && (chars[count] == runChar(try, chars[0]&^0xFFFF, first, count) || chars[0]|chars[count] == 0) {
			count++
		}
		if count > length {
			pattern, length = try, count
		}
	}
	return pattern, length
}
