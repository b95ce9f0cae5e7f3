package text

import (
	"simd/archsimd"

	"isogloss/wasm/kernel/markup"
)

// A text longer than MaxUnits is read through evenly spread windows.
const (
	Windows     = 16
	WindowUnits = 160
	// MaxMarkupUnits is how much of a text with markup is searched for prose.
	MaxMarkupUnits = 1 << 22
	// The prose of a page has many parts, so it gets more windows.
	proseWindows, proseUnits = 32, 192
)

// WindowStart returns where a window begins in a text of total units.
func WindowStart(total, window int) int {
	return (total - WindowUnits) * window / (Windows - 1)
}

// Sample says where the units in a Scanner's Input are from.
type Sample struct {
	Length     int32
	pieceCount int32
	pieces     [MaxUnits + 1]piece
}

// A piece of the text at offset was copied to the input at start.
type piece struct{ start, offset int32 }

func (m *Sample) add(start, offset int) {
	m.pieces[m.pieceCount] = piece{int32(start), int32(offset)}
	m.pieceCount++
}

// Shift returns what to add to an offset in the input, to get that in the text.
func (m *Sample) Shift(at uint16) int32 {
	low, high := int32(0), m.pieceCount
	for high-low > 1 {
		if middle := (low + high) / 2; m.pieces[middle].start <= int32(at) {
			low = middle
		} else {
			high = middle
		}
	}
	return m.pieces[low].offset - m.pieces[low].start
}

// SampleWindows takes an Input that holds one window after another, of a text of total units. It reports
// whether the text has markup, which windows cannot be read out of: that text must go to SampleProse.
func (s *Scanner) SampleWindows(alphabet *Alphabet, total int) (hasMarkup bool) {
	input := s.Input[:Windows*WindowUnits]
	hasMarkup = markup.Strip(&alphabet.Keywords, input, markup.DropQuotes)
	s.Sample.Length, s.Sample.pieceCount = int32(len(input)), 0
	for window := range Windows {
		start := window * WindowUnits
		s.Sample.add(start, WindowStart(total, window))
		if window > 0 {
			s.blankCutWord(start, 1)
		}
		if window < Windows-1 {
			s.blankCutWord(start+WindowUnits-1, -1)
		}
	}
	return hasMarkup
}

// blankCutWord blanks from a window's edge inward, up to white space. Text without spaces loses only the unit at the edge.
func (s *Scanner) blankCutWord(edge, step int) {
	length := 1
	for distance := range WindowUnits / 2 {
		if s.Input[edge+distance*step] <= ' ' {
			length = distance + 1
			break
		}
	}
	for distance := range length {
		s.Input[edge+distance*step] = '\n'
	}
}

// SampleProse fills Input from a text whose markup is blank: with all its prose, or with windows spread evenly over that.
func (s *Scanner) SampleProse(text []uint16) {
	const longestWord = 32
	_, total := skipLetters(text, 0, len(text))
	s.Sample.pieceCount = 0
	var at, seen, skipped, length int
	for window := range proseWindows {
		from := at
		at, skipped = skipLetters(text, at, total*window/proseWindows-seen)
		seen += skipped
		// A window starts and ends at white space, if there is any near.
		for limit := min(at+longestWord, len(text)); at > from && at < limit && text[at] > ' '; {
			at++
		}
		end := (window + 1) * proseUnits
		for isCut := at > from || window == 0; at < len(text) && length < end-1 && (length < end-longestWord || text[at] > ' '); at++ {
			unit := text[at]
			if unit <= ' ' && length > 0 && s.Input[length-1] <= ' ' {
				if unit == '\n' {
					s.Input[length-1] = unit
				}
				// No line break may be missed, unless there is one already.
				limit := uint16(markup.Blank)
				if s.Input[length-1] == '\n' {
					limit = ' '
				}
				at, isCut = skipUpTo(text, at, limit), true
				continue
			}
			if isCut && unit > ' ' && length > 0 && s.Input[length-1] > ' ' {
				s.Input[length] = ' '
				length++
			}
			if isCut {
				s.Sample.add(length, at)
			}
			if markup.IsWordy(unit) {
				seen++
			}
			s.Input[length], isCut = unit, false
			length++
		}
	}
	s.Sample.Length = int32(length)
}

// skipLetters steps over so many letters, or all that there are. It returns where it stops, and their count.
func skipLetters(text []uint16, at, wanted int) (end, count int) {
	for ; at < len(text) && count < wanted; at++ {
		if text[at] <= ' ' {
			at = skipUpTo(text, at, ' ')
		} else if markup.IsWordy(text[at]) {
			count++
		}
	}
	return at, count
}

// skipUpTo steps over the units after an offset, eight at a time, while none is above a limit. Most of a page is blank.
func skipUpTo(text []uint16, at int, limit uint16) int {
	for limits := archsimd.BroadcastUint16x8(limit); at+9 <= len(text); at += 8 {
		excess := archsimd.LoadUint16x8Array((*[8]uint16)(text[at+1:])).SubSaturated(limits).ReshapeToUint64s()
		if excess.GetElem(0)|excess.GetElem(1) != 0 {
			break
		}
	}
	return at
}
