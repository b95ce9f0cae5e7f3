package text

// A text longer than MaxUnits is read through evenly spread windows.
const (
	Windows     = 16
	WindowUnits = MaxUnits / Windows
)

// WindowStart returns where a window begins in a text of total units.
func WindowStart(total, window int) int {
	return (total - WindowUnits) * window / (Windows - 1)
}

// TrimWindows blanks the words and tags that the edges of the windows cut,
// given Input filled with one window after another.
func (s *Scanner) TrimWindows(alphabet *Alphabet) {
	for start := 0; start < MaxUnits; start += WindowUnits {
		end := start + WindowUnits - 1
		if start > 0 {
			s.blankEdge(alphabet, start, 1, '>', '<')
		}
		if end < MaxUnits-1 {
			s.blankEdge(alphabet, end, -1, '<', '>')
		}
	}
}

// blankEdge blanks from an edge inward, through the rest of a cut tag or else
// up to white space. Text written without spaces loses only the unit at the edge.
func (s *Scanner) blankEdge(alphabet *Alphabet, edge, step int, cutTag, wholeTag uint16) {
	reach := -1
	for distance := range WindowUnits / 2 {
		unit := s.Input[edge+distance*step]
		if unit == cutTag || reach < 0 && (unit == wholeTag || alphabet.Chars[unit].Kind() == Space) {
			reach = distance
		}
		if unit == wholeTag && reach == distance {
			reach--
		}
		if unit == cutTag || unit == wholeTag {
			break
		}
	}
	for distance := range max(reach, 0) + 1 {
		s.Input[edge+distance*step] = '\n'
	}
}
