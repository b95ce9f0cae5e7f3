// Package markup blanks what is not prose: HTML, Markdown's code and targets, placeholders, LaTeX and quoted mail.
//
//	markup.Strip(keywords, text, markup.DropQuotes)
//
// It works in place and in one pass, so every word keeps its offset. No format is named beforehand:
// each construct is known by its own syntax, and where that is in doubt the text stays.
package markup

import (
	"math/bits"
	"simd/archsimd"

	"isogloss/wasm/kernel/keyword"
)

// Quotes says what becomes of the text that a mail quotes.
type Quotes bool

// The choices. Quotes stay in any case when there is nothing else.
const (
	DropQuotes Quotes = false
	KeepQuotes Quotes = true
)

// Blank replaces markup.
const Blank = 0

type stripper struct {
	keywords *keyword.Table
	text     []uint16
	// lookAhead is how much searches may yet read in vain. It keeps Strip linear.
	lookAhead int
	// openBlocks counts open HTML block elements, inside which indentation means nothing.
	openBlocks int
	// braces has a bit for each open brace, the innermost lowest, which is set for a choice of ICU branches.
	braces uint64

	hasBlocks, hasAsides    bool
	isInList, isInParagraph bool
}

// Strip blanks a text's markup. It reports whether it found any of the kinds that run over many lines, or what may be their inside.
func Strip(keywords *keyword.Table, text []uint16, quotes Quotes) (hasBlocks bool) {
	s := stripper{keywords: keywords, text: text, lookAhead: 8*len(text) + 1024}
	const minCodeSigns = 12
	codeSigns := 0
	for at := s.line(0); at < len(text); {
		if unit := text[at]; unit == '=' || unit == '{' {
			codeSigns++
		}
		switch text[at] {
		case '\n':
			at = s.line(at + 1)
		case '<':
			at = s.tag(at)
		case '`':
			at = s.codeSpan(at)
		case '[':
			at = s.bbCode(at)
		case ']':
			at = s.linkTarget(at)
		case '{':
			at = s.openBrace(at)
		case '}':
			s.braces >>= 1
			at = s.branchName(at + 1)
		case '\\':
			at = s.backslash(at)
		case '$':
			at = s.dollar(at)
		case '%', '=':
			at = s.percent(at)
		case ':':
			at = s.link(at)
		default:
			at = s.nextSyntax(at + 1)
		}
	}
	if s.hasAsides {
		s.dropAsides(quotes)
	}
	return s.hasBlocks || codeSigns >= minCodeSigns
}

// syntax marks the lanes that may open markup: a line break, $ %, : to >, `, and [ to ^ or { to ~.
func syntax(units *[8]uint16) archsimd.Mask16x8 {
	u := archsimd.LoadUint16x8Array(units)
	return isIn(u.Or(archsimd.BroadcastUint16x8(0x20)), '{', '~').Or(isIn(u, ':', '>')).Or(isIn(u, '$', '%')).
		Or(u.Equal(archsimd.BroadcastUint16x8('\n'))).Or(u.Equal(archsimd.BroadcastUint16x8('`')))
}

func isIn(units archsimd.Uint16x8, low, high int16) archsimd.Mask16x8 {
	// Moving low to the least signed number makes the range one comparison.
	return units.BitsToInt16().Add(archsimd.BroadcastInt16x8(0x7FFF - low + 1)).Less(archsimd.BroadcastInt16x8(-0x8000 + high - low + 1))
}

// firstLane returns the first lane of a mask that is set, or 8.
func firstLane(mask archsimd.Mask16x8) int {
	halves := mask.ToInt16x8().ToBits().ReshapeToUint64s()
	if low := halves.GetElem(0); low != 0 {
		return bits.TrailingZeros64(low) / 16
	}
	return 4 + bits.TrailingZeros64(halves.GetElem(1))/16
}

