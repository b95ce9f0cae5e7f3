package text

import (
	"unicode/utf16"

	"isogloss/wasm/kernel/markup"
)

// MaxUnits is the most UTF-16 units that one scan reads.
const MaxUnits = 8192

// The weights of words. Names, hashtags and identifiers cross languages
// freely, so they say less about the text around them.
const (
	Plain      = 8
	Name       = 2
	Identifier = 1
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
	// IsNoise is set for laughter and the letters of a face, which are no sign of a language.
	IsNoise bool
	// StartsSentence is set for the first word, and after a full stop or a line break.
	StartsSentence bool
	// FollowsPause is set for those too, and after any other punctuation with a space.
	FollowsPause bool
	_            [2]byte
}

// HasIdeograph reports whether the word has a Han character.
func (w *Word) HasIdeograph() bool { return w.has(Ideograph) }

func (w *Word) has(flag Char) bool { return w.flags&uint8(flag>>flagShift) != 0 }

// Letters returns the length of the folded word.
func (w *Word) Letters() int { return int(w.EndKey-w.FirstKey) - 2 }

// Scanner holds a text and the words found in it. It has no pointers, so it
// can live in memory that the host provides. Arrays of 1<<16 are indexed by
// uint16, which spares the hot loops their bounds checks.
type Scanner struct {
	WordCount int32
	length    uint16
	keyCount  uint16
	// skippedTo is where the last link or code ended. Nothing looks back past it.
	skippedTo uint16
	// Tokens before these offsets have been checked, for digits and for look-alike letters. Both keep Scan linear.
	checkedRun, checkedScripts uint16
	// IsList is set for a text that is a list of names.
	IsList bool
	// hashtagEnd is where the current hashtag ends.
	hashtagEnd uint16

	Input   [1 << 16]uint16
	Words   [MaxUnits]Word
	Keys    [1 << 16]uint64
	letters [1 << 16]uint16
	Sample  Sample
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

// Scan finds the words in the prose of Input[:length]. The length is at most MaxUnits.
func (s *Scanner) Scan(alphabet *Alphabet, length int) {
	if !s.findWords(alphabet, length, true) {
		markup.Strip(&alphabet.Keywords, s.Input[:length], markup.DropQuotes)
		s.findWords(alphabet, length, false)
	}
}

// ScanProse is Scan for a text whose markup is already blank.
func (s *Scanner) ScanProse(alphabet *Alphabet, length int) { s.findWords(alphabet, length, false) }

// findWords may be told to give up at the first sign of markup, which spares most texts a pass.
func (s *Scanner) findWords(alphabet *Alphabet, length int, stopsAtMarkup bool) (isDone bool) {
	s.length = uint16(length)
	s.WordCount, s.keyCount, s.skippedTo, s.checkedRun, s.checkedScripts, s.hashtagEnd = 0, 0, 0, 0, 0, 0
	// NUL is always a Break, so no loop needs to test for the end.
	s.Input[s.length] = 0
	for at := s.simpleWords(alphabet, 0); at < s.length; at = s.simpleWords(alphabet, at) {
		switch char, next := s.read(alphabet, at); {
		case stopsAtMarkup && markup.Opens(s.Input[at]):
			return false
		case s.isMojibake(at):
			at = s.dropMojibake(at)
		case char.Kind() == Letter || char.Kind() == Expansion:
			at = s.anyWord(alphabet, at)
			at = s.unifyScripts(alphabet, at)
		case char.Kind() == Punctuation || char.Kind() == Digit:
			at = s.skipToken(alphabet, at, next, char)
		default:
			at = next
		}
	}
	s.weighWords(alphabet)
	return true
}

func (s *Scanner) charAt(alphabet *Alphabet, at uint16) Char {
	return alphabet.Chars[s.Input[at]]
}
