package text

import "unicode/utf16"

// MaxUnits is the most UTF-16 units that one scan reads.
const MaxUnits = 8192

// The weights of words. Names, hashtags and identifiers cross languages
// freely, so they say less about the text around them.
const (
	Plain       = 8
	Capitalised = 4
	Identifier  = 1
)

// Word is a run of letters in one script.
type Word struct {
	Start, End uint16 // in Scanner.Input
	// Its keys: one for each letter, one for its end, and one for the whole.
	// They follow those of the word before without a gap.
	FirstKey, EndKey uint16
	Script, Weight   uint8
	// flags has those of its letters, but not the case of the first.
	flags uint8
}

// HasIdeograph reports whether the word has a Han character.
func (w *Word) HasIdeograph() bool { return w.flags&uint8(Ideograph>>flagShift) != 0 }

// Letters returns the length of the folded word.
func (w *Word) Letters() int { return int(w.EndKey-w.FirstKey) - 2 }

// Scanner holds a text and the words found in it. It has no pointers, so it
// can live in memory that the host provides. Arrays of 1<<16 are indexed by
// uint16, which spares the hot loops their bounds checks.
type Scanner struct {
	WordCount int32
	length    uint16
	keyCount  uint16
	// markupEnd is where the last markup ended. Nothing looks back past it.
	markupEnd uint16
	// Searches before these offsets are known to fail. Both keep Scan linear.
	checkedRun, unclosedFrom uint16
	// hashtagEnd is where the current hashtag ends.
	hashtagEnd uint16

	Input   [1 << 16]uint16
	Words   [MaxUnits]Word
	Keys    [1 << 16]uint64
	letters [1 << 16]uint16
}

// Load copies the first MaxUnits of a Go string to Input and returns their count.
func (s *Scanner) Load(text string) int {
	units := s.Input[:0]
	for _, r := range text {
		units = utf16.AppendRune(units, r)
		if len(units) >= MaxUnits {
			return MaxUnits
		}
	}
	return len(units)
}

// Found returns the words of the last scan.
func (s *Scanner) Found() []Word { return s.Words[:s.WordCount] }

// Scan finds the words in Input[:length]. The length is at most MaxUnits.
func (s *Scanner) Scan(alphabet *Alphabet, length int) {
	s.length, s.unclosedFrom = uint16(length), uint16(length)
	s.WordCount, s.keyCount, s.markupEnd, s.checkedRun, s.hashtagEnd = 0, 0, 0, 0, 0
	// NUL is always a Break, so no loop needs to test for the end.
	s.Input[s.length] = 0
	for at := s.simpleWords(alphabet, 0); at < s.length; at = s.simpleWords(alphabet, at) {
		switch char, next := s.read(alphabet, at); char.Kind() {
		case Letter, Expansion:
			at = s.anyWord(alphabet, at)
		case Punctuation, Digit:
			at = s.skipMarkup(alphabet, at, next, char)
		default:
			at = next
		}
	}
	s.reweighFirstWord()
}

// reweighFirstWord gives full weight to a capital that only opens the text.
func (s *Scanner) reweighFirstWord() {
	first := &s.Words[0]
	if s.WordCount < 2 || first.Weight != Capitalised || first.flags&uint8(Upper>>flagShift) != 0 {
		return
	}
	for i := range s.Found() {
		if s.Words[i].Weight == Plain {
			first.Weight = Plain
			return
		}
	}
}

func (s *Scanner) charAt(alphabet *Alphabet, at uint16) Char {
	return alphabet.Chars[s.Input[at]]
}
