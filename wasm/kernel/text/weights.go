package text

import "unicode/utf16"

// weighWords sets the weights that depend on more than a word's own capitals.
func (s *Scanner) weighWords(alphabet *Alphabet) {
	words := s.Found()
	var names, singles, longest, mostSingles, scripts, end uint16
	for i := range words {
		word := &words[i]
		letters := uint16(word.Letters())
		word.StartsSentence = i == 0 || (word.Start > end+1 || s.Input[end] != ' ') && s.SentenceStart(alphabet, end, word.Start) != 0
		word.FollowsPause = word.StartsSentence || word.Start > end+1
		singles = (singles + 1) * ((letters - 2) >> 15)
		longest, mostSingles, scripts, end = max(longest, letters), max(mostSingles, singles), scripts|uint16(word.Script^words[0].Script), word.End
		names += uint16(word.Weight) / Name & 1
		// A quick test for noise: three letters near the end of the word come again, or its first ones have accents.
		last, shift := word.EndKey-3, (64-3*alphabet.SymbolBits[word.Script%MaxScripts])%64
		if (s.Keys[last]^s.Keys[last-2])<<shift == 0 || (s.Keys[last]^s.Keys[last-3])<<shift == 0 || (s.Keys[word.FirstKey+2]^s.Keys[word.FirstKey+4])<<shift == 0 ||
			(s.Input[word.Start]&s.Input[word.Start+1]&s.Input[word.Start+2])>>6 == 3 {
			s.markNoise(alphabet, word)
		}
	}
	s.IsList = false
	if mostSingles >= minSpacedLetters {
		s.joinSpacedLetters(alphabet)
	}
	if longest <= maxFaceLetters || scripts != 0 {
		s.markFaces(alphabet)
	}
	if names > 0 {
		s.weighCapitals(int(names))
	}
}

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

// weighCapitals tells names from the words that have a capital for another reason.
func (s *Scanner) weighCapitals(names int) {
	words := s.Found()
	s.IsList = names >= len(words) && len(words) >= 3 && s.isList()
	if s.IsList {
		return
	}
	for i := 0; i < len(words); i++ {
		word := &words[i]
		if word.Weight != Name {
			continue
		}
		// Words in capitals are acronyms, unless they go on.
		end := i
		for end < len(words) && words[end].Weight == Name && !words[end].has(Lower) {
			end++
		}
		switch {
		case end-i >= 3 || end-i == len(words):
			for ; i < end-1; i++ {
				words[i].Weight = Plain
			}
			words[i].Weight = Plain
		case word.has(Upper):
		case i == 0 || i+1 < len(words) && words[i+1].Weight == Plain && word.StartsSentence:
			word.Weight = Plain
		case words[i-1].Weight <= Name && !word.StartsSentence && word.Start == words[i-1].End+1:
			// The rest of a name says little more than its start.
			word.Weight = Identifier
		default:
			joinParticles(words[:i+1])
		}
	}
}

// joinParticles takes one or two short words between capitalised ones for part of a name: "Rio de Janeiro".
// In German they are prose, so some other prose must come first.
func joinParticles(words []Word) {
	const maxParticles, maxParticleLetters, minProse = 2, 3, 2
	last := len(words) - 1
	first := last
	for first > 0 && last-first < maxParticles && words[first-1].Weight == Plain && words[first-1].Letters() <= maxParticleLetters && !words[first].FollowsPause {
		first--
	}
	if first <= minProse || words[first-1].Weight == Plain || words[first].FollowsPause {
		return
	}
	for ; first < last; first++ {
		words[first].Weight = Name
	}
}

// isList tells a list from a title, when every word has a capital: it has no short word, or many commas.
func (s *Scanner) isList() bool {
	words, commas, hasShort := s.Found(), 0, false
	for i := range words {
		if words[i].has(Upper) && words[i].Letters() > 3 {
			return false
		}
		hasShort = hasShort || words[i].Letters() <= 3
		if s.Input[words[i].End] == ',' {
			commas++
		}
	}
	return !hasShort && commas != 1 || 2*commas >= len(words)
}

// HasCapital reports whether a word starts with a capital, and has no other.
func (s *Scanner) HasCapital(alphabet *Alphabet, word *Word) bool {
	first, _ := s.read(alphabet, word.Start)
	return first&Upper != 0 && !word.has(Upper)
}

// SentenceStart returns where the last sentence to start between two offsets does, or 0.
func (s *Scanner) SentenceStart(alphabet *Alphabet, from, to uint16) (start uint16) {
	isAfterStop, isAfterDigit := false, false
	for at := from; at < to; at++ {
		char := alphabet.Chars[s.Input[at]]
		symbol := char.Symbol()
		switch char.Kind() {
		case Punctuation:
			// A dot after a digit may be an ordinal's: "am 3. Mai".
			if symbol == '!' || symbol == '?' || symbol == '.' && (!isAfterDigit || start == 0) {
				isAfterStop = true
				if s.Input[at] > 0x7F {
					start = at + 1
				}
			}
		case Space:
			isAfterStop = isAfterStop || symbol == '\n'
			if isAfterStop {
				start = at + 1
			}
		case Letter, Digit:
			isAfterStop = false
		default:
			isAfterStop = isAfterStop && start != at
		}
		isAfterDigit = char.Kind() == Digit
	}
	return start
}