// Opens reports whether Strip could change a text that has a unit.
func Opens(unit uint16) bool {
	const low, high = 1<<'\n' | 1<<'$' | 1<<'%' | 1<<'<' | 1<<'=' | 1<<'>', 1<<('['-64) | 1<<('\\'-64) | 1<<(']'-64) | 1<<('`'-64) | 1<<('{'-64) | 1<<('~'-64)
	return (uint64(low)>>unit|uint64(high)>>(unit-64))&1 == 1
}

// nextSyntax skips units that open nothing, or most of them.
func (s *stripper) nextSyntax(at int) int {
	for text := s.text; at+8 <= len(text); at += 8 {
		if lane := firstLane(syntax((*[8]uint16)(text[at:]))); lane < 8 {
			return at + lane
		}
	}
	return at
}

// index returns the next offset of a unit, or the end of the text.
//
//go:noinline
func (s *stripper) index(at int, unit uint16) int {
	text, wanted := s.text, archsimd.BroadcastUint16x8(unit)
	for ; at+8 <= len(text); at += 8 {
		if lane := firstLane(archsimd.LoadUint16x8Array((*[8]uint16)(text[at:])).Equal(wanted)); lane < 8 {
			return at + lane
		}
	}
	for at < len(text) && text[at] != unit {
		at++
	}
	return min(at, len(text))
}

// at returns the unit at an offset, or Blank outside the text.
//
//go:noinline
func (s *stripper) at(offset int) uint16 {
	if uint(offset) < uint(len(s.text)) {
		return s.text[offset]
	}
	return Blank
}

// blank blanks a range, and returns its end.
//
//go:noinline
func (s *stripper) blank(from, to int) int {
	to = min(to, len(s.text))
	clear(s.text[from:to])
	return to
}

// giveUp charges a search that read from an opener up to an offset in vain, and steps over the opener.
func (s *stripper) giveUp(opener, reached int) int {
	s.lookAhead -= reached - opener
	return opener + 1
}

// run returns the end of the run of a unit.
//
//go:noinline
func (s *stripper) run(at int, unit uint16) int {
	for s.at(at) == unit {
		at++
	}
	return at
}

// skipSpace returns the next offset that is not a space or a tab, nor the first half of a line break.
//
//go:noinline
func (s *stripper) skipSpace(at int) int {
	for unit := s.at(at); unit == ' ' || unit == '\t' || unit == '\r'; unit = s.at(at) {
		at++
	}
	return at
}

// name reads letters and digits of ASCII, in any case, and the given joiner.
//
//go:noinline
func (s *stripper) name(at int, joiner uint16) (name keyword.Name, end int) {
	for ; at < len(s.text); at++ {
		unit := s.text[at]
		if !isLetter(unit) && !isDigit(unit) && unit != joiner {
			break
		}
		name = name.Add(unit | 0x20)
	}
	return name, at
}

// closer returns the end of the bracket that matches the one at an offset, on the same line, or 0.
//
//go:noinline
func (s *stripper) closer(at int, closing uint16) int {
	end := at
	for depth := 0; end < len(s.text) && s.text[end] != '\n' && s.lookAhead > 0; end++ {
		switch s.text[end] {
		case s.text[at]:
			depth++
		case closing:
			depth--
		}
		if depth == 0 {
			return end + 1
		}
		s.lookAhead--
	}
	return 0
}

// link steps over a link with a scheme, whose signs open nothing. The scanner drops it.
func (s *stripper) link(colon int) int {
	end := colon + 1
	if s.at(end) == '/' && s.at(end+1) == '/' {
		for unit := s.at(end); unit > ' ' && unit < 0x7F && unit != '<' && unit != '}'; unit = s.at(end) {
			end++
		}
	}
	return end
}

func isLetter(unit uint16) bool { return (unit|0x20)-'a' < 26 }
func isDigit(unit uint16) bool  { return unit-'0' < 10 }

// IsWordy is a rough test for a letter of any script, or the start of an entity.
func IsWordy(unit uint16) bool {
	return isLetter(unit) || unit >= 0xC0 && unit-0x2000 >= 0x1040 && unit < 0xD800 || unit == '&'
}
