package text

import "unicode/utf16"

// markNoise knows laughter, which says one syllable three times or more, and words that have only the
// accented letters of Latin-1, which are another script's in the wrong encoding.
func (s *Scanner) markNoise(alphabet *Alphabet, word *Word) {
	keys, shift := s.Keys[word.FirstKey:word.EndKey-2], (64-alphabet.SymbolBits[word.Script%MaxScripts])%64
	isNoise := len(keys) >= 5
	for _, unit := range s.Input[word.Start:word.End] {
		isNoise = isNoise && unit>>6 == 3
	}
	for period := 2; period <= 3; period++ {
		repeats := 0
		for i := period; i < len(keys); i++ {
			if (keys[i]^keys[i-period])<<shift == 0 {
				repeats++
			}
		}
		isNoise = isNoise || repeats >= 2*period && 2*repeats > len(keys)
	}
	if isNoise {
		word.Weight, word.IsNoise = Identifier, true
	}
}

const maxFaceLetters = 3

// markFaces knows the letters in (ಥ﹏ಥ) and ¯\_(ツ)_/¯: they stand in short words, among more symbols than that.
func (s *Scanner) markFaces(alphabet *Alphabet) {
	words, end := s.Found(), uint16(0)
	for first := 0; first < len(words); {
		// Most words are long, or have only spaces around them.
		if word := &words[first]; word.Letters() > maxFaceLetters || s.Input[word.Start-1] <= ' ' && s.Input[word.End] <= ' ' {
			end = word.End
			first++
			continue
		}
		at := words[first].Start
		for at > end && s.Input[at-1] > ' ' {
			at--
		}
		symbols, letters, next := 0, 0, first
		for end = at; s.Input[end] > ' ' || end < words[first].End; end++ {
			if isFaceSymbol(alphabet, s.Input[end]) {
				symbols++
			}
		}
		for ; next < len(words) && words[next].Start < end; next++ {
			letters = max(letters, words[next].Letters())
		}
		for ; first < next; first++ {
			if letters <= maxFaceLetters && symbols >= 2 {
				words[first].Weight, words[first].IsNoise = Identifier, true
			}
		}
	}
}

// isFaceSymbol leaves out the signs of prose: stops, dashes, quotes, the brackets of CJK, and emoji.
func isFaceSymbol(alphabet *Alphabet, unit uint16) bool {
	if kind := alphabet.Chars[unit].Kind(); kind != Break {
		return kind == Punctuation && (unit >= '[' && unit < 0x7F || unit == '(' || unit == ')' || unit == '*')
	}
	return unit-'‐' > '‟'-'‐' && unit != '…' && unit-'、' > '】'-'、' && !utf16.IsSurrogate(rune(unit))
}
