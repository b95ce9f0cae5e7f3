package text

// A text longer than MaxUnits is read through evenly spread windows.
const (
	Windows     = 16
	WindowUnits = 256
)

// WindowStart returns where a window begins in a text of total units.
func WindowStart(total, window int) int {
	return (total - WindowUnits) * window / (Windows - 1)
}

// ScanWindows is Scan for an Input that holds one window after another. It
// blanks what the windows' edges cut, and the windows that are code.
func (s *Scanner) ScanWindows(alphabet *Alphabet) {
	var code uint32
	for window := range Windows {
		if s.isCode(window * WindowUnits) {
			code |= 1 << window
		}
	}
	for window := range Windows {
		start := window * WindowUnits
		if code>>window&1 == 1 && code != 1<<Windows-1 {
			s.blank(start, 1, WindowUnits)
		}
		if window > 0 {
			s.blank(start, 1, s.cutLength(alphabet, start, 1, '>', '<'))
		}
		if end := start + WindowUnits - 1; window < Windows-1 {
			s.blank(end, -1, s.cutLength(alphabet, end, -1, '<', '>'))
		}
	}
	s.Scan(alphabet, Windows*WindowUnits)
}

// isCode knows a script or a style sheet by its braces, since a window seldom holds its opening tag.
func (s *Scanner) isCode(start int) bool {
	const leastBraces = 2
	braces := 0
	for _, unit := range s.Input[start:][:WindowUnits] {
		if unit == '{' || unit == '}' {
			braces++
		}
	}
	return braces >= leastBraces
}

// cutLength returns how many units from an edge inward are the rest of a cut
// tag, or else of a cut word. Text without spaces loses only the unit at the edge.
func (s *Scanner) cutLength(alphabet *Alphabet, edge, step int, cutTag, wholeTag uint16) int {
	wordLength := 0
	for distance := range WindowUnits / 2 {
		switch unit := s.Input[edge+distance*step]; {
		case unit == cutTag:
			return distance + 1
		case unit == wholeTag && wordLength == 0:
			return distance
		case unit == wholeTag:
			return wordLength
		case wordLength == 0 && alphabet.Chars[unit].Kind() == Space:
			wordLength = distance + 1
		}
	}
	return max(wordLength, 1)
}

func (s *Scanner) blank(from, step, count int) {
	for distance := range count {
		s.Input[from+distance*step] = '\n'
	}
}
